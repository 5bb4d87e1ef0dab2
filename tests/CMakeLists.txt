find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(PNG REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(dabble_test_support STATIC ${support})
target_link_libraries(dabble_test_support PUBLIC dabble::commands Qt6::Test rapidcheck)
target_compile_definitions(dabble_test_support PUBLIC DABBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NOT MSVC)
  target_compile_options(dabble_test_support PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# One program for the suites in some folders. Each NAME_test.cpp is a suite, and a test of CTest's.
function(dabble_suites name)
  cmake_parse_arguments(arg "" "" "FOLDERS;LINK" ${ARGN})
  list(TRANSFORM arg_FOLDERS APPEND /*)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE dabble_test_support ${arg_LINK})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    add_test(NAME ${suite} COMMAND ${name} ${suite})
  endforeach()
endfunction()

dabble_suites(core-tests FOLDERS core LINK hwy::hwy)
dabble_suites(editor-tests FOLDERS editor app LINK dabble::interface PNG::PNG PkgConfig::sdl2
              PkgConfig::libzip Qt6::Multimedia)
add_dependencies(editor-tests dabble dabble-player)
target_compile_definitions(editor-tests PRIVATE DABBLE_PROGRAM="$<TARGET_FILE:dabble>"
                           DABBLE_PLAYER="$<TARGET_FILE:dabble-player>")

# Each browser/NAME_test.js is a suite of Node's, which exits with 77 if what it needs is missing.
find_program(DABBLE_NODE node)
file(GLOB browser_suites CONFIGURE_DEPENDS browser/*_test.js)
foreach(source IN LISTS browser_suites)
  cmake_path(GET source STEM suite)
  add_test(NAME ${suite} COMMAND ${DABBLE_NODE} ${source})
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT DABBLE=$<TARGET_FILE:dabble>
                       SKIP_RETURN_CODE 77 DISABLED $<NOT:$<BOOL:${DABBLE_NODE}>>)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*)
add_executable(dabble-bench ${benchmarks} support/sound_server.cpp)
target_link_libraries(dabble-bench PRIVATE dabble::formats dabble::preview)
target_compile_definitions(dabble-bench PRIVATE DABBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
  set_source_files_properties(bench/ripple_bench.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()
if(DABBLE_FUZZ)
add_subdirectory(fuzz)
endif()
