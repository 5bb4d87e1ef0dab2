# The other libraries. Those that the editor calls directly are DLLs, and hold what they use.

set(shared ${for_windows} -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF)
set(static ${for_windows} -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF)

dabble_external(highway CMAKE_ARGS ${static} -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF
                -DHWY_ENABLE_TESTS=OFF)
dabble_external(nlohmann-json3 CMAKE_ARGS ${static} -DJSON_BuildTests=OFF)
# Windows.Gaming.Input needs more than MinGW and Wine have. XInput serves the same gamepads.
dabble_external(libsdl2 CMAKE_ARGS ${shared} -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_VULKAN=OFF
                -DSDL_OPENGLES=OFF -DHAVE_WINDOWS_GAMING_INPUT_H=OFF -DHAVE_D3D12_H=OFF)
dabble_external(libzstd SOURCE_SUBDIR build/cmake CMAKE_ARGS ${shared} -DZSTD_BUILD_PROGRAMS=OFF
                -DZSTD_BUILD_STATIC=OFF -DZSTD_BUILD_COMPRESSION=OFF -DZSTD_BUILD_DICTBUILDER=OFF
                -DZSTD_LEGACY_SUPPORT=OFF)
set(zip_options -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_OSSFUZZ=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF)
foreach(part GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 LZMA ZSTD)
  list(APPEND zip_options -DENABLE_${part}=OFF)
endforeach()
dabble_external(libzip CMAKE_ARGS ${shared} ${zip_options})
dabble_external(freetype CMAKE_ARGS ${shared} -DFT_DISABLE_BROTLI=ON -DFT_DISABLE_BZIP2=ON
                -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_PNG=ON)

dabble_external(libogg CMAKE_ARGS ${static} -DINSTALL_DOCS=OFF)
dabble_external(libvorbis DEPENDS libogg CMAKE_ARGS ${static})
dabble_external(flac DEPENDS libogg CMAKE_ARGS ${static} -DBUILD_CXXLIBS=OFF -DBUILD_PROGRAMS=OFF
                -DBUILD_EXAMPLES=OFF -DBUILD_DOCS=OFF -DINSTALL_MANPAGES=OFF -DENABLE_MULTITHREADING=OFF
                -DWITH_FORTIFY_SOURCE=OFF -DWITH_STACK_PROTECTOR=OFF)
dabble_external(opus CMAKE_ARGS ${static} -DOPUS_STACK_PROTECTOR=OFF -DOPUS_FORTIFY_SOURCE=OFF
                -DOPUS_DISABLE_INTRINSICS=ON)
dabble_external(mpg123 SOURCE_SUBDIR ports/cmake CMAKE_ARGS ${static} -DBUILD_LIBOUT123=OFF)
# libsndfile reads MP3 only if it could also write it.
dabble_external(lame
  CONFIGURE_COMMAND <SOURCE_DIR>/configure --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix
                    --prefix=${prefix} --disable-shared --disable-frontend --disable-decoder
  BUILD_COMMAND make -C libmp3lame INSTALL_COMMAND make -C libmp3lame install COMMAND make -C include install)
dabble_external(libsndfile DEPENDS libvorbis flac opus mpg123 lame
                CMAKE_ARGS ${shared} -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF -DENABLE_CPACK=OFF
                           -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_C_STANDARD_LIBRARIES=-lshlwapi)
dabble_external(libsamplerate CMAKE_ARGS ${shared} -DLIBSAMPLERATE_EXAMPLES=OFF)

dabble_external(plain-libraries SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/plain-libraries DEPENDS qt6-base
                CMAKE_ARGS ${with_qt} -DDABBLE_SOURCES=${DABBLE_SOURCES})

set(libraries highway nlohmann-json3 libsdl2 libzstd libzip freetype libsndfile libsamplerate plain-libraries)
if(DABBLE_TESTS)
  dabble_external(libpng1.6 CMAKE_ARGS ${static} -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF)
  dabble_external(rapidcheck CMAKE_ARGS ${static} -DCMAKE_CXX_FLAGS_RELEASE=-O1)
  list(APPEND libraries libpng1.6 rapidcheck)
endif()
