# SDL for the player that ships, compiled in. It loads the system's display and sound libraries as it
# starts, and does without those that are missing.

enable_language(C)
dabble_find_source(libsdl2
  URL https://github.com/libsdl-org/SDL/releases/download/release-2.26.5/SDL2-2.26.5.tar.gz
  SHA256 ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7)

block()
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_UNITY_BUILD OFF)
  # These leave out the code for pixel formats that the player never uses, and the table through which
  # another SDL could be swapped in, which would keep every function in the program.
  set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG -w -DSDL_dynapi_h_")
  foreach(part YUV RLE BLIT_0 BLIT_1 BLIT_N)
    string(APPEND CMAKE_C_FLAGS_RELEASE " -DSDL_HAVE_${part}=0")
  endforeach()
  foreach(part SHARED TEST HAPTIC POWER SENSOR MISC VULKAN KMSDRM RPI VIVANTE IBUS OPENGLES OSS JACK ESD
          ARTS NAS SNDIO LIBSAMPLERATE WAYLAND_QT_TOUCH RPATH)
    set(SDL_${part} OFF CACHE BOOL "" FORCE)
  endforeach()
  # Windows.Gaming.Input needs more than MinGW and Wine have. XInput serves the same gamepads.
  set(HAVE_WINDOWS_GAMING_INPUT_H OFF CACHE BOOL "" FORCE)
  # These came with glibc 2.38, and SDL has its own.
  set(HAVE_STRLCPY OFF CACHE BOOL "" FORCE)
  set(HAVE_STRLCAT OFF CACHE BOOL "" FORCE)
  if(WIN32)
    # Direct3D 9 and 11 are always there, so the software renderer need not be fast.
    string(APPEND CMAKE_C_FLAGS_RELEASE " -DSDL_HAVE_BLIT_AUTO=0 -DSDL_HAVE_BLIT_A=0")
    set(SDL_OPENGL OFF CACHE BOOL "" FORCE)
    set(HAVE_D3D12_H OFF CACHE BOOL "" FORCE)
  else()
    # No exception passes through SDL.
    string(APPEND CMAKE_C_FLAGS_RELEASE " -fno-asynchronous-unwind-tables")
  endif()
  add_subdirectory(${libsdl2_folder} sdl EXCLUDE_FROM_ALL SYSTEM)
endblock()

add_library(dabble_sdl INTERFACE)
target_link_libraries(dabble_sdl INTERFACE SDL2::SDL2-static)
