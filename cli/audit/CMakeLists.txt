file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
target_sources(chessboard_cli PRIVATE ${sources})

# The drivers become string constants, so that the installed command needs no file beside it.
file(GLOB drivers CONFIGURE_DEPENDS LIST_DIRECTORIES false drivers/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drivers})
set(rows "")
foreach(driver IN LISTS drivers)
  cmake_path(GET driver FILENAME name)
  file(READ ${driver} text)
  string(APPEND rows "{\"${name}\", R\"driver(${text})driver\"},\n")
endforeach()
file(CONFIGURE OUTPUT drivers.inc CONTENT "@rows@" @ONLY)

target_include_directories(chessboard_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
