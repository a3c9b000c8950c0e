find_package(hwy CONFIG REQUIRED)
find_package(Iconv REQUIRED)
add_compile_options(${chessboard_lib_options})

file(GLOB sources CONFIGURE_DEPENDS *.cpp core/*.cpp forms/*.cpp)
add_library(chessboard_io STATIC ${sources})
chessboard_unity(chessboard_io)
target_include_directories(chessboard_io PUBLIC ..)
target_link_libraries(chessboard_io PUBLIC chessboard PRIVATE fmt::fmt hwy::hwy Iconv::Iconv)

add_subdirectory(certificate)
