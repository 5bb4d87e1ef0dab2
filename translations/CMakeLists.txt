# Qt's tools for translations serve any Qt 6, so a cross-build uses those of the machine that builds.
foreach(tool lrelease lupdate)
  string(TOUPPER ${tool} name)
  find_program(DABBLE_${name} NAMES ${tool} ${tool}-qt6 ${tool}6 NAMES_PER_DIR
               HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin REQUIRED)
endforeach()

# Every dabble_LANGUAGE.ts here is built into the editor.
file(GLOB languages CONFIGURE_DEPENDS dabble_*.ts)
if(languages)
  foreach(source IN LISTS languages)
    cmake_path(GET source STEM name)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${name}.qm COMMAND ${DABBLE_LRELEASE} -silent ${source} -qm ${name}.qm
                       DEPENDS ${source} VERBATIM)
  endforeach()
  add_library(dabble_translations STATIC)
  target_link_libraries(dabble_translations PRIVATE Qt6::Core)
  qt_add_resources(dabble_translations translations PREFIX /translations
                   BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
  target_link_libraries(dabble_preview PRIVATE dabble_translations)
endif()

# Brings those files up to date, and writes dabble.ts in the build folder to start a new one from.
add_custom_target(update_translations
  COMMAND dabble reference --strings -o schema_strings.cpp
  COMMAND ${DABBLE_LUPDATE} -extensions cpp,h -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
          ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/editor
          schema_strings.cpp -ts dabble.ts ${languages}
  VERBATIM)
