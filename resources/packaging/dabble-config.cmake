# Gives `dabble::core`. Its libraries are static, so a game links what they use.
include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11)
find_dependency(hwy 1.0)
find_dependency(Threads)
find_dependency(ZLIB)

include(${CMAKE_CURRENT_LIST_DIR}/dabble-targets.cmake)
