add_executable(sweep main.cpp plan.cpp checks.cpp)
target_link_libraries(sweep PRIVATE chessboard::properties)

foreach(shard 1 2)
  add_test(NAME sweep_${shard} COMMAND sweep --shard ${shard}/2)
  set_tests_properties(sweep_${shard} PROPERTIES LABELS sweep)
endforeach()
