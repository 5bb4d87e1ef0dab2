if(NOT MSVC)
  add_compile_options($<$<CONFIG:Release>:-Og>)
endif()

dabble_library(commands FOLDERS commands PUBLIC dabble::formats dabble::preview)
target_compile_definitions(dabble_commands PUBLIC DABBLE_VERSION="${PROJECT_VERSION}")

function(dabble_editor_program name)
  add_executable(${name} ${ARGN} editor_main.cpp)
  target_link_libraries(${name} PRIVATE dabble::commands dabble::interface)
  dabble_source_target(${name})
endfunction()

dabble_editor_program(dabble WIN32)

if(WIN32)
  # A shell waits only for a console program, and prefers NAME.com to NAME.exe. So `dabble` in a shell
  # is this second copy, and a double click on the first opens no console.
  dabble_editor_program(dabble-console)
  set_target_properties(dabble-console PROPERTIES OUTPUT_NAME dabble SUFFIX .com)
  add_subdirectory(../resources/packaging/windows/program program)
  target_link_libraries(dabble PRIVATE dabble_windows_resources)
  target_link_libraries(dabble-console PRIVATE dabble_windows_resources)
endif()
