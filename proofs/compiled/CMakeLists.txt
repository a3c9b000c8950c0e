# The engine reads the IR of one version of clang, with the same version of LLVM.
set(CHESSBOARD_LLVM 19 CACHE STRING "The version of clang and LLVM for proofs of compiled code")
find_path(llvm_headers llvm/IR/Module.h PATHS /usr/lib/llvm-${CHESSBOARD_LLVM}/include NO_DEFAULT_PATH)
find_library(llvm_library LLVM-${CHESSBOARD_LLVM} PATHS /usr/lib/llvm-${CHESSBOARD_LLVM}/lib)
find_library(buddy_library bdd)
find_program(CHESSBOARD_IR_COMPILER clang++-${CHESSBOARD_LLVM})
if(NOT llvm_headers OR NOT llvm_library OR NOT buddy_library OR NOT CHESSBOARD_IR_COMPILER)
  chessboard_leave_out("the proofs of compiled code" "clang, LLVM or BuDDy")
endif()

file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(chessboard_engine STATIC ${sources} boards.cpp)
target_include_directories(chessboard_engine PUBLIC .)
target_include_directories(chessboard_engine SYSTEM PUBLIC ${llvm_headers})
target_link_libraries(chessboard_engine PUBLIC ${llvm_library} PRIVATE ${buddy_library})
target_compile_options(chessboard_engine PRIVATE -O2 ${chessboard_lib_options})

add_subdirectory(solution)
