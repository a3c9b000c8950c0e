# The steps of fuzz/instructions.cpp. They work on rax, rcx, rdx, ymm0 to ymm2, and 32 bytes at rdi.
# A step names the flags that the processor's manual defines after it, and those go into r9.
# A new step goes at the end, so that stored inputs keep their meaning.

.macro step flags:req, code:vararg
  .pushsection .data.rel.ro
    .quad 1f
  .popsection
1:
  cmp %rcx, %rdx  # Some instructions read the flags, and some leave them as they are.
  \code
  .ifnc "\flags", "none"
    .irp condition, \flags
      set\condition %r8b
      movzbl %r8b, %r8d
      lea (%r9,%r9,2), %r9
      lea (%r9,%r8), %r9
    .endr
  .endif
  ret
.endm

.macro every_flag code:vararg
  step "o,c,z,be,s,p,l,le", \code
.endm

.macro both first:req, second:req
  \first
  \second
.endm

# The divisor is odd and above 0, and the quotient fits.
.macro divide operation, divisor, extend
  shr $1, \divisor
  or $1, \divisor
  \extend
  \operation \divisor
.endm

.section .data.rel.ro, "aw"
.balign 8
steps:
.text

step none, nop
.irp operands, "%cl,%al", "%ch,%dl", "%cx,%ax", "%ecx,%eax", "%rcx,%rax", "(%rdi),%rdx", "%eax,4(%rdi)"
  .irp operation, add, sub, and, or, xor, cmp, test, adc, sbb
    every_flag \operation \operands
  .endr
  step none, mov \operands
.endr
.irp operands, "%cl,%al", "%cx,%dx", "%ecx,%eax", "%rcx,%rax", "(%rdi),%rdx"
  step none, xchg \operands
.endr
.irp operand, %al, %ax, %eax, %rax
  .irp operation, inc, dec, neg, not
    every_flag \operation \operand
  .endr
  .irp operation, shl, shr, sar, rol, ror
    every_flag \operation $1, \operand
    step "z,s,p", \operation %cl, \operand
    step "c,z,s,p", \operation $5, \operand
  .endr
.endr
.irp operand, %cl, %cx, %ecx, %rcx
  step "o,c", mul \operand
  step "o,c", imul \operand
  every_flag lock xadd \operand, 8(%rdi)
  every_flag lock cmpxchg \operand, 8(%rdi)
.endr
.irp operands, "%cx,%ax", "%ecx,%eax", "%rcx,%rax"
  step "o,c", imul \operands
  step "o,c", imul $-77, \operands
  step z, bsf \operands
  step z, bsr \operands
  every_flag popcnt \operands
  .irp operation, bt, bts, btr, btc
    step c, \operation \operands
  .endr
  .irp condition, o, no, b, ae, e, ne, be, a, s, ns, p, np, l, ge, le, g
    step none, cmov\condition \operands
  .endr
.endr
.irp operands, "%edx,%eax", "%rdx,%rax"
  step "c,z,s,p", shld %cl, \operands
  step "c,z,s,p", shrd %cl, \operands
.endr
.irp operands, "%cl,%ax", "%cl,%eax", "%cl,%rax", "%cx,%eax", "%cx,%rax"
  step none, movzx \operands
  step none, movsx \operands
.endr
.irp operation, cbtw, cwtl, cltq, cwtd, cltd, cqto, lahf, "bswap %eax", "bswap %rdx", "lea -9(%rax,%rcx,4),%edx"
  step none, \operation
.endr
step none, divide div, %ecx, "xor %edx,%edx"
step none, divide div, %rcx, "xor %edx,%edx"
step none, divide div, %cx, "xor %edx,%edx"
step none, divide idiv, %ecx, cltd
step none, divide idiv, %rcx, cqto

.macro on_integer_vectors apply
  .irp operation, pand, pandn, por, pxor, paddb, paddw, paddd, paddq, psubb, psubw, psubd, psubq
    \apply \operation
  .endr
  .irp operation, paddusb, paddusw, paddsb, paddsw, psubusb, psubusw, psubsb, psubsw
    \apply \operation
  .endr
  .irp operation, pmullw, pmulld, pmulhuw, pmulhw, pmuludq, pmuldq, pmaddwd, pmaddubsw, psadbw
    \apply \operation
  .endr
  .irp operation, pcmpeqb, pcmpeqw, pcmpeqd, pcmpeqq, pcmpgtb, pcmpgtw, pcmpgtd, pcmpgtq
    \apply \operation
  .endr
  .irp operation, pminub, pminuw, pminud, pminsb, pminsw, pminsd, pmaxub, pmaxuw, pmaxud, pmaxsb, pmaxsw, pmaxsd
    \apply \operation
  .endr
  .irp operation, punpcklbw, punpcklwd, punpckldq, punpcklqdq, punpckhbw, punpckhwd, punpckhdq, punpckhqdq
    \apply \operation
  .endr
  .irp operation, packuswb, packusdw, packsswb, packssdw, pshufb, phaddw, phaddd, phsubw, phsubd
    \apply \operation
  .endr
  .irp operation, "palignr $5,", "pblendw $0x6c,", "shufps $0x9c,", "blendps $5,"
    \apply "\operation"
  .endr
.endm

.macro on_two operation
  step none, \operation %xmm1, %xmm0
.endm
on_integer_vectors on_two
.irp operation, pabsb, pabsw, pabsd, pmovzxbw, pmovzxbd, pmovzxwd, pmovzxdq, pmovsxbw, pmovsxwd, pmovsxdq
  on_two \operation
