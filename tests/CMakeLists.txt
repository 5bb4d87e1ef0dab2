find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(PNG REQUIRED)

# Wine shows the root folder as the drive Z.
if(WIN32 AND CMAKE_HOST_UNIX)
  set(drive Z:)
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
  # GNU's linker takes over ten minutes on the suites, and LLD a second.
  add_link_options(-B${PROJECT_SOURCE_DIR}/resources/packaging/windows/lld -fno-use-linker-plugin)
endif()
set(console_program $<IF:$<BOOL:${WIN32}>,dabble-console,dabble>)

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(dabble_test_support STATIC ${support})
target_link_libraries(dabble_test_support PUBLIC dabble::api dabble::commands Qt6::Test rapidcheck)
target_compile_definitions(dabble_test_support PUBLIC DABBLE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
# The benchmarks have a main function of their own.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What the editor's suites share with the benchmarks and the fuzzers.
file(GLOB_RECURSE helpers CONFIGURE_DEPENDS editor/*.cpp app/*.cpp)
list(FILTER helpers EXCLUDE REGEX "_test\\.cpp$")
add_library(dabble_editor_support STATIC ${helpers})
target_link_libraries(dabble_editor_support PUBLIC dabble_test_support dabble::interface PNG::PNG
                      PkgConfig::libzip)
target_compile_definitions(dabble_editor_support PUBLIC DABBLE_PROGRAM="${drive}$<TARGET_FILE:${console_program}>"
                           DABBLE_PLAYER="${drive}$<TARGET_FILE:dabble-player>")

if(NOT MSVC)
  target_compile_options(dabble_test_support PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_options(dabble_editor_support PRIVATE -O0)
endif()

# One program for some suites. Each NAME_test.cpp is a suite, and a test of CTest's.
function(dabble_suites name)
  cmake_parse_arguments(arg "" "" "FILES;LINK" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FILES})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE dabble_test_support ${arg_LINK})
  if(WIN32)
    # It lies beside the editor, to find the same DLLs and players, and has the same manifest.
    target_link_libraries(${name} PRIVATE dabble_windows_resources)
    add_dependencies(${name} dabble-console)
  else()
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  endif()
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    add_test(NAME ${suite} COMMAND ${name} ${suite})
  endforeach()
endfunction()

dabble_suites(core-tests FILES core/*.cpp LINK hwy::hwy)
dabble_suites(editor-tests FILES editor/*_test.cpp app/*_test.cpp fuzz/*_test.cpp
              LINK dabble_editor_support dabble_fuzz_targets dabble::player dabble_sdl)
add_dependencies(editor-tests dabble dabble-player)
target_precompile_headers(editor-tests PRIVATE <QtTest> <QtWidgets>)
target_compile_definitions(editor-tests PRIVATE DABBLE_LUPDATE="${DABBLE_LUPDATE}")

if(LINUX)
  add_library(dabble-faults MODULE faults/fault_shim.cpp)
  target_compile_options(dabble-faults PRIVATE -fno-sanitize=all)
  target_link_options(dabble-faults PRIVATE -fno-sanitize=all)
  add_dependencies(editor-tests dabble-faults)
endif()

if(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
  set_tests_properties(audio_output_test PROPERTIES ENVIRONMENT
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/faults/leaks.txt)
endif()

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  # The sanitizer has an operator new too. It wins, so allocations are not counted in this build.
  target_link_options(core-tests PRIVATE LINKER:--allow-multiple-definition)
  target_sources(editor-tests PRIVATE faults/qt_handoffs.cpp)
  set_source_files_properties(faults/qt_handoffs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -fno-sanitize=thread)
  target_link_options(editor-tests PRIVATE
    LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
    LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi LINKER:--wrap=_ZN7QObject11deleteLaterEv
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()

if(NOT MSVC)
  add_test(NAME too_many_properties
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}
                   ${CMAKE_CURRENT_SOURCE_DIR}/compile/too_many_properties.cpp)
  set_tests_properties(too_many_properties PROPERTIES
                       PASS_REGULAR_EXPRESSION "at most 64 properties")
endif()

add_subdirectory(fuzz)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Each NAME_test.js is a suite of Node's, which exits with 77 if what it needs is missing.
find_program(DABBLE_NODE node)
file(GLOB browser_suites CONFIGURE_DEPENDS browser/*_test.js engines/*_test.js players/*_test.js)
foreach(source IN LISTS browser_suites)
  cmake_path(GET source STEM suite)
  add_test(NAME ${suite} COMMAND ${DABBLE_NODE} ${source})
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT DABBLE=$<TARGET_FILE:dabble>
                       LABELS browser TIMEOUT 600 SKIP_RETURN_CODE 77
                       DISABLED $<NOT:$<BOOL:${DABBLE_NODE}>>)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*)
add_executable(dabble-bench EXCLUDE_FROM_ALL ${benchmarks})
# The linker keeps the first copy of each inline function, and the support's are not optimised.
target_link_libraries(dabble-bench PRIVATE dabble::sim dabble_editor_support)
if(NOT MSVC)
  set_source_files_properties(bench/ripple_bench.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()

# Only the players' build makes the Godot extension. This puts it before the linter too.
file(GLOB extension CONFIGURE_DEPENDS ../app/engines/godot/extension/*.cpp)
add_library(dabble_godot_linted OBJECT EXCLUDE_FROM_ALL ${extension})
dabble_source_target(dabble_godot_linted)
