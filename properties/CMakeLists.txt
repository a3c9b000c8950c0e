find_package(Boost CONFIG REQUIRED)

# The core: no test framework in it, so the fuzzers and `chessboard audit` share it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(chessboard_properties STATIC ${sources})
add_library(chessboard::properties ALIAS chessboard_properties)
set_target_properties(chessboard_properties PROPERTIES
  EXPORT_NAME properties POSITION_INDEPENDENT_CODE ON)
target_include_directories(chessboard_properties
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_libraries(chessboard_properties
  PUBLIC chessboard PRIVATE $<BUILD_INTERFACE:Boost::headers>)
