# Every dabble_LANGUAGE.ts here is built into the editor.
file(GLOB languages CONFIGURE_DEPENDS dabble_*.ts)
if(languages)
  qt_add_translation(compiled ${languages})
  add_library(dabble_translations STATIC)
  target_link_libraries(dabble_translations PRIVATE Qt6::Core)
  qt_add_resources(dabble_translations translations PREFIX /translations
                   BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
  target_link_libraries(dabble_preview PRIVATE dabble_translations)
endif()

# Brings those files up to date, and writes dabble.ts in the build folder to start a new one from.
add_custom_target(update_translations
  COMMAND dabble reference --strings -o schema_strings.cpp
  COMMAND Qt6::lupdate -extensions cpp,h -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
          ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/editor
          schema_strings.cpp -ts dabble.ts ${languages}
  VERBATIM)
