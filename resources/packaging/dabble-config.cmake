# Gives `dabble::core`. Its libraries are static, so a game links what they use.
include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11)
find_dependency(hwy 1.0)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

include(${CMAKE_CURRENT_LIST_DIR}/dabble-targets.cmake)
