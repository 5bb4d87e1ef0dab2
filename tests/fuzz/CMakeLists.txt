option(DABBLE_FUZZ "Link the fuzzer with libFuzzer, which needs Clang" OFF)

add_library(dabble_fuzz_targets STATIC call_sequences.cpp packed_files.cpp seeds.cpp targets.cpp)
target_link_libraries(dabble_fuzz_targets PUBLIC dabble_editor_support)

# Every build of the tests compiles and lints the hooks, though only one can link them.
add_library(dabble_fuzz_hooks OBJECT libfuzzer_hooks.cpp)
target_link_libraries(dabble_fuzz_hooks PRIVATE dabble_fuzz_targets)
if(NOT MSVC)
  target_compile_options(dabble_fuzz_targets PRIVATE -O0)
endif()

if(DABBLE_FUZZ)
  add_executable(dabble-fuzz $<TARGET_OBJECTS:dabble_fuzz_hooks>)
  target_link_libraries(dabble-fuzz PRIVATE dabble_fuzz_targets)
  target_link_options(dabble-fuzz PRIVATE -fsanitize=fuzzer)
  foreach(target model lua sim bundle api formats)
    target_compile_options(dabble_${target} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  # Its templates parse nothing, and would take minutes.
  set_property(SOURCE ../../core/model/schema/schema_roots.cpp TARGET_DIRECTORY dabble_model APPEND
               PROPERTY COMPILE_OPTIONS -O0 -fno-sanitize=fuzzer-no-link,undefined)
endif()
