chessboard_part("the reader of kept findings" NEEDS nlohmann_json)
add_library(chessboard_findings STATIC findings.cpp)
target_link_libraries(chessboard_findings
  PUBLIC chessboard::properties $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(chessboard_findings PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(chessboard_findings PROPERTIES EXPORT_NAME findings POSITION_INDEPENDENT_CODE ON)
