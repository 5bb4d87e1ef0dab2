# The C library as WebAssembly, and the web player. `./dev web` builds them with Emscripten.

# An empty game is to stay under 1 MB zipped, so what is seldom run is compiled for size.
foreach(target model bundle core host api)
  target_compile_options(dabble_${target} PRIVATE -Oz)
endforeach()
foreach(target sim lua box2d)
  target_compile_options(dabble_${target} PRIVATE -Os)
endforeach()
# WebKit cannot interpret a function that has SIMD in it, and stops to compile each as it is first
# called. With SIMD in these too, a game took it seconds to load.
foreach(target model bundle box2d lua sim core host api)
  target_compile_options(dabble_${target} PRIVATE -mno-simd128)
endforeach()

enable_language(C)
dabble_find_source(libdeflate
  URL https://github.com/ebiggers/libdeflate/archive/refs/tags/v1.14.tar.gz
  SHA256 89e7df898c37c3427b0f39aadcf733731321a278771d20fc553f92da8d4808ac)
add_library(dabble_deflate STATIC ${libdeflate_folder}/lib/deflate_decompress.c
            ${libdeflate_folder}/lib/crc32.c ${libdeflate_folder}/lib/utils.c)
target_include_directories(dabble_deflate SYSTEM PUBLIC ${libdeflate_folder})
set_target_properties(dabble_deflate PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/bundle/inflate.cpp
                            TARGET_DIRECTORY dabble_bundle PROPERTIES HEADER_FILE_ONLY ON)

add_executable(runtime inflate.cpp player_calls.cpp)
target_link_libraries(runtime PRIVATE -Wl,--whole-archive dabble::api -Wl,--no-whole-archive
                      dabble_deflate)
dabble_source_target(runtime)
target_link_options(runtime PRIVATE -Os -msimd128 -fwasm-exceptions --no-entry
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=dabbleRuntime -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

find_program(DABBLE_ESBUILD esbuild REQUIRED)
# One plain script, since a page that is opened from disk may not import modules.
file(GLOB scripts CONFIGURE_DEPENDS library.js page/*.js)
add_custom_command(OUTPUT player.js DEPENDS ${scripts}
  COMMAND ${DABBLE_ESBUILD} main.js --bundle --target=es2020 --log-level=warning
          --outfile=${CMAKE_CURRENT_BINARY_DIR}/player.js
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page VERBATIM)
find_program(DABBLE_ZOPFLI zopfli REQUIRED)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/bin/runtime.wasm.gz DEPENDS runtime
  COMMAND ${DABBLE_ZOPFLI} ${PROJECT_BINARY_DIR}/bin/runtime.wasm VERBATIM)
add_custom_target(page ALL DEPENDS player.js ${PROJECT_BINARY_DIR}/bin/runtime.wasm.gz)

# Debian's notice for Emscripten is mostly about tests and tools. A game holds only its own code and
# its system libraries, under the MIT licence or under LLVM's, which asks for no notice.
file(READ /usr/share/doc/emscripten/copyright debian)
string(REGEX MATCHALL "\n\n(Files:\n (\\*|system/lib/libunwind/\\*)|License: Expat)\n([^\n]+\n)+" parts "${debian}")
list(JOIN parts "" parts)
file(CONFIGURE OUTPUT emscripten_notice.txt CONTENT "@parts@" @ONLY)
dabble_write_licences(licences.txt libdeflate ${libdeflate_folder}/COPYING
                      Emscripten ${CMAKE_CURRENT_BINARY_DIR}/emscripten_notice.txt
                      musl /usr/share/emscripten/system/lib/libc/musl/COPYRIGHT)

install(FILES page/index.html ${CMAKE_CURRENT_BINARY_DIR}/player.js
              ${PROJECT_BINARY_DIR}/licences.txt ${PROJECT_BINARY_DIR}/bin/runtime.js
              ${PROJECT_BINARY_DIR}/bin/runtime.wasm.gz
        DESTINATION share/dabble/web)
