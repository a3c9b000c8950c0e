chessboard_part("the benchmarks" NEEDS benchmark lemon)

# A benchmark is named WORK/ours, WORK/against or the like. `./run bench` prints their ratios.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(bench PRIVATE chessboard::properties hwy::hwy benchmark::benchmark_main)
set_source_files_properties(baselines.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
target_link_libraries(bench PRIVATE chessboard_io nlohmann_json::nlohmann_json bench_lemon)

add_library(bench_lemon STATIC EXCLUDE_FROM_ALL lemon/flows.cpp)
set_target_properties(bench_lemon PROPERTIES CXX_STANDARD 17)
target_compile_options(bench_lemon PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)  # In LEMON.
target_link_libraries(bench_lemon PRIVATE ${LEMON_LIBRARIES})
