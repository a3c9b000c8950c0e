find_package(Boost CONFIG REQUIRED)

# The core has no test framework in it, so the fuzzers and `chessboard audit` share it.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp generators/*.cpp invariants/*.cpp reference/*.cpp)
add_library(chessboard_properties STATIC ${sources})
add_library(chessboard::properties ALIAS chessboard_properties)
set_target_properties(chessboard_properties PROPERTIES
  EXPORT_NAME properties POSITION_INDEPENDENT_CODE ON)
target_include_directories(chessboard_properties PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:include>)
target_link_libraries(chessboard_properties
  PUBLIC chessboard PRIVATE $<BUILD_INTERFACE:Boost::headers>)

if(BUILD_TESTING OR CHESSBOARD_FUZZ_ENGINE)
  file(GLOB sources CONFIGURE_DEPENDS faulty/*.cpp)
  add_library(chessboard_faulty STATIC ${sources})
  target_link_libraries(chessboard_faulty PUBLIC chessboard::properties)

  add_library(vector_paths STATIC vector/vector_paths.cpp)
  target_link_libraries(vector_paths PUBLIC chessboard::properties PRIVATE chessboard_internals)
endif()
if(BUILD_TESTING)
  add_subdirectory(suite)
  add_subdirectory(sweep)
endif()
