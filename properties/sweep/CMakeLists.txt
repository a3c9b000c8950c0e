add_library(chessboard_sweep STATIC checks.cpp run.cpp)
target_link_libraries(chessboard_sweep PUBLIC chessboard_self_tests)
chessboard_unity(chessboard_sweep)

add_executable(sweep congruent.cpp edges.cpp graphs.cpp huge.cpp long_searches.cpp main.cpp
  no_threads.cpp plan.cpp sides.cpp small.cpp)
target_link_libraries(sweep PRIVATE chessboard_sweep)
target_compile_options(sweep PRIVATE -O2)
chessboard_unity(sweep)

# A prime number of shards falls in with no period of the plan.
function(chessboard_sweep_tests program shards)
  foreach(shard RANGE 1 ${shards})
    add_test(NAME ${program}_${shard} COMMAND ${program} --shard ${shard}/${shards})
    # glibc would return each large board to the kernel, and fetch the next one page by page.
    set_tests_properties(${program}_${shard} PROPERTIES LABELS sweep ENVIRONMENT
      GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=268435456)
  endforeach()
endfunction()
chessboard_sweep_tests(sweep 13)

# It shows most under the preset `thread`, which is where `./run verify` runs it.
add_executable(threads EXCLUDE_FROM_ALL threads.cpp)
target_link_libraries(threads PRIVATE chessboard::properties)
