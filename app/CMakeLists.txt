if(NOT MSVC)
  add_compile_options($<$<CONFIG:Release>:-Og>)
endif()

dabble_library(commands FOLDERS commands PUBLIC dabble::formats dabble::preview)
target_compile_definitions(dabble_commands PUBLIC DABBLE_VERSION="${PROJECT_VERSION}")

add_executable(dabble editor_main.cpp)
target_link_libraries(dabble PRIVATE dabble::commands dabble::interface)
dabble_source_target(dabble)
