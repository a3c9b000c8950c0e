// The only file that knows VEX. It is under the GNU General Public License, and so is any program
// that links this.

#include <algorithm>
#include <csetjmp>
#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

extern "C" {
#include <libvex.h>
#include <libvex_guest_amd64.h>
}

#include "engine/instruction.hpp"

namespace chessboard::compiled {
namespace {

using Guest = VexGuestAMD64State;
using Kind = Step::Kind;

static_assert(offsetof(Guest, guest_RAX) == 8UL * rax && offsetof(Guest, guest_RDI) == 8UL * rdi);
static_assert(offsetof(Guest, guest_DFLAG) == 8UL * direction);

std::string printed;
// VEX is C, which no exception may cross, and fills in its own structures.
// NOLINTBEGIN(modernize-avoid-setjmp-longjmp,bugprone-invalid-enum-default-initialization)
std::jmp_buf on_failure;

// For clang, only this spelling is part of the type that VEX asks for.
__attribute__((noreturn)) void fail() { std::longjmp(on_failure, 1); }

bool start_vex() {
  VexControl control;
  LibVEX_default_VexControl(&control);
  control.guest_max_insns = 1;
  control.guest_chase = False;
  control.iropt_level = 1;
  control.iropt_unroll_thresh = 0;
  control.iropt_register_updates_default = VexRegUpdAllregsAtEachInsn;
  LibVEX_Init(fail, [](const HChar* text, SizeT size) { printed.append(text, size); }, 0, &control);
  return true;
}

/// Null if VEX gives up. The result lasts until the next call.
const IRSB* decode(Address address, const std::uint8_t* bytes) {
  [[maybe_unused]] static const bool started = start_vex();
  VexGuestExtents extents{};
  VexTranslateArgs request{};
  request.arch_guest = request.arch_host = VexArchAMD64;
  LibVEX_default_VexArchInfo(&request.archinfo_guest);
  request.archinfo_guest.endness = VexEndnessLE;
  request.archinfo_guest.hwcaps =
      VEX_HWCAPS_AMD64_SSE3 | VEX_HWCAPS_AMD64_SSSE3 | VEX_HWCAPS_AMD64_CX16 |
      VEX_HWCAPS_AMD64_LZCNT | VEX_HWCAPS_AMD64_AVX | VEX_HWCAPS_AMD64_BMI | VEX_HWCAPS_AMD64_AVX2;
  request.archinfo_host = request.archinfo_guest;
  LibVEX_default_VexAbiInfo(&request.abiinfo_both);
  request.abiinfo_both.guest_stack_redzone_size = 128;
  request.abiinfo_both.guest_amd64_assume_fs_is_const = True;
  request.guest_bytes = bytes;
  request.guest_bytes_addr = address;
  request.guest_extents = &extents;
  request.chase_into_ok = [](void*, Addr) -> Bool { return False; };
  request.needs_self_check = [](void*, VexRegisterUpdates*, const VexGuestExtents*) { return 0U; };
  // VEX insists on these, and only its back end uses them.
  request.disp_cp_chain_me_to_slowEP = request.disp_cp_chain_me_to_fastEP = &extents;
  request.disp_cp_xindir = request.disp_cp_xassisted = &extents;
  VexTranslateResult result{};
  VexRegisterUpdates updates{};
  printed.clear();
  if (setjmp(on_failure) != 0) {
    return nullptr;
  }
  return LibVEX_FrontEnd(&request, &result, &updates);
}
// NOLINTEND(modernize-avoid-setjmp-longjmp,bugprone-invalid-enum-default-initialization)

std::string name_of(IROp operation) {
  printed.clear();
  ppIROp(operation);
  return printed;
}

unsigned bits_of(IRType type) {
  return type == Ity_I1 ? 1 : 8 * static_cast<unsigned>(sizeofIRType(type));
}

std::string not_modelled(const std::string& what) {
  return "uses " + what + ", which the prover does not model";
}

struct NotModelled {
  std::string what;
};

/// Which register an instruction leaves whole if it sets the zero flag. VEX clears its upper half.
enum class IfZero : std::uint8_t { keeps_none, keeps_rax, keeps_its_result };

class Lifter {
 public:
  Lifter(Address address, const IRSB* block, IfZero if_zero = IfZero::keeps_none)
      : block_(block), out_{.address = address}, if_zero_(if_zero) {}

