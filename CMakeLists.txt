cmake_minimum_required(VERSION 3.25)
project(Dabble VERSION 0.1.0 LANGUAGES CXX)

option(DABBLE_EDITOR "Build the editor, which needs Qt, and the player" ${PROJECT_IS_TOP_LEVEL})
option(DABBLE_STANDALONE "Build only the players, the C library and the engines' adapters" OFF)
option(DABBLE_TESTS "Build the tests and benchmarks" OFF)
option(DABBLE_STRICT "Treat warnings in the product's source as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Each batch parses the headers and compiles their inline functions again, which takes ten seconds.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(DABBLE_CCACHE ccache)
if(DABBLE_CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this sloppiness, ccache gives up on whatever uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
      ${DABBLE_CCACHE})
endif()

if(MSVC)
  add_compile_options(/utf-8 /fp:strict /Zc:preprocessor)
else()
  # A fused multiply-add rounds differently, and runs must repeat on every processor. Without errno,
  # a square root is the processor's exact one, and not a library's.
  add_compile_options(-ffp-contract=off -fno-math-errno)
endif()

if(MINGW)
  # MinGW's GCC keeps values in registers that its own copy of an inline function leaves alone, though
  # the linker may take another file's copy, which uses them.
  add_compile_options(-fno-ipa-ra)
endif()
if(MINGW AND NOT DABBLE_STANDALONE)
  # A batch has more sections than a plain object file can hold. The stack is as large as on Linux.
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(LINKER:--stack,8388608 LINKER:--no-insert-timestamp)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these inside its own std::string and std::optional once it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Gives a target of the product its include root and its warnings.
function(dabble_source_target target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                             $<INSTALL_INTERFACE:include/dabble>)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${DABBLE_STRICT})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
      "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>")
  endif()
endfunction()

# A static library of the files in some folders. What it links is all that it may use.
function(dabble_library name)
  cmake_parse_arguments(arg "" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
  set(sources)
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(APPEND sources ${found})
  endforeach()
  add_library(dabble_${name} STATIC ${sources})
  add_library(dabble::${name} ALIAS dabble_${name})
  set_target_properties(dabble_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(dabble_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  dabble_source_target(dabble_${name})
endfunction()

include(core/sources.cmake)

if(DABBLE_STANDALONE OR EMSCRIPTEN)
  include(resources/packaging/standalone.cmake)
  return()
endif()

find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Threads REQUIRED)

if(DABBLE_EDITOR)
  find_package(PkgConfig REQUIRED)
  find_package(SDL2 REQUIRED)
  add_library(dabble_sdl INTERFACE)
  target_link_libraries(dabble_sdl INTERFACE SDL2::SDL2)
endif()

add_subdirectory(core)

if(DABBLE_EDITOR)
  add_subdirectory(app/player)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network Svg PrintSupport)
  # libzip's own CMake package names programs that Debian does not install with it.
  pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
  set(CMAKE_AUTOMOC ON)
  set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
  # What a later Qt deprecates has no successor in the oldest that we build with.
  add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_WARN_DEPRECATED_UP_TO=0x060400)
  add_subdirectory(resources)
  add_subdirectory(editor)
  add_subdirectory(app)
  add_subdirectory(translations)
  if(DABBLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(resources/packaging)
endif()
