# Each folder becomes a library that carries its files under `:/FOLDER`.
foreach(folder decoder icons samples scripts shaders templates)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
  add_library(dabble_${folder} STATIC)
  target_link_libraries(dabble_${folder} PRIVATE Qt6::Core)
  qt_add_resources(dabble_${folder} ${folder} PREFIX / FILES ${files})
endforeach()