  Instruction lift() {
    for (const IRStmt* statement :
         std::span(block_->stmts, static_cast<std::size_t>(block_->stmts_used))) {
      add(*statement);
    }
    if (kept_) {
      restore_if_zero();
    }
    using enum Instruction::Flow;
    static const std::map<IRJumpKind, Instruction::Flow> flows{{Ijk_Boring, jump},
                                                               {Ijk_Yield, jump},
                                                               {Ijk_Call, call},
                                                               {Ijk_Ret, back},
                                                               {Ijk_Sys_syscall, system_call}};
    if (!flows.contains(block_->jumpkind)) {
      throw NotModelled{"an instruction"};
    }
    out_.flow = flows.at(block_->jumpkind);
    out_.target = operand_of(block_->next);
    for (const Step& step : out_.steps) {
      if (step.kind == Kind::load && !out_.target.is_constant &&
          step.result.first == out_.target.first && step.operands[0].is_constant) {
        out_.target_slot = out_.constants[step.operands[0].first].constant();
      }
    }
    return std::move(out_);
  }

  /// For an instruction that computes some whole registers from others.
  void apply_to_registers(std::string_view name, std::initializer_list<Register> given,
                          std::initializer_list<Register> results) {
    Step step{.kind = Kind::apply,
              .result = fresh(64 * static_cast<unsigned>(results.size())),
              .operation = operation_named(name)};
    for (const Register one : given) {
      step.operands.at(step.arity++) = fresh(64);
      emit({.kind = Kind::get, .result = step.operands.at(step.arity - 1), .number = 64UL * one},
           {});
    }
    out_.steps.push_back(step);
    for (unsigned index = 0; const Register one : results) {
      emit({.kind = Kind::put, .number = 64UL * one}, {part(step.result, index++)});
    }
  }

  Instruction as_it_stands(Address length) {
    out_.after = out_.address + length;
    out_.flow = Instruction::Flow::jump;
    out_.target = constant({{64, out_.after}});
    return std::move(out_);
  }

 private:
  // ---- Operands ----

  Operand fresh(unsigned bits) {
    const Operand made{static_cast<std::uint16_t>(out_.temporaries),
                       static_cast<std::uint8_t>((bits + 63) / 64)};
    out_.temporaries += made.count;
    return made;
  }

  Operand temporary(IRTemp name) {
    if (!temporaries_.contains(name)) {
      temporaries_[name] = fresh(bits_of(typeOfIRTemp(block_->tyenv, name)));
    }
    return temporaries_[name];
  }

  Operand constant(const Lanes& words) {
    const Operand made{static_cast<std::uint16_t>(out_.constants.size()),
                       static_cast<std::uint8_t>(words.size()), true};
    out_.constants.insert(out_.constants.end(), words.begin(), words.end());
    return made;
  }

  Operand constant_of(const IRConst& given) {
    // A constant vector has one bit for each of its bytes.
    const auto vector = [&](std::size_t words, unsigned bytes) {
      return constant(lanes_of(words, [&](std::size_t word) {
        return Word::of(
            64, [&](unsigned bit) { return ((bytes >> ((8 * word) + (bit / 8))) & 1U) != 0; });
      }));
    };
    switch (given.tag) {
      case Ico_U1:
        return constant({{1, given.Ico.U1}});
      case Ico_U8:
        return constant({{8, given.Ico.U8}});
      case Ico_U16:
        return constant({{16, given.Ico.U16}});
      case Ico_U32:
        return constant({{32, given.Ico.U32}});
      case Ico_U64:
        return constant({{64, given.Ico.U64}});
      case Ico_V128:
        return vector(2, given.Ico.V128);
      case Ico_V256:
        return vector(4, given.Ico.V256);
      default:
        throw NotModelled{"the x87 unit"};
    }
  }

