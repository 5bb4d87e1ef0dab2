# The web player, which `./dev web` builds with Emscripten.

# The model only reads the bundle, so it stays small.
target_compile_options(dabble_model PRIVATE -Oz)
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/bundle/bundle.cpp
                            TARGET_DIRECTORY dabble_bundle PROPERTIES HEADER_FILE_ONLY ON)

add_executable(runtime web_main.cpp controls.cpp)
target_link_libraries(runtime PRIVATE dabble::core)
dabble_source_target(runtime)
target_link_options(runtime PRIVATE -O2 -msimd128 -fwasm-exceptions --no-entry
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=dabbleRuntime -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_RUNTIME_METHODS=ccall)

# One plain script, since a page that is opened from disk may not import modules.
find_program(DABBLE_ESBUILD esbuild REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS page/*.js)
add_custom_command(OUTPUT player.js DEPENDS ${scripts}
  COMMAND ${DABBLE_ESBUILD} main.js --bundle --target=es2020 --log-level=warning
          --outfile=${CMAKE_CURRENT_BINARY_DIR}/player.js
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page VERBATIM)
add_custom_target(page ALL DEPENDS player.js)

# A game that ships the player must ship these notices.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
string(PREPEND notices "==== Dabble's player\n\n")
file(READ ${DABBLE_BOX2D_LICENCE} notice)
string(APPEND notices "\n==== Box2D\n\n${notice}")
foreach(file doc/nlohmann-json3-dev/copyright doc/libhwy-dev/copyright
        doc/emscripten/copyright common-licenses/Apache-2.0)
  file(READ /usr/share/${file} notice)
  string(APPEND notices "\n==== ${file}\n\n${notice}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/licences.txt "${notices}")

install(FILES page/index.html ${CMAKE_CURRENT_BINARY_DIR}/player.js
              ${CMAKE_CURRENT_BINARY_DIR}/licences.txt ${PROJECT_BINARY_DIR}/bin/runtime.js
              ${PROJECT_BINARY_DIR}/bin/runtime.wasm
        DESTINATION share/dabble/web)
