chessboard_part("the reader of kept findings" NEEDS nlohmann_json)
add_library(chessboard_findings STATIC findings.cpp)
target_link_libraries(chessboard_findings PUBLIC chessboard::properties nlohmann_json::nlohmann_json)
