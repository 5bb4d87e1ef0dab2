# The libraries that come with no CMake build for a static library. Each is installed under the name
# by which the editor finds Debian's.
cmake_minimum_required(VERSION 3.25)
project(PlainLibraries LANGUAGES C CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
add_compile_options(-w)

function(plain_library name)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  install(TARGETS ${name} EXPORT ${name})
endfunction()

set(gif ${DABBLE_SOURCES}/giflib)
plain_library(gif ${gif}/[de]gif_lib.c ${gif}/gif_err.c ${gif}/gif_hash.c ${gif}/gifalloc.c
              ${gif}/openbsd-reallocarray.c)
install(FILES ${gif}/gif_lib.h TYPE INCLUDE)

set(zopfli ${DABBLE_SOURCES}/zopfli/src/zopfli)
plain_library(zopfli ${zopfli}/*.c)
set_source_files_properties(${zopfli}/zopfli_bin.c PROPERTIES HEADER_FILE_ONLY ON)
install(FILES ${zopfli}/zopfli.h DESTINATION include/zopfli)

set(imagequant ${DABBLE_SOURCES}/libimagequant)
plain_library(imagequant ${imagequant}/*.c)
set_source_files_properties(${imagequant}/example.c PROPERTIES HEADER_FILE_ONLY ON)
install(FILES ${imagequant}/libimagequant.h TYPE INCLUDE)
file(CONFIGURE OUTPUT imagequant.pc CONTENT "Name: imagequant\nDescription:\nVersion: 2
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -limagequant\nCflags: -I${CMAKE_INSTALL_PREFIX}/include\n")
install(FILES ${PROJECT_BINARY_DIR}/imagequant.pc DESTINATION lib/pkgconfig)

set(CMAKE_AUTOMOC ON)
set(plot ${DABBLE_SOURCES}/qcustomplot)
plain_library(QCustomPlotQt6 ${plot}/qcustomplot.*)
target_include_directories(QCustomPlotQt6 PUBLIC $<INSTALL_INTERFACE:include>)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)
target_compile_options(QCustomPlotQt6 PRIVATE -O1)
install(FILES ${plot}/qcustomplot.h TYPE INCLUDE)
install(EXPORT QCustomPlotQt6 NAMESPACE QCustomPlotQt6:: FILE QCustomPlotQt6Config.cmake
        DESTINATION lib/cmake/QCustomPlotQt6)

# Of QScintilla's 120 languages, only Lua is compiled.
set(qsci ${DABBLE_SOURCES}/qscintilla2)
file(READ ${qsci}/scintilla/src/Catalogue.cpp catalogue)
string(REGEX REPLACE "LINK_LEXER[(]lm[A-Za-z0-9]+[)]" "LINK_LEXER(lmLua)" catalogue "${catalogue}")
string(REGEX REPLACE "(\tLINK_LEXER[(]lmLua[)];\n)+" "\\1" catalogue "${catalogue}")
file(CONFIGURE OUTPUT Catalogue.cpp CONTENT "@catalogue@" @ONLY)
file(GLOB qsci_sources ${qsci}/src/*.cpp ${qsci}/src/*.h ${qsci}/src/Qsci/*.h ${qsci}/scintilla/lexlib/*.cpp
     ${qsci}/scintilla/src/*.cpp)
list(FILTER qsci_sources EXCLUDE REGEX "/(qscilexer[a-z0-9]+|qsciprinter|MacPasteboardMime|Catalogue)[.]")
plain_library(qscintilla2_qt6 ${qsci_sources} ${PROJECT_BINARY_DIR}/Catalogue.cpp ${qsci}/src/qscilexerlua.cpp
              ${qsci}/src/Qsci/qscilexerlua.h ${qsci}/scintilla/lexers/LexLua.cpp)
target_include_directories(qscintilla2_qt6 PRIVATE ${qsci}/src ${qsci}/scintilla/include
                           ${qsci}/scintilla/lexlib ${qsci}/scintilla/src)
target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_compile_options(qscintilla2_qt6 PRIVATE -O1)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
install(DIRECTORY ${qsci}/src/Qsci TYPE INCLUDE)
