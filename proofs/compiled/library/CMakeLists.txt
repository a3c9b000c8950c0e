if(NOT TARGET chessboard_engine OR NOT TARGET chessboard_model)
  return()
endif()

# The shipped source, with the flags of a release.
set(ir_flags -std=c++20 -O3 -DNDEBUG -fPIC -emit-llvm -c -I${PROJECT_SOURCE_DIR}/lib/include
  -I${PROJECT_SOURCE_DIR}/lib/src -I${PROJECT_SOURCE_DIR}/proofs/compiled)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} harness.cpp
  ${PROJECT_SOURCE_DIR}/lib/src/*.cpp ${PROJECT_SOURCE_DIR}/lib/src/solver/*.cpp
  ${PROJECT_SOURCE_DIR}/lib/src/vector/*.cpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/ir)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  set(output ${PROJECT_BINARY_DIR}/ir/${name}.bc)
  add_custom_command(OUTPUT ${output} DEPFILE ${output}.d COMMENT "Compiling ${source} to IR"
    COMMAND ${CHESSBOARD_IR_COMPILER} ${ir_flags} -MD -MF ${output}.d ${PROJECT_SOURCE_DIR}/${source} -o ${output}
    DEPENDS ${PROJECT_SOURCE_DIR}/${source} VERBATIM)
  list(APPEND ir ${output})
endforeach()
add_custom_target(library_ir ALL DEPENDS ${ir})

find_package(hwy CONFIG REQUIRED)
add_executable(prove_library main.cpp claim.cpp plan.cpp)
target_compile_options(prove_library PRIVATE -O1)
target_include_directories(prove_library PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(prove_library PRIVATE chessboard_engine chessboard_model hwy::hwy)
