# The work is done inside Z3, so instrumenting this program would show nothing.
if(CHESSBOARD_SANITIZE OR CHESSBOARD_COVERAGE OR CHESSBOARD_FUZZ_ENGINE)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(z3 REQUIRED IMPORTED_TARGET z3)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(prove_kernel ${sources})
target_include_directories(prove_kernel PRIVATE .)
target_compile_options(prove_kernel PRIVATE -O1)  # builds faster and runs no slower
target_link_libraries(prove_kernel PRIVATE chessboard_internals PkgConfig::z3)

add_test(NAME prove_kernel_quick COMMAND prove_kernel --quick)
set_tests_properties(prove_kernel_quick PROPERTIES LABELS smt)