  static Operand part(Operand whole, unsigned index) {
    return {static_cast<std::uint16_t>(whole.first + index), 1, whole.is_constant};
  }

  unsigned bits_in(const IRExpr* expression) const {
    return bits_of(typeOfIRExpr(block_->tyenv, expression));
  }

  Operand operand_of(const IRExpr* expression) {
    if (expression->tag == Iex_RdTmp) {
      return temporary(expression->Iex.RdTmp.tmp);
    }
    if (expression->tag == Iex_Const) {
      return constant_of(*expression->Iex.Const.con);
    }
    const Operand result = fresh(bits_in(expression));
    compute(result, *expression);
    return result;
  }

  // ---- Steps ----

  void emit(Step step, std::initializer_list<Operand> operands) {
    std::ranges::copy(operands, step.operands.begin());
    step.arity = static_cast<std::uint8_t>(operands.size());
    out_.steps.push_back(step);
  }

  void stop_if(Operand condition, Stop::Kind kind, std::string what) {
    emit({.kind = Kind::stop, .number = out_.stops.size()}, {condition});
    out_.stops.push_back({kind, std::move(what)});
  }

  void apply(Step step, const std::string& name, std::span<IRExpr* const> operands) {
    step.operation = operation_named(name);
    out_.settles_registers |= name.starts_with("Max32U") || name.starts_with("Min32U");
    if (step.operation == nullptr || operands.size() > step.operands.size()) {
      throw NotModelled{"the operation " + name};
    }
    for (const IRExpr* operand : operands) {
      step.operands.at(step.arity++) = operand_of(operand);
    }
    out_.steps.push_back(step);
  }

  void call_helper(Step step, const std::string& name, IRExpr* const* arguments) {
    std::span all(arguments, 0);
    while (arguments[all.size()] != nullptr) {
      all = {arguments, all.size() + 1};
    }
    if (name == "amd64g_calculate_condition" && all[0]->tag == Iex_Const) {
      step.kind = Kind::condition;
      step.number = all[0]->Iex.Const.con->Ico.U64;
    } else if (name == "amd64g_calculate_rflags_c") {
      step.kind = Kind::condition;
      step.number = 2;
    } else if (name == "amd64g_calculate_rflags_all") {
      step.kind = Kind::all_flags;
    } else {
      apply(step, name, all);
      return;
    }
    all = all.last(4);
    emit(step, {operand_of(all[0]), operand_of(all[1]), operand_of(all[2]), operand_of(all[3])});
  }

  void compute(Operand result, const IRExpr& expression) {
    const auto width = static_cast<std::uint8_t>(std::min(64U, bits_in(&expression)));
    const Step step{.kind = Kind::apply, .width = width, .result = result};
    const auto& is = expression.Iex;
    switch (expression.tag) {
      case Iex_Unop:
        if ((is.Unop.op == Iop_NegF32 || is.Unop.op == Iop_NegF64) &&
            is.Unop.arg->tag == Iex_RdTmp && fused_.contains(is.Unop.arg->Iex.RdTmp.tmp)) {
          negate_fused(step, is.Unop.op, *fused_.at(is.Unop.arg->Iex.RdTmp.tmp));
          return;
        }
        apply(step, name_of(is.Unop.op), std::array{is.Unop.arg});
        return;
      case Iex_Binop:
        apply(step, name_of(is.Binop.op), std::array{is.Binop.arg1, is.Binop.arg2});
        return;
      case Iex_Triop: {
        const IRTriop& three = *is.Triop.details;
        apply(step, name_of(three.op), std::array{three.arg1, three.arg2, three.arg3});
        return;
      }
      case Iex_Qop: {
        const IRQop& four = *is.Qop.details;
        apply(step, name_of(four.op), std::array{four.arg1, four.arg2, four.arg3, four.arg4});
        return;
      }
      case Iex_CCall:
        call_helper(step, is.CCall.cee->name, is.CCall.args);
        return;
      default:
        for (unsigned index = 0; index < result.count; ++index) {
          move({.kind = Kind::copy, .width = width, .result = part(result, index)}, expression,
               index);
        }
    }
  }

