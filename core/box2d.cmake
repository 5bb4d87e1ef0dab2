# Box2D, compiled from its source as `sim/physics/box2d.h` describes.

set(DABBLE_BOX2D_SOURCE "$ENV{DABBLE_BOX2D_SOURCE}" CACHE PATH
    "A folder with the source of Box2D 2.4.1. Without one, the source is downloaded")
set(box2d_folder ${DABBLE_BOX2D_SOURCE})
set(unpacked ${PROJECT_SOURCE_DIR}/build/sources/box2d)
if(NOT box2d_folder AND EXISTS ${unpacked})
  # `./dev` unpacks Debian's source there. Another version would play by other rules.
  file(STRINGS ${unpacked}/CMakeLists.txt is_pinned REGEX "VERSION 2[.]4[.]1[)]")
  if(is_pinned)
    set(box2d_folder ${unpacked})
  endif()
endif()
if(NOT box2d_folder)
  include(FetchContent)
  # The subfolder has no CMakeLists.txt, so Box2D's own build is left out.
  FetchContent_Declare(dabble_box2d
    URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
    URL_HASH SHA256=d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
    SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(dabble_box2d)
  set(box2d_folder ${dabble_box2d_SOURCE_DIR})
endif()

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
