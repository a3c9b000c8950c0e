add_executable(sweep checks.cpp edges.cpp graphs.cpp huge.cpp long_searches.cpp main.cpp plan.cpp small.cpp)
target_link_libraries(sweep PRIVATE chessboard_self_tests)

# A prime number of shards falls in with no period of the plan.
foreach(shard RANGE 1 11)
  add_test(NAME sweep_${shard} COMMAND sweep --shard ${shard}/11)
  set_tests_properties(sweep_${shard} PROPERTIES LABELS sweep)
endforeach()