  /// One Word of an expression that only moves data.
  void move(Step step, const IRExpr& expression, unsigned index) {
    const auto& is = expression.Iex;
    switch (expression.tag) {
      case Iex_RdTmp:
      case Iex_Const:
        emit(step, {part(operand_of(&expression), index)});
        return;
      case Iex_Get:
        step.kind = Kind::get;
        step.number = register_bit(is.Get.offset, index, step.width);
        emit(step, {});
        return;
      case Iex_Load:
        step.kind = bits_in(&expression) > 64 ? Kind::load_lane : Kind::load;
        step.number = 8UL * index;
        emit(step, {operand_of(is.Load.addr)});
        return;
      case Iex_ITE:
        step.kind = Kind::choose;
        emit(step, {operand_of(is.ITE.cond), part(operand_of(is.ITE.iftrue), index),
                    part(operand_of(is.ITE.iffalse), index)});
        return;
      default:
        throw NotModelled{"the x87 unit"};
    }
  }

  static std::uint64_t register_bit(int offset, unsigned index, unsigned width) {
    const std::uint64_t bit = (8 * static_cast<std::uint64_t>(offset)) + (64UL * index);
    if ((bit % 64) + width > 64) {
      throw NotModelled{"an instruction"};
    }
    return bit;
  }

  void put(int offset, const IRExpr* data) {
    const auto is = [&](std::size_t field) { return std::cmp_equal(offset, field); };
    if (is(offsetof(Guest, guest_SSEROUND)) || is(offsetof(Guest, guest_FPROUND))) {
      throw NotModelled{"another mode of rounding"};
    }
    // After a fused product and sum of one lane, VEX clears the other lanes. The processor does
    // not.
    const auto in_vector =
        (static_cast<std::size_t>(offset) - offsetof(Guest, guest_YMM0)) % sizeof(U256);
    if (!fused_.empty() && data->tag == Iex_Const && in_vector < sizeof(U128) &&
        !is(offsetof(Guest, guest_RIP))) {
      return;
    }
    if ((if_zero_ == IfZero::keeps_rax && is(offsetof(Guest, guest_RAX))) ||
        (if_zero_ == IfZero::keeps_its_result &&
         std::cmp_less_equal(offset, offsetof(Guest, guest_R15)))) {
      kept_ = {offset / 8, whole_register(static_cast<std::size_t>(offset / 8))};
    }
    const Operand value = operand_of(data);
    for (unsigned index = 0; index < value.count && !is(offsetof(Guest, guest_RIP)); ++index) {
      emit({.kind = Kind::put, .number = register_bit(offset, index, std::min(64U, bits_in(data)))},
           {part(value, index)});
    }
  }

  Operand whole_register(std::size_t index) {
    const Operand value = fresh(64);
    emit({.kind = Kind::get, .result = value, .number = 64 * index}, {});
    return value;
  }

  void restore_if_zero() {
    constexpr std::size_t flags = offsetof(Guest, guest_CC_OP) / 8;
    constexpr std::uint64_t is_zero = 4;
    const auto [index, before] = kept_.value();
    const Operand zero = fresh(64);
    const Operand chosen = fresh(64);
    emit({.kind = Kind::condition, .result = zero, .number = is_zero},
         {whole_register(flags), whole_register(flags + 1), whole_register(flags + 2),
          whole_register(flags + 3)});
    emit({.kind = Kind::choose, .result = chosen}, {zero, before, whole_register(index)});
    emit({.kind = Kind::put, .number = 64 * index}, {chosen});
  }

  /// VEX negates the result, which gives a zero the wrong sign. This negates the two terms.
  void negate_fused(Step step, IROp negation, const IRQop& fused) {
    const auto negated = [&](IRExpr* term) {
      const Operand result = fresh(64);
      apply({.kind = Kind::apply, .width = step.width, .result = result}, name_of(negation),
            std::array{term});
      return result;
    };
    step.operation = operation_named(name_of(fused.op));
    emit(step, {operand_of(fused.arg1), negated(fused.arg2), operand_of(fused.arg3),
                negated(fused.arg4)});
  }

