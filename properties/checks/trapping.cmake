# Options for code that is to be proved free of undefined behaviour. The compiler's checks become
# traps. Of AddressSanitizer only the gaps between variables stay, and the engine does the checking.
# They are not for the linker: no sanitizer's library may come with them.
set(chessboard_trapping_options -g1 -fsanitize=address,undefined -fno-sanitize-address-use-after-scope)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND chessboard_trapping_options -fsanitize-undefined-trap-on-error
    --param=asan-instrument-reads=0 --param=asan-instrument-writes=0 --param=asan-memintrin=0
    --param=asan-use-after-return=0)
else()
  list(APPEND chessboard_trapping_options -fsanitize-trap=undefined -fno-sanitize=vptr,function
    -fsanitize-address-use-after-return=never -fno-sanitize-address-globals-dead-stripping
    "SHELL:-mllvm -asan-instrument-reads=0" "SHELL:-mllvm -asan-instrument-writes=0"
    "SHELL:-mllvm -asan-instrument-atomics=0" "SHELL:-mllvm -asan-max-inline-poisoning-size=1000000000")
endif()
