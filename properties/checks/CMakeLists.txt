set_property(GLOBAL PROPERTY CHESSBOARD_REPORT_PATH ${PROJECT_SOURCE_DIR}/properties)
if(NOT TARGET chessboard_rapidcheck OR NOT TARGET chessboard_findings)
  return()
endif()

# It has three ways in, of which each program takes one: main.cpp, fuzzer.cpp and entry.cpp.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(chessboard_checks STATIC ${sources})
add_library(chessboard::checks ALIAS chessboard_checks)
set_target_properties(chessboard_checks PROPERTIES EXPORT_NAME checks POSITION_INDEPENDENT_CODE ON)
target_include_directories(chessboard_checks PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(chessboard_checks PRIVATE -O1)
target_link_libraries(chessboard_checks PUBLIC chessboard::properties PRIVATE chessboard::rapidcheck chessboard_findings)