  void store(Operand address, Operand value) {
    for (unsigned index = 0; index < value.count; ++index) {
      emit({.kind = Kind::store, .number = 8UL * index}, {address, part(value, index)});
    }
  }

  /// There is one thread, so nothing can come between the load and the store.
  void compare_and_swap(const IRCAS& swap) {
    if (swap.expdHi != nullptr) {
      throw NotModelled{"a swap of 16 bytes"};
    }
    const Operand address = operand_of(swap.addr);
    const Operand old = temporary(swap.oldLo);
    const Operand same = fresh(1);
    const Operand kept = fresh(64);
    emit({.kind = Kind::load,
          .width = static_cast<std::uint8_t>(bits_in(swap.expdLo)),
          .result = old},
         {address});
    emit({.kind = Kind::apply, .width = 1, .result = same, .operation = operation_named("CmpEQ64")},
         {old, operand_of(swap.expdLo)});
    emit({.kind = Kind::choose, .result = kept}, {same, operand_of(swap.dataLo), old});
    store(address, kept);
  }

  void load_if(const IRLoadG& load) {
    if (load.cvt != ILGop_Ident32 && load.cvt != ILGop_Ident64) {
      throw NotModelled{"an instruction"};
    }
    const Operand condition = operand_of(load.guard);
    const Operand address = operand_of(load.addr);
    const Operand loaded = fresh(64);
    emit({.kind = Kind::skip_unless, .number = 1}, {condition});
    emit({.kind = Kind::load,
          .width = static_cast<std::uint8_t>(bits_in(load.alt)),
          .result = loaded},
         {address});
    emit({.kind = Kind::choose, .result = temporary(load.dst)},
         {condition, loaded, operand_of(load.alt)});
  }

  void leave_if(const IRExpr* guard, IRJumpKind kind, Address target) {
    const Operand condition = operand_of(guard);
    if (kind == Ijk_Boring) {
      emit({.kind = Kind::branch, .number = target}, {condition});
    } else if (kind == Ijk_SigSEGV) {
      stop_if(condition, Stop::Kind::crash, "uses a vector at an address that is not aligned");
    } else {
      stop_if(condition, Stop::Kind::unknown, not_modelled("an instruction"));
    }
  }

  void add(const IRStmt& statement) {
    const auto& is = statement.Ist;
    switch (statement.tag) {
      case Ist_IMark:
        out_.after = is.IMark.addr + is.IMark.len;
        return;
      case Ist_NoOp:
      case Ist_AbiHint:
      case Ist_MBE:
        return;
      case Ist_WrTmp:
        if (const IRExpr& data = *is.WrTmp.data;
            data.tag == Iex_Qop &&
            (data.Iex.Qop.details->op == Iop_MAddF32 || data.Iex.Qop.details->op == Iop_MAddF64)) {
          fused_[is.WrTmp.tmp] = data.Iex.Qop.details;
        }
        compute(temporary(is.WrTmp.tmp), *is.WrTmp.data);
        return;
      case Ist_Put:
        put(is.Put.offset, is.Put.data);
        return;
      case Ist_Store:
        store(operand_of(is.Store.addr), operand_of(is.Store.data));
        return;
      case Ist_CAS:
        compare_and_swap(*is.CAS.details);
        return;
      case Ist_LoadG:
        load_if(*is.LoadG.details);
        return;
      case Ist_StoreG: {
        const Operand address = operand_of(is.StoreG.details->addr);
        const Operand value = operand_of(is.StoreG.details->data);
        emit({.kind = Kind::skip_unless, .number = value.count},
             {operand_of(is.StoreG.details->guard)});
        store(address, value);
        return;
      }
      case Ist_Exit:
        leave_if(is.Exit.guard, is.Exit.jk, is.Exit.dst->Ico.U64);
        return;
      case Ist_Dirty:
        throw NotModelled{std::string("the operation ") + is.Dirty.details->cee->name};
      default:
        throw NotModelled{"the x87 unit"};
    }
  }

