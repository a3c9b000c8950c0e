if(NOT TARGET chessboard-prove OR NOT TARGET chessboard_model OR CHESSBOARD_SANITIZE OR CHESSBOARD_FUZZ_ENGINE)
  return()
endif()
find_package(hwy CONFIG REQUIRED)

# The very objects of the library, behind a caller.
add_library(library_shipped MODULE harness.cpp)
target_link_libraries(library_shipped PRIVATE chessboard hwy::hwy)

include(${PROJECT_SOURCE_DIR}/properties/checks/trapping.cmake)
# The same source again, with checks for undefined behaviour that trap.
set(lib ${PROJECT_SOURCE_DIR}/lib)
file(GLOB sources CONFIGURE_DEPENDS
  ${lib}/src/*.cpp ${lib}/src/solver/*.cpp ${lib}/src/transport/*.cpp ${lib}/src/vector/*.cpp)
add_library(library_trapping MODULE harness.cpp ${sources})
chessboard_unity(library_trapping)
target_include_directories(library_trapping PRIVATE ${lib}/include ${lib}/src)
target_link_libraries(library_trapping PRIVATE hwy::hwy)
target_compile_options(library_trapping PRIVATE -O1 ${chessboard_trapping_options})
target_compile_definitions(library_trapping PRIVATE NDEBUG)
set_target_properties(library_trapping PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set_target_properties(library_shipped library_trapping PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
list(JOIN chessboard_trapping_options " " options)
string(REPLACE SHELL: "" options "${options}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/trapping.flags CONTENT "${options}")  # For the tests.

add_executable(prove_library main.cpp claim.cpp plan.cpp)
chessboard_unity(prove_library)
target_compile_options(prove_library PRIVATE -O1)
target_compile_definitions(prove_library PRIVATE
  COMPILER="${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}")
target_link_libraries(prove_library PRIVATE chessboard_prover chessboard_model chessboard_internals)
add_dependencies(prove_library library_shipped library_trapping)

set(builds $<TARGET_FILE:library_shipped> $<TARGET_FILE:library_trapping>)
foreach(shard RANGE 1 4)
  chessboard_proof(compiled-${shard} DEPENDS prove_library library_shipped library_trapping
    COMMAND prove_library --shard ${shard}/4 ${builds})
  add_custom_target(proof_deep_${shard} VERBATIM
    COMMAND prove_library --deep --shard ${shard}/4 ${builds})
  list(APPEND deep proof_deep_${shard})
endforeach()
add_custom_target(proofs_deep DEPENDS ${deep})
