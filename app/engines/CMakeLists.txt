# Lays out share/dabble/engines/ENGINE for the exports: `adapter` is the folder that goes into a
# game, `starter` is the project for an empty folder, and `sample` is the manual's small game.

set(engines share/dabble/engines)

function(dabble_install_engine engine)
  install(DIRECTORY ${engine}/starter ${engine}/sample DESTINATION ${engines}/${engine})
endfunction()

if(EMSCRIPTEN)
  file(GLOB scripts CONFIGURE_DEPENDS phaser/adapter/*.js ../web/library.js)
  add_custom_command(OUTPUT dabble.js DEPENDS ${scripts}
    COMMAND ${DABBLE_ESBUILD} index.js --bundle --format=esm --target=es2020 --log-level=warning
            --external:phaser --external:./runtime.js --outfile=${CMAKE_CURRENT_BINARY_DIR}/dabble.js
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/phaser/adapter VERBATIM)
  add_custom_command(OUTPUT runtime.js DEPENDS runtime
    COMMAND ${CMAKE_COMMAND} -E cat $<TARGET_FILE:runtime> ${CMAKE_CURRENT_BINARY_DIR}/export.js
            > runtime.js)
  file(CONFIGURE OUTPUT export.js CONTENT "\nexport default dabbleRuntime;\n")
  add_custom_target(phaser ALL DEPENDS dabble.js runtime.js)
  dabble_install_engine(phaser)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dabble.js ${CMAKE_CURRENT_BINARY_DIR}/runtime.js
                ${PROJECT_BINARY_DIR}/bin/runtime.wasm ${PROJECT_BINARY_DIR}/licences.txt
                phaser/dabble.d.ts
          DESTINATION ${engines}/phaser/adapter)
  return()
endif()

# A shared library that needs only the system's, and exports only the names that match `pattern`.
function(dabble_shared_library target pattern)
  add_library(${target} SHARED ${ARGN})
  dabble_source_target(${target})
  dabble_link_standalone(${target})
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "")
  else()
    file(CONFIGURE OUTPUT ${target}.map CONTENT "{ global: ${pattern}; local: *; };\n")
    target_link_options(${target} PRIVATE LINKER:--no-undefined
                        LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
  endif()
endfunction()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
dabble_shared_library(dabble "dabble_*" ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(dabble PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,dabble_api>)
dabble_shared_library(dabble_godot dabble_godot_init godot/extension/extension.cpp
                      godot/extension/variants.cpp)
target_link_libraries(dabble_godot PRIVATE dabble::api)

set(licences licences-${system}.txt)
dabble_write_licences(${licences} ${system_notices})

install(TARGETS dabble RUNTIME DESTINATION lib LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
install(FILES ${PROJECT_SOURCE_DIR}/core/api/dabble.h DESTINATION include)
foreach(engine godot love)
  dabble_install_engine(${engine})
  install(DIRECTORY ${engine}/adapter DESTINATION ${engines}/${engine})
  install(FILES ${PROJECT_BINARY_DIR}/${licences} DESTINATION ${engines}/${engine}/adapter)
endforeach()
install(FILES $<TARGET_FILE:dabble_godot> DESTINATION ${engines}/godot/adapter)
install(FILES $<TARGET_FILE:dabble> ${PROJECT_SOURCE_DIR}/core/api/dabble.h
        DESTINATION ${engines}/love/adapter)