  const IRSB* block_;
  Instruction out_;
  std::map<IRTemp, Operand> temporaries_;
  /// The results of fused products and sums.
  std::map<IRTemp, const IRQop*> fused_;
  IfZero if_zero_;
  /// The register that `if_zero_` is about, and what it held.
  std::optional<std::pair<std::uint64_t, Operand>> kept_;
};

IfZero if_zero_of(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view prefixes = "\x26\x2e\x36\x3e\x64\x65\x66\x67\xf0";
  const auto opcode = std::ranges::find_if(bytes, [&](std::uint8_t byte) {
    return byte >> 4U != 4 && prefixes.find(static_cast<char>(byte)) == std::string_view::npos;
  });
  if (opcode[0] == 0x0f && opcode[1] == 0xb1) {  // `cmpxchg`.
    return opcode[2] < 0xc0 ? IfZero::keeps_rax : throw NotModelled{"`cmpxchg` on a register"};
  }
  const bool scans_bits = opcode[0] == 0x0f && (opcode[1] == 0xbc || opcode[1] == 0xbd);
  return scans_bits ? IfZero::keeps_its_result : IfZero::keeps_none;
}

}  // namespace

const RegisterLayout& register_layout() {
  static const RegisterLayout layout = [] {
    RegisterLayout made{sizeof(Guest) / 8, offsetof(Guest, guest_FS_CONST) / 8, {}};
    for (std::size_t byte = 0; byte < sizeof(Guest); byte += 8) {
      if ((byte >= offsetof(Guest, guest_RAX) && byte <= offsetof(Guest, guest_R15)) ||
          (byte >= offsetof(Guest, guest_YMM0) && byte < offsetof(Guest, guest_YMM16))) {
        made.scratch.push_back(byte / 8);
      }
    }
    return made;
  }();
  return layout;
}

Instruction dead_end(Address address, Stop::Kind kind, std::string what) {
  return {.address = address,
          .steps = {{.kind = Kind::stop, .arity = 1, .operands = {{{.is_constant = true}}}}},
          .constants = {{1, 1}},
          .stops = {{kind, std::move(what)}}};
}

Instruction lift(Address address, std::span<const std::uint8_t> bytes) {
  std::array<std::uint8_t, 64> padded{};  // VEX looks ahead.
  std::copy_n(bytes.begin(), std::min(bytes.size(), padded.size() / 2), padded.begin());
  const auto begins = [&](std::initializer_list<std::uint8_t> start) {
    return std::equal(start.begin(), start.end(), padded.begin());
  };
  if (begins({0x0f, 0x0b}) || begins({0x67, 0x0f, 0xb9})) {  // `ud2` and `ud1`.
    return dead_end(address, Stop::Kind::undefined,
                    "fails one of the compiler's checks for undefined behaviour");
  }
  // VEX exchanges all 64 bits where the short form of `xchg` exchanges 16.
  const bool has_rex = padded[1] >> 4U == 4;
  if (begins({0x66}) && padded.at(has_rex ? 2 : 1) >> 3U == 0x90 >> 3U && !begins({0x66, 0x90})) {
    return dead_end(address, Stop::Kind::unknown, not_modelled("`xchg` of 16 bits"));
  }
  if (begins({0x62})) {
    return dead_end(address, Stop::Kind::unknown, not_modelled("AVX-512"));
  }
  Lifter own(address, nullptr);
  if (begins({0x0f, 0xa2})) {
    own.apply_to_registers("cpuid", {rax, rcx}, {rax, rbx, rcx, rdx});
    return own.as_it_stands(2);
  }
  if (begins({0x0f, 0x01, 0xd0})) {
    own.apply_to_registers("xgetbv", {rcx}, {rax, rdx});
    return own.as_it_stands(3);
  }
  try {
    const IRSB* block = decode(address, padded.data());
    if (block == nullptr) {
      throw NotModelled{"an instruction"};
    }
    return Lifter(address, block, if_zero_of(padded)).lift();
  } catch (const NotModelled& refusal) {
    return dead_end(address, Stop::Kind::unknown, not_modelled(refusal.what));
  }
}

}  // namespace chessboard::compiled
