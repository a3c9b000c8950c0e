# The work is done inside Z3, so instrumenting this program would show nothing.
if(CHESSBOARD_SANITIZE OR CHESSBOARD_COVERAGE OR CHESSBOARD_FUZZ_ENGINE)
  return()
endif()

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(z3 QUIET IMPORTED_TARGET z3)
endif()
if(NOT z3_FOUND)
  chessboard_leave_out("the Z3 proofs" "pkg-config;z3")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(prove_kernel ${sources})
set_target_properties(prove_kernel PROPERTIES UNITY_BUILD ON)
target_include_directories(prove_kernel PRIVATE . ${PROJECT_SOURCE_DIR})
target_compile_options(prove_kernel PRIVATE -O1)  # builds faster and runs no slower
target_link_libraries(prove_kernel PRIVATE chessboard_internals PkgConfig::z3)

add_test(NAME prove_kernel_quick COMMAND prove_kernel --quick)
set_tests_properties(prove_kernel_quick PROPERTIES LABELS smt)

# The kernel is compiled into the prover. A proof is redone only when that program has changed.
add_custom_command(OUTPUT proved_kernel DEPENDS prove_kernel
  COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:prove_kernel> proved_kernel)
foreach(shard RANGE 1 4)
  chessboard_proof(z3-${shard} DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/proved_kernel
    COMMAND ${CMAKE_CURRENT_BINARY_DIR}/proved_kernel --shard ${shard}/4)
endforeach()
