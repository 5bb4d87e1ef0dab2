# The desktop player that exports ship, and what it shares with the native libraries.

if(WIN32)
  set(system windows)
  set(system_notices zlib /usr/share/doc/libz-mingw-w64-dev/copyright
                     MinGW-w64 /usr/share/doc/mingw-w64-common/copyright)
else()
  set(system linux)
  set(system_notices zlib /usr/share/doc/zlib1g-dev/copyright)
endif()

# A program with a game in it is to stay under 4 MB, so what is seldom run is compiled for size.
set_source_files_properties(core/model/schema/schema_roots.cpp TARGET_DIRECTORY dabble_model
                            PROPERTIES COMPILE_OPTIONS -Oz)
foreach(target model core bundle host devices)
  target_compile_options(dabble_${target} PRIVATE -Oz)
endforeach()
foreach(target sim render effects audio box2d lua)
  target_compile_options(dabble_${target} PRIVATE -O2 -fno-inline-functions -fno-align-functions -fno-align-jumps
                         -fno-align-labels -fno-reorder-blocks-and-partition
                         --param=max-inline-insns-single=16 -fno-tree-vectorize)
endforeach()
file(GLOB_RECURSE kernels core/*_kernels.cpp core/blit.cpp)
set_source_files_properties(${kernels} TARGET_DIRECTORY dabble_render PROPERTIES COMPILE_OPTIONS
  "-O3;-finline-functions;-ftree-vectorize;--param=max-inline-insns-single=200;-fno-lto")
set_source_files_properties(core/effects/particles/collisions.cpp core/effects/particles/wall_grid.cpp
  TARGET_DIRECTORY dabble_effects PROPERTIES COMPILE_OPTIONS
  "-O3;-finline-functions;--param=max-inline-insns-single=200")

# Links a program or a library so that it needs only what every system has.
function(dabble_link_standalone target)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc -s LINKER:--gc-sections)
  if(WIN32)
    target_link_options(${target} PRIVATE -static LINKER:--no-insert-timestamp)
  elseif(LINUX AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set(shim ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/old_glibc.c)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shim})
    file(STRINGS ${shim} names REGEX "^(FORWARD(_C23)?[(]|HIDDEN .* __wrap_)")
    list(TRANSFORM names REPLACE "^FORWARD_C23[(]" "FORWARD(__isoc23_")
    list(TRANSFORM names REPLACE "^(FORWARD[(]|HIDDEN [a-z]+ __wrap_)([a-z0-9_]+).*" "LINKER:--wrap=\\2")
    target_sources(${target} PRIVATE ${shim})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    # An old glibc has the functions for threads and for loading in libraries of their own.
    target_link_options(${target} PRIVATE ${names}
      LINKER:--push-state,--no-as-needed,-l:libpthread.so.0,-l:libdl.so.2,--pop-state)
  endif()
endfunction()

add_subdirectory(app/player)
target_compile_options(dabble_player PRIVATE -Os)
dabble_link_standalone(dabble-player)
if(LINUX)
  # The relocations of a position-independent program would take 220 KB.
  target_link_options(dabble-player PRIVATE -no-pie)
endif()
target_sources(dabble-player PRIVATE ${CMAKE_CURRENT_LIST_DIR}/left_out.c)
target_compile_definitions(dabble-player PRIVATE DABBLE_IS_PROGRAM)
dabble_write_licences(player-licences.txt SDL ${libsdl2_folder}/LICENSE.txt ${system_notices})
install(PROGRAMS $<TARGET_FILE:dabble-player> DESTINATION share/dabble/${system}
        RENAME player${CMAKE_EXECUTABLE_SUFFIX})
install(FILES ${PROJECT_BINARY_DIR}/player-licences.txt DESTINATION share/dabble/${system}
        RENAME licences.txt)