.endr
.irp operation, pblendvb, movss, movsd, movhlps, "pshufd $0x4e,", "pshuflw $0x1b,", "pshufhw $0xd2,"
  on_two "\operation"
.endr
.irp operation, psllw, pslld, psllq, psrlw, psrld, psrlq, psraw, psrad, pslldq, psrldq
  step none, \operation $3, %xmm0
.endr
.irp code, "movd %eax,%xmm1", "movq %rcx,%xmm0", "movd %xmm0,%edx", "movq %xmm0,%rax", "movdqa %xmm0,%xmm1"
  step none, \code
.endr
.irp code, "pmovmskb %xmm0,%eax", "movmskps %xmm0,%eax", "pextrb $9,%xmm0,%eax", "pinsrd $2,%ecx,%xmm0"
  step none, \code
.endr
every_flag ptest %xmm1, %xmm0

.irp operation, add, sub, mul, div, min, max, cmpeq, cmplt, cmple, sqrt
  on_two \operation\()sd
  on_two \operation\()ss
.endr
.irp operation, addpd, subpd, cvtss2sd, cvtsd2ss, "roundsd $9,", "roundss $10,"
  on_two "\operation"
.endr
.irp code, "cvtsi2sd %ecx,%xmm0", "cvtsi2ss %ecx,%xmm1", "cvttsd2si %xmm0,%eax", "cvtsd2si %xmm0,%rax"
  step none, \code
.endr
step none, both "movswq %cx,%rcx", "cvtsi2sd %rcx,%xmm0"
every_flag ucomisd %xmm1, %xmm0
every_flag ucomiss %xmm1, %xmm0

.pushsection .data.rel.ro
steps_without_avx2:
.popsection

.macro on_three operation
  step none, v\operation %ymm1, %ymm2, %ymm0
.endm
on_integer_vectors on_three
.irp operation, permd, permilps, psllvd, psllvq, psrlvd, psrlvq, psravd, "perm2i128 $0x21,", "pblendd $0x5a,"
  on_three "\operation"
.endr
.irp operation, psllw, pslld, psllq, psrlw, psrld, psrlq, psraw, psrad, permq
  step none, v\operation $7, %ymm0, %ymm2
.endr
.irp operation, pbroadcastb, pbroadcastd, pbroadcastq, pmovzxbd, pmovsxdq
  step none, v\operation %xmm0, %ymm1
.endr
.irp code, "vpmovmskb %ymm0,%eax", "vmovmskps %ymm0,%eax", "vextracti128 $1,%ymm0,%xmm1", "vzeroupper"
  step none, \code
.endr
.irp code, "vinserti128 $1,%xmm1,%ymm0,%ymm2", "vpmaskmovd (%rdi),%ymm1,%ymm0", "vpmaskmovq %ymm0,%ymm1,(%rdi)"
  step none, \code
.endr
.irp operation, vfmadd213sd, vfnmadd213sd, vfmadd213ss, vfnmsub231ss
  step none, \operation %xmm1, %xmm2, %xmm0
.endr
every_flag vptest %ymm1, %ymm0
.irp operands, "%ecx,%eax", "%rcx,%rax"
  step "c,z", lzcnt \operands
  step "c,z", tzcnt \operands
  step none, rorx $13, \operands
  .irp operation, blsi, blsr, blsmsk
    step "o,c,z,s", \operation \operands
  .endr
.endr
.irp operands, "%ecx,%edx,%eax", "%rcx,%rdx,%rax"
  step "o,c,z,s", andn \operands
  step "o,c,z,s", bzhi \operands
  step "o,c,z", bextr \operands
  .irp operation, pext, pdep, shlx, shrx, sarx, mulx
    step none, \operation \operands
  .endr
.endr

.pushsection .data.rel.ro
steps_end:
.popsection

# void run_steps(Registers* registers, const uint16_t* numbers, size_t count, bool has_avx2), with
# Registers as in sequence.cpp.
.globl run_steps
.hidden run_steps
run_steps:
  push %rbx
  push %rbp
  push %r12
  mov %rdx, %rbx
  movzbl %cl, %r12d
  mov $(steps_without_avx2 - steps) / 8, %ebp
  .irp n, 0, 1, 2
    movdqu 32 + 32 * \n(%rdi), %xmm\n
  .endr
  test %r12d, %r12d
  jz 2f
  mov $(steps_end - steps) / 8, %ebp
  .irp n, 0, 1, 2
    vmovdqu 32 + 32 * \n(%rdi), %ymm\n
  .endr
2:
  mov 128(%rdi), %r10
  mov 136(%rdi), %rcx
  mov 144(%rdi), %r11
  xor %r9d, %r9d
3:
  movzwl (%rsi), %eax
  xor %edx, %edx
  div %ebp
  lea steps(%rip), %r8
  mov (%r8,%rdx,8), %r8
  mov %r10, %rax
  mov %r11, %rdx
  call *%r8
  mov %rax, %r10
  mov %rdx, %r11
  add $2, %rsi
  dec %rbx
  jnz 3b
  mov %r10, 128(%rdi)
  mov %rcx, 136(%rdi)
  mov %r11, 144(%rdi)
  mov %r9, 152(%rdi)
  .irp n, 0, 1, 2
    movdqu %xmm\n, 32 + 32 * \n(%rdi)
  .endr
  test %r12d, %r12d
  jz 4f
  .irp n, 0, 1, 2
    vmovdqu %ymm\n, 32 + 32 * \n(%rdi)
  .endr
4:
  pop %r12
  pop %rbp
  pop %rbx
  ret

.section .note.GNU-stack, "", @progbits
