pkg_check_modules(imagequant REQUIRED IMPORTED_TARGET imagequant)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(recordings REQUIRED IMPORTED_TARGET sndfile>=1.1 samplerate)
find_package(Freetype REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
add_library(QScintilla UNKNOWN IMPORTED GLOBAL)
set_target_properties(QScintilla PROPERTIES IMPORTED_LOCATION ${QSCINTILLA_LIBRARY}
                      INTERFACE_LINK_LIBRARIES Qt6::Widgets)
find_library(ZOPFLI_LIBRARY zopfli REQUIRED)

dabble_library(jobs FOLDERS jobs PUBLIC dabble::model Qt6::Gui)
dabble_library(document FOLDERS document PUBLIC dabble::core dabble::jobs PRIVATE dabble_samples dabble_scripts dabble_templates)
# The macros of windows.h must not reach other files.
set_source_files_properties(document/storage/file_system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
dabble_library(formats FOLDERS formats PUBLIC dabble::document dabble::host Qt6::Network
               PRIVATE PkgConfig::imagequant PkgConfig::libzip PkgConfig::zstd PkgConfig::recordings
                       ZLIB::ZLIB GIF::GIF Freetype::Freetype ${ZOPFLI_LIBRARY} dabble_decoder
                       dabble_shaders)
dabble_library(tools FOLDERS tools PUBLIC dabble::document)
dabble_library(preview FOLDERS preview PUBLIC dabble::devices dabble::jobs Qt6::Widgets)
dabble_library(interface FOLDERS widgets viewport panels window
               PUBLIC dabble::formats dabble::tools dabble::preview
               PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg QScintilla dabble_icons)

if(NOT MSVC)
  # These gain nothing from more optimisation, and build in half the time or less.
  foreach(target interface preview tools jobs)
    target_compile_options(dabble_${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endforeach()
  target_compile_options(dabble_document PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_options(dabble_formats PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
target_precompile_headers(dabble_interface PRIVATE <QtWidgets>)
