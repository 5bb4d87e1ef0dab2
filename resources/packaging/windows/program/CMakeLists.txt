# The editor's icon, version and manifest.
enable_language(RC)
find_program(DABBLE_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(DABBLE_ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/dabble.svg)
foreach(size 16 20 24 32 40 48 64 256)
  list(APPEND drawings COMMAND ${DABBLE_RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${drawing})
  list(APPEND pictures ${size}.png)
endforeach()
# The largest stays a PNG, as Windows expects.
list(TRANSFORM pictures PREPEND --raw= AT -1)
add_custom_command(OUTPUT dabble.ico ${drawings} COMMAND ${DABBLE_ICOTOOL} -c -o dabble.ico ${pictures}
                   DEPENDS ${drawing} VERBATIM)

configure_file(dabble.rc.in dabble.rc @ONLY)
add_library(dabble_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/dabble.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/dabble.rc PROPERTIES OBJECT_DEPENDS
  "${CMAKE_CURRENT_BINARY_DIR}/dabble.ico;${CMAKE_CURRENT_SOURCE_DIR}/dabble.manifest")
# The options of the C++ compiler mean nothing to the compiler of resources.
set_target_properties(dabble_windows_resources PROPERTIES COMPILE_OPTIONS "" AUTOMOC OFF)
