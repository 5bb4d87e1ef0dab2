# What ships inside games: the players, the C library and the engines' adapters. `./dev players`
# builds this once for each system. Everything is linked in, so only the system's libraries are needed.

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
add_compile_options(-ffunction-sections -fdata-sections)
add_compile_definitions($<$<COMPILE_LANGUAGE:CXX>:DABBLE_WITHOUT_HELP>)
if(EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
  add_compile_options(-O2 -DNDEBUG -msimd128 -fwasm-exceptions)
endif()

# A cross-compiler must see these headers without the C library's that lie beside them.
find_path(DABBLE_JSON_HEADERS nlohmann/json.hpp PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(COPY ${DABBLE_JSON_HEADERS}/nlohmann DESTINATION ${PROJECT_BINARY_DIR}/include)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${PROJECT_BINARY_DIR}/include)

dabble_find_source(highway URL https://github.com/google/highway/archive/refs/tags/1.0.3.tar.gz
  SHA256 566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
file(GLOB highway_sources ${highway_folder}/hwy/targets.cc ${highway_folder}/hwy/abort.cc)
add_library(dabble_highway STATIC ${highway_sources})
add_library(hwy::hwy ALIAS dabble_highway)
target_include_directories(dabble_highway SYSTEM PUBLIC ${highway_folder})
target_compile_definitions(dabble_highway PUBLIC HWY_STATIC_DEFINE
                           $<$<BOOL:${EMSCRIPTEN}>:HWY_COMPILE_ONLY_STATIC>)

if(EMSCRIPTEN)
  # Nothing starts a thread, and `app/web` has a stand-in for zlib.
  add_library(Threads::Threads INTERFACE IMPORTED)
  add_library(ZLIB::ZLIB INTERFACE IMPORTED)
  set(exported "__attribute__((used,visibility(\"default\")))")
else()
  set(ZLIB_USE_STATIC_LIBS ON)
  find_package(ZLIB REQUIRED)
  find_package(Threads REQUIRED)
  include(${CMAKE_CURRENT_LIST_DIR}/sdl.cmake)
  set(exported "$<IF:$<BOOL:${WIN32}>,__declspec(dllexport),__attribute__((visibility(\"default\")))>")
endif()

if(NOT EMSCRIPTEN)
  # Optimising across files helps to keep a program under 4 MB.
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
  # The C files stand in for parts of libraries, and the linker must see them as they are. With
  # decloned constructors, MinGW's GCC 12 crashes as it links.
  add_compile_options($<IF:$<COMPILE_LANGUAGE:C>,-fno-lto,-fno-declone-ctor-dtor>)
endif()
add_subdirectory(core)
# No game needs the editor's trails, solver and playtester.
file(GLOB_RECURSE analysis core/game/analysis/*.cpp)
set_source_files_properties(${analysis} TARGET_DIRECTORY dabble_core PROPERTIES HEADER_FILE_ONLY ON)
target_compile_definitions(dabble_api PRIVATE DABBLE_API=${exported})

# Compiles the files of a library that match the patterns as one, and for size. Options on each file
# would take it out of the unity build, and so take minutes.
function(dabble_compile_for_size library)
  list(TRANSFORM ARGN PREPEND core/${library}/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set_source_files_properties(${files} TARGET_DIRECTORY dabble_${library} PROPERTIES HEADER_FILE_ONLY ON)
  list(TRANSFORM files REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN files "" includes)
  set(joined ${PROJECT_BINARY_DIR}/generated/${library}_for_size.cpp)
  file(CONFIGURE OUTPUT ${joined} CONTENT "${includes}")
  target_sources(dabble_${library} PRIVATE ${joined})
  set_source_files_properties(${joined} TARGET_DIRECTORY dabble_${library} PROPERTIES COMPILE_OPTIONS -Oz)
endfunction()

# These run seldom, or for only a few things in a step.
dabble_compile_for_size(sim screens/*.cpp hosting/*.cpp rhythm/*.cpp player/*.cpp judging.cpp
  level_transitions.cpp live_edits.cpp physics/joint_plans.cpp physics/tile_*.cpp rules/dialogue.cpp
  rules/doors.cpp rules/prompts.cpp)
dabble_compile_for_size(render scene/screens/*.cpp scene/tiles/auto_tile_cache.cpp
  scene/tiles/map_picture.cpp scene/tiles/reduced_chunks.cpp raster/nine_slices.cpp)

# Writes the notices that a game must ship to `file`. The other arguments are pairs of a library's
# name and the path of its notice.
function(dabble_write_licences file)
  set(notices "This game holds the libraries below, whose licences ask for these notices.\n\n")
  set(pairs Box2D ${DABBLE_BOX2D_LICENCE} Lua ${DABBLE_LUA_LICENCE} Highway ${highway_folder}/LICENSE
            nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright ${ARGN})
  while(pairs)
    list(POP_FRONT pairs name path)
    file(READ ${path} notice)
    string(APPEND notices "==== ${name}\n\n${notice}\n")
  endwhile()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${file} CONTENT "@notices@" @ONLY)
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(app/web)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/native.cmake)
endif()
add_subdirectory(app/engines)
