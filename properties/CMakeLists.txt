include(checks/add_checks.cmake)
chessboard_part("chessboard::properties" NEEDS Boost)

# The core has no test framework in it, so the fuzzers and `chessboard audit` share it.
file(GLOB sources CONFIGURE_DEPENDS
  core/*.cpp families/*.cpp fuzzing/*.cpp generators/*.cpp guard/*.cpp invariants/*.cpp
  reference/*.cpp)
add_library(chessboard_properties STATIC ${sources})
add_library(chessboard::properties ALIAS chessboard_properties)
set_target_properties(chessboard_properties PROPERTIES
  EXPORT_NAME properties POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 19)  # It halves the wait for the first results.
set_source_files_properties(fuzzing/fuzz_one.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(chessboard_properties
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(chessboard_properties
  PUBLIC chessboard PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# A project with no build type would make the sweep ten times slower. -O3 only slows the build.
target_compile_options(chessboard_properties PRIVATE $<$<CONFIG:>:-O1> $<$<CONFIG:Release>:-O2>)

add_subdirectory(rapidcheck)
add_subdirectory(findings)
add_subdirectory(checks)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# Our own programs reach below the public headers.
target_include_directories(chessboard_properties INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
if(BUILD_TESTING OR CHESSBOARD_FUZZ_ENGINE)
  file(GLOB sources CONFIGURE_DEPENDS faulty/*.cpp)
  add_library(chessboard_faulty STATIC ${sources})
  target_link_libraries(chessboard_faulty PUBLIC chessboard::properties)
  target_compile_options(chessboard_faulty PRIVATE -O1)
  if(CHESSBOARD_FUZZ_ENGINE)
    # They are the code under test in `./run fuzz --faulty`, and guide the fuzzer as anyone's would.
    # The optimiser would merge a needle's comparisons into one branch.
    target_compile_options(chessboard_faulty PRIVATE ${chessboard_lib_options})
    set_source_files_properties(faulty/needles.cpp PROPERTIES COMPILE_OPTIONS -O0)
  endif()
  chessboard_unity(chessboard_faulty)

  file(GLOB sources CONFIGURE_DEPENDS self_tests/*.cpp)
  add_library(chessboard_self_tests STATIC ${sources})
  chessboard_unity(chessboard_self_tests)
  target_compile_options(chessboard_self_tests PRIVATE $<$<CONFIG:Release>:-O2>)
  # Of an inline function the linker keeps the first copy, and the faulty solvers' is instrumented.
  target_link_libraries(chessboard_self_tests
    PUBLIC chessboard::properties chessboard_faulty chessboard_internals)
endif()
if(BUILD_TESTING)
  add_subdirectory(sweep)
endif()
if(BUILD_TESTING AND TARGET chessboard_rapidcheck)
  add_subdirectory(suite)
endif()
