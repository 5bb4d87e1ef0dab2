# The superbuild of the editor for Windows: Qt and the other libraries from source, and then Dabble,
# all with MinGW. `./dev package windows` runs it. A run that is stopped goes on where it was.
cmake_minimum_required(VERSION 3.25)
project(DabbleForWindows LANGUAGES NONE)
include(ExternalProject)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
set(DABBLE_SOURCES ${root}build/sources/trixie CACHE PATH
    "A folder with the source of each library, in a subfolder named as Debian names the package")
option(DABBLE_TESTS "Build the tests too, which run under Wine" OFF)
set(prefix ${PROJECT_BINARY_DIR}/prefix)
set(for_windows --toolchain ${root}resources/packaging/mingw.cmake -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_FIND_ROOT_PATH=${prefix} -DCMAKE_PREFIX_PATH=${prefix})

# Configures, builds and installs the CMake project in the source folder `name`, or in SOURCE_DIR.
# The other arguments are ExternalProject's.
function(dabble_external name)
  cmake_parse_arguments(arg "" SOURCE_DIR "" SOURCE_DIR ${DABBLE_SOURCES}/${name} ${ARGN})
  ExternalProject_Add(${name} SOURCE_DIR ${arg_SOURCE_DIR} PREFIX steps
    BINARY_DIR ${PROJECT_BINARY_DIR}/${name} USES_TERMINAL_BUILD ON LOG_CONFIGURE ON LOG_INSTALL ON
    LOG_OUTPUT_ON_FAILURE ON ${arg_UNPARSED_ARGUMENTS})
endfunction()

include(qt.cmake)
include(libraries.cmake)

# The players are not built here. They are those of `./dev players`, which every system's editor ships.
dabble_external(dabble SOURCE_DIR ${root} DEPENDS qt6-svg qt6-imageformats ${libraries} BUILD_ALWAYS ON
  CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env PKG_CONFIG_LIBDIR=${prefix}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig
    ${CMAKE_COMMAND} -G ${CMAKE_GENERATOR} -S ${root} ${with_qt} -DCMAKE_UNITY_BUILD=ON
    -DPKG_CONFIG_USE_CMAKE_PREFIX_PATH=ON -DDABBLE_TESTS=${DABBLE_TESTS}
  BUILD_COMMAND ${CMAKE_COMMAND} --build .
  INSTALL_COMMAND ${CMAKE_COMMAND} -E true) # An empty argument would not get through the function.
