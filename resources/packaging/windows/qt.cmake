# Qt for Windows, as DLLs, with the copies of PCRE2, FreeType, HarfBuzz, zlib and the image libraries
# that come in its source.

set(qt_options -DQT_UNITY_BUILD=ON -DINPUT_opengl=no -DWARNINGS_ARE_ERRORS=OFF -DQT_GENERATE_SBOM=OFF)
foreach(feature concurrent dbus icu pkg_config printsupport sql ssl vulkan xml zstd)
  list(APPEND qt_options -DFEATURE_${feature}=OFF)
endforeach()

# A cross-build needs moc, rcc and uic of its own version. They are used where they are built.
set(qt_host ${PROJECT_BINARY_DIR}/qt-tools)
ExternalProject_Add(qt-tools SOURCE_DIR ${DABBLE_SOURCES}/qt6-base PREFIX steps BINARY_DIR ${qt_host}
  CMAKE_ARGS ${qt_options} -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=${qt_host}
             -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "-DCMAKE_CXX_FLAGS_RELEASE=-O0 -w"
             -DFEATURE_network=OFF -DFEATURE_testlib=OFF -DFEATURE_xcb=OFF -DFEATURE_glib=OFF
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --target host_tools INSTALL_COMMAND ""
  USES_TERMINAL_BUILD ON LOG_CONFIGURE ON LOG_OUTPUT_ON_FAILURE ON)

set(with_qt ${for_windows} -DQT_HOST_PATH=${qt_host})
# Qt guards its stacks, and this MinGW links the code for that only when told.
foreach(kind EXE MODULE SHARED)
  list(APPEND with_qt -DCMAKE_${kind}_LINKER_FLAGS=-fstack-protector)
endforeach()
# Screen readers need UI Automation, whose headers in Debian 12's MinGW are too old for Qt. The plugins
# that include them look in their own build folders first.
file(GLOB automation ${DABBLE_SOURCES}/mingw-w64/mingw-w64-headers/include/uiautomation*.h)
foreach(plugin windows direct2d)
  file(COPY ${automation} DESTINATION ${PROJECT_BINARY_DIR}/qt6-base/src/plugins/platforms/${plugin})
endforeach()

# Debian's source lacks Wintab's headers, so a pen arrives as a mouse, which is all that Dabble reads.
# MinGW's GCC 12 crashes with stack clash protection. QCustomPlot's header includes PrintSupport.
# MinGW frees a thread's variables before it destroys them, and the stack of PCRE2's compiler is one.
dabble_external(qt6-base DEPENDS qt-tools
  CMAKE_ARGS ${with_qt} ${qt_options} -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DFEATURE_tabletevent=OFF
             -DFEATURE_schannel=OFF -DFEATURE_system_zlib=OFF
             -DFEATURE_stack_clash_protection=OFF -DFEATURE_printsupport=ON
             -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT)
dabble_external(qt6-svg DEPENDS qt6-base CMAKE_ARGS ${with_qt} -DQT_UNITY_BUILD=ON)
dabble_external(qt6-imageformats DEPENDS qt6-base CMAKE_ARGS ${with_qt} -DFEATURE_tiff=OFF)
