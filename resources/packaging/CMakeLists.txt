# What `cmake --install` installs, and the Debian package of it.

include(CMakePackageConfigHelpers)

install(TARGETS dabble_model dabble_box2d dabble_lua dabble_sim dabble_effects dabble_render dabble_audio
                dabble_bundle dabble_core EXPORT dabble-targets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core ${PROJECT_BINARY_DIR}/generated/core
        DESTINATION include/dabble FILES_MATCHING PATTERN *.h PATTERN host EXCLUDE
        PATTERN devices EXCLUDE)
install(EXPORT dabble-targets NAMESPACE dabble:: DESTINATION lib/cmake/dabble)
write_basic_package_version_file(dabble-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES dabble-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/dabble-config-version.cmake
        DESTINATION lib/cmake/dabble)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/app/example DESTINATION share/doc/dabble/app)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ ${DABBLE_BOX2D_LICENCE} box2d_licence)
file(READ ${DABBLE_LUA_LICENCE} lua_licence)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${licence}
The program `dabble` links QCustomPlot, QScintilla and libimagequant, so as a whole it is under
the GNU GPL, version 3: see /usr/share/common-licenses/GPL-3. The core and the players link none of
them.

The core, and so every program, holds Box2D:

${box2d_licence}
It also holds Lua:

${lua_licence}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${PROJECT_SOURCE_DIR}/LICENSE
              ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION share/doc/dabble)

if(NOT DABBLE_EDITOR)
  return()
endif()

# Help › Manual finds the manual in the build folder as it does in a package.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/dabble)
foreach(name README.md CHANGELOG.md docs)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/share/doc/dabble/${name}
       RESULT ignored SYMBOLIC)
endforeach()

install(TARGETS dabble dabble-player)
# What `./dev players` has built
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/dabble DESTINATION share OPTIONAL)
install(FILES ${PROJECT_BINARY_DIR}/lib/libdabble.so DESTINATION lib OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/core/api/dabble.h DESTINATION include)
install(DIRECTORY ../samples DESTINATION share/dabble)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/dabble)
install(FILES dabble.desktop DESTINATION share/applications)
install(FILES dabble.xml DESTINATION share/mime/packages)
install(FILES ../icons/dabble.svg DESTINATION share/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME dabble)
set(CPACK_PACKAGE_CONTACT "The Dabble authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level and effects editor for 2D games")
set(CPACK_PACKAGE_DESCRIPTION "The game is always running: change a number, a tile or a picture, and the
next frame shows it. This package has the editor, the players for Linux, Windows
and the web, the adapters for Godot, LÖVE and Phaser, the C library, the
samples, and the C++ core with its CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the programs' libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core, hicolor-icon-theme, \
shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-ipaexfont-gothic, xdg-utils, \
libhwy-dev, zlib1g-dev, nlohmann-json3-dev")
include(CPack)
