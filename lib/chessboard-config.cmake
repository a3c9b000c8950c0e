include(CMakeFindDependencyMacro)
find_dependency(hwy CONFIG)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/chessboard-targets.cmake)

# Only chessboard::rapidcheck needs these two, so they may be missing. They are looked for last,
# since a project that fetches its own copy could not define the same targets again.
macro(chessboard_find_test_libraries)
  if(NOT TARGET GTest::gtest_main)
    find_package(GTest CONFIG QUIET)
  endif()
  if(NOT TARGET rapidcheck)
    find_package(rapidcheck CONFIG QUIET)
  endif()
endmacro()
if(TARGET chessboard::rapidcheck AND CMAKE_VERSION VERSION_LESS 3.19)
  chessboard_find_test_libraries()
elseif(TARGET chessboard::rapidcheck)
  cmake_language(DEFER CALL chessboard_find_test_libraries)
endif()
