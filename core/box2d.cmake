# Box2D, compiled from its source as `sim/physics/box2d.h` describes.

# Another version would play by other rules.
dabble_find_source(box2d PINNED "VERSION 2[.]4[.]1[)]" PINNED_IN CMakeLists.txt
  URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  SHA256 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)

file(GLOB box2d_sources RELATIVE ${box2d_folder}/src ${box2d_folder}/src/collision/*.cpp
     ${box2d_folder}/src/common/*.cpp ${box2d_folder}/src/dynamics/*.cpp)
if(NOT box2d_sources)
  message(FATAL_ERROR "DABBLE_BOX2D_SOURCE: ${box2d_folder} does not hold the source of Box2D")
endif()
list(REMOVE_ITEM box2d_sources common/b2_timer.cpp)
list(TRANSFORM box2d_sources REPLACE ".+" "#include \"\\0\"\n")
list(JOIN box2d_sources "" box2d_includes)
configure_file(sim/physics/box2d.cpp.in ${PROJECT_BINARY_DIR}/generated/box2d.cpp @ONLY)

add_library(dabble_box2d STATIC ${PROJECT_BINARY_DIR}/generated/box2d.cpp)
set_target_properties(dabble_box2d PROPERTIES EXPORT_NAME box2d UNITY_BUILD OFF)
target_include_directories(dabble_box2d SYSTEM PUBLIC $<BUILD_INTERFACE:${box2d_folder}/include>
                           PRIVATE ${box2d_folder}/src)
target_link_libraries(dabble_box2d PRIVATE dabble::model)
target_compile_options(dabble_box2d PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/w,-w>)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  # Box2D counts its calls in global variables that nothing reads.
  target_compile_options(dabble_box2d PRIVATE -fno-sanitize=thread)
endif()
set(DABBLE_BOX2D_LICENCE ${box2d_folder}/LICENSE CACHE INTERNAL "")
