if(NOT TARGET chessboard-prove OR NOT TARGET chessboard_model)
  return()
endif()

set(lib ${PROJECT_SOURCE_DIR}/lib/src)
file(GLOB sources CONFIGURE_DEPENDS harness.cpp ${lib}/*.cpp ${lib}/solver/*.cpp ${lib}/vector/*.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  chessboard_ir(${PROJECT_BINARY_DIR}/ir/${name}.bc ${source})
  list(APPEND ir ${PROJECT_BINARY_DIR}/ir/${name}.bc)
endforeach()
add_custom_target(library_ir DEPENDS ${ir})

find_package(hwy CONFIG REQUIRED)
add_executable(prove_library main.cpp claim.cpp plan.cpp)
target_compile_options(prove_library PRIVATE -O1)
target_include_directories(prove_library PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(prove_library PRIVATE chessboard_engine chessboard_model hwy::hwy)
add_dependencies(prove_library library_ir)

# Nothing links this. It puts the harness before the warnings and the linters.
add_library(library_harness OBJECT harness.cpp)
target_link_libraries(library_harness PRIVATE chessboard chessboard_engine hwy::hwy)

foreach(shard RANGE 1 4)
  chessboard_proof(compiled-${shard} DEPENDS prove_library ${ir}
    COMMAND prove_library --shard ${shard}/4 ${ir})
  add_custom_target(proof_deep_${shard} VERBATIM
    COMMAND prove_library --deep --shard ${shard}/4 ${ir})
  list(APPEND deep proof_deep_${shard})
endforeach()
add_custom_target(proofs_deep DEPENDS ${deep})
