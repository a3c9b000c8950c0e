chessboard_part("the benchmarks" NEEDS benchmark)

# Benchmarks come in pairs, WORK/ours and WORK/against. `./run bench` prints the ratio of each.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(bench PRIVATE chessboard::properties benchmark::benchmark_main)
set_source_files_properties(baselines.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
target_link_libraries(bench PRIVATE chessboard_io nlohmann_json::nlohmann_json)
