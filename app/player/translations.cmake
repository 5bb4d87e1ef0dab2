# The player has no Qt, so the contexts that it shows are copied from the translation files into
# translations.inc, as one `Translation` of language.cpp a line.

function(dabble_write_player_translations)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/dabble_*.ts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    string(REGEX REPLACE ".*dabble_(.*)[.]ts" "\\1" language ${file})
    file(READ ${file} xml)
    foreach(context core game player)
      string(FIND "${xml}" "<name>${context}</name>" start)
      string(SUBSTRING "${xml}" ${start} -1 messages)
      string(FIND "${messages}" "</context>" length)
      string(SUBSTRING "${messages}" 0 ${length} messages)
      string(REGEX REPLACE "<name>[^<]*</name>" "" messages "${messages}")
      string(REGEX REPLACE
             "<message>[^<]*<source>([^<]*)</source>[^<]*<translation[^>]*>([^<]*)</translation>[^<]*</message>"
             "{\"${language}\", \"${context}\", R\"~(\\1)~\", R\"~(\\2)~\"}," messages "${messages}")
      string(APPEND lines "${messages}")
    endforeach()
  endforeach()
  string(REPLACE "&lt;" "<" lines "${lines}")
  string(REPLACE "&gt;" ">" lines "${lines}")
  string(REPLACE "&quot;" "\"" lines "${lines}")
  string(REPLACE "&apos;" "'" lines "${lines}")
  string(REPLACE "&amp;" "&" lines "${lines}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/app/player/translations.inc
       CONTENT "@lines@" @ONLY)
endfunction()

dabble_write_player_translations()
