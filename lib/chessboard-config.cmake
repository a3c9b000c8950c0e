include(CMakeFindDependencyMacro)
find_dependency(hwy CONFIG)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/chessboard-targets.cmake)
