if(CHESSBOARD_COVERAGE)
  return()
endif()

# The engine reads the IR of one version of clang, with the same version of LLVM.
set(CHESSBOARD_LLVM 19 CACHE STRING "The version of clang and LLVM for proofs of compiled code")
set(llvm /usr/lib/llvm-${CHESSBOARD_LLVM})
find_path(llvm_headers llvm/IR/Module.h PATHS ${llvm}/include NO_DEFAULT_PATH NO_CACHE)
find_library(llvm_library LLVM-${CHESSBOARD_LLVM} PATHS ${llvm}/lib NO_CACHE)
find_library(buddy_library bdd)
find_program(ir_compiler clang++-${CHESSBOARD_LLVM} NO_CACHE)
if(NOT llvm_headers OR NOT llvm_library OR NOT buddy_library OR NOT ir_compiler)
  chessboard_leave_out("the proofs of compiled code" "clang, LLVM or BuDDy")
endif()

# LLVM's folder may also hold libc++'s cxxabi.h and unwind.h, which would hide the compiler's own.
set(llvm_only ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${llvm_only})
foreach(folder llvm llvm-c)
  file(CREATE_LINK ${llvm_headers}/${folder} ${llvm_only}/${folder} SYMBOLIC)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(chessboard_engine STATIC ${sources} boards.cpp)
target_include_directories(chessboard_engine PUBLIC .)
target_include_directories(chessboard_engine SYSTEM PUBLIC ${llvm_only})
target_link_libraries(chessboard_engine PUBLIC ${llvm_library} PRIVATE ${buddy_library})
target_compile_options(chessboard_engine PRIVATE -O2 ${chessboard_lib_options})

# The flags of a release. The tests compile faulty copies of the library with the same file.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/ir/flags CONTENT [[
-std=c++20 -O3 -DNDEBUG -fPIC -emit-llvm -c "-I${PROJECT_SOURCE_DIR}/lib/include"
"-I${PROJECT_SOURCE_DIR}/lib/src" "-I${CMAKE_CURRENT_SOURCE_DIR}"
]])
function(chessboard_ir output source)
  add_custom_command(OUTPUT ${output} DEPFILE ${output}.d VERBATIM
    DEPENDS ${source} ${PROJECT_BINARY_DIR}/ir/flags
    COMMAND clang++-${CHESSBOARD_LLVM} @${PROJECT_BINARY_DIR}/ir/flags -MD -MF ${output}.d ${source}
      -o ${output})
endfunction()

add_subdirectory(solution)
