# What the board in the browser calls: the library, with the command's reader and explanations and
# the faulty solvers, as WebAssembly. `./run site` builds it with wasm.cmake as the toolchain.
cmake_minimum_required(VERSION 3.25)
project(chessboard_web LANGUAGES CXX)

set(root ${PROJECT_SOURCE_DIR}/../../..)
file(GLOB_RECURSE library CONFIGURE_DEPENDS ${root}/lib/src/*.cpp)
file(GLOB others CONFIGURE_DEPENDS ${root}/cli/io/core/*.cpp ${root}/cli/io/forms/*.cpp
  ${root}/properties/families/*.cpp ${root}/properties/faulty/*.cpp)
list(FILTER others EXCLUDE REGEX /open.cpp$)
foreach(file cli/io/read cli/io/certificate/write cli/show/least
    cli/show/sentences cli/show/story properties/core/json properties/core/memory properties/core/printers
    properties/core/puzzle properties/findings/findings properties/reference/game
    properties/reference/lines properties/reference/plain_solver properties/reference/tracks)
  list(APPEND others ${root}/${file}.cpp)
endforeach()

# The system's include folder also holds its C library, which would hide that of WebAssembly.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header hwy/highway.h fmt/format.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH name)
  find_path(${name}_ROOT ${header} PATHS /usr/local/include /usr/include REQUIRED)
  file(CREATE_LINK ${${name}_ROOT}/${name} ${headers}/${name} SYMBOLIC)
endforeach()

add_executable(library calls.cpp facts.cpp runtime.cpp ${library} ${others})
set_target_properties(library PROPERTIES SUFFIX .wasm CXX_STANDARD 20 CXX_SCAN_FOR_MODULES OFF
  UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
# Most of the time goes into the standard headers, so a top folder is read as one unit.
foreach(folder lib cli properties)
  set(group ${library} ${others})
  list(FILTER group INCLUDE REGEX "/[.][.]/${folder}/")
  set_source_files_properties(${group} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_source_files_properties(calls.cpp facts.cpp PROPERTIES UNITY_GROUP web)
target_include_directories(library PRIVATE ${root} ${root}/cli ${root}/lib/include ${root}/lib/src
  ${root}/properties/include)
target_include_directories(library SYSTEM PRIVATE ${headers})
target_compile_definitions(library PRIVATE
  NDEBUG FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC _WASI_EMULATED_MMAN)
target_compile_options(library PRIVATE -Os)
# What stays undefined comes from the page.
target_link_options(library PRIVATE -mexec-model=reactor -s -Wl,--allow-undefined
  -Wl,-z,stack-size=1048576 -Wl,--export=malloc,--export=answer_call)
