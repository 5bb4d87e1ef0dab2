# The desktop player. Beside the editor it is `dabble-player`, and uses the system's SDL. With
# DABBLE_STANDALONE it has SDL built in, and is what an export stamps a game into.

include(translations.cmake)
if(NOT MSVC)
  add_compile_options($<$<CONFIG:Release>:-Os>)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(dabble_player STATIC ${sources})
add_library(dabble::player ALIAS dabble_player)
target_link_libraries(dabble_player PUBLIC dabble::devices dabble_sdl)
dabble_source_target(dabble_player)

add_executable(dabble-player WIN32 main.cpp)
target_link_libraries(dabble-player PRIVATE $<$<BOOL:${WIN32}>:SDL2::SDL2main> dabble::player)
dabble_source_target(dabble-player)
