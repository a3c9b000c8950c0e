add_library(chessboard_certificate STATIC json.cpp json_value.cpp long_lists.cpp read.cpp write.cpp)
chessboard_unity(chessboard_certificate)
target_link_libraries(chessboard_certificate
  PUBLIC chessboard_io chessboard::properties PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
