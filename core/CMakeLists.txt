# Writes a header that includes every header of some folders, so that a new component or system needs
# no line to include it.
function(dabble_include_all header)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE patterns)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  list(TRANSFORM found REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN found "" includes)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/core/${header}
       CONTENT "#pragma once\n\n${includes}")
endfunction()

dabble_include_all(model/all_components.h model/components)
dabble_include_all(sim/all_systems.h sim/animation sim/creatures sim/liquids sim/movement sim/player
                   sim/rhythm)

dabble_library(model FOLDERS model PUBLIC nlohmann_json::nlohmann_json)
include(box2d.cmake)
include(lua.cmake)
dabble_library(sim FOLDERS sim PUBLIC dabble::model PRIVATE dabble_box2d dabble_lua)
dabble_library(effects FOLDERS effects PUBLIC dabble::sim PRIVATE hwy::hwy)
dabble_library(render FOLDERS render PUBLIC dabble::effects PRIVATE hwy::hwy Threads::Threads)
dabble_library(audio FOLDERS audio PUBLIC dabble::model PRIVATE hwy::hwy)
dabble_library(bundle FOLDERS bundle PUBLIC dabble::model PRIVATE ZLIB::ZLIB)
dabble_library(core FOLDERS game PUBLIC dabble::render dabble::audio dabble::bundle)
dabble_library(host FOLDERS host PUBLIC dabble::core)
dabble_library(api FOLDERS api PUBLIC dabble::host PRIVATE hwy::hwy)
if(TARGET dabble_sdl)
  dabble_library(devices FOLDERS devices PUBLIC dabble::host PRIVATE dabble_sdl)
  # The macros of windows.h must not reach other files.
  set_source_files_properties(devices/standard_streams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

target_include_directories(dabble_model PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)

# The headers need these in a game's own code too.
target_compile_features(dabble_model INTERFACE cxx_std_20)
target_compile_options(dabble_model INTERFACE
                       "$<IF:$<CXX_COMPILER_ID:MSVC>,/Zc:preprocessor,-ffp-contract=off>")

if(NOT MSVC AND NOT EMSCRIPTEN)
  # Only the loops over pixels, particles and samples gain from -O3.
  foreach(target model box2d lua sim bundle core host api)
    target_compile_options(dabble_${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  endforeach()
endif()

# The editor and the player need no C interface.
set_target_properties(dabble_api PROPERTIES EXCLUDE_FROM_ALL ON)

# Highway compiles each of these once for every target, by having the file include itself.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernels.cpp blit.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Processors with SSSE3 and no SSE4 are too rare to be worth a fifth of that time.
target_compile_definitions(dabble_effects PUBLIC HWY_DISABLED_TARGETS=HWY_SSSE3)
target_compile_definitions(dabble_audio PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)
# Templates that gain nothing from more, and would take minutes.
set_source_files_properties(model/schema/schema_roots.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-Og>)
