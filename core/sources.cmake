# Sets `NAME_folder` to the source of a library that Dabble compiles itself. That is the folder in
# DABBLE_NAME_SOURCE, or else Debian's source that `./dev` has unpacked, or else a download. With
# PINNED, Debian's source is taken only if the file PINNED_IN has a line that matches.
function(dabble_find_source name)
  cmake_parse_arguments(arg "" "URL;SHA256;PINNED;PINNED_IN" "" ${ARGN})
  string(TOUPPER DABBLE_${name}_SOURCE setting)
  set(${setting} "$ENV{${setting}}" CACHE PATH
      "A folder with the source of ${name}. Without one, the source is downloaded")
  set(folder ${${setting}})
  set(unpacked ${PROJECT_SOURCE_DIR}/build/sources/${name})
  if(NOT folder AND EXISTS ${unpacked})
    set(suits ON)
    if(arg_PINNED)
      file(STRINGS ${unpacked}/${arg_PINNED_IN} suits REGEX ${arg_PINNED})
    endif()
    if(suits)
      set(folder ${unpacked})
    endif()
  endif()
  if(NOT folder)
    include(FetchContent)
    # The subfolder does not exist, so the library's own build is left out.
    FetchContent_Declare(dabble_${name} URL ${arg_URL} URL_HASH SHA256=${arg_SHA256}
                         SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(dabble_${name})
    set(folder ${dabble_${name}_SOURCE_DIR})
  endif()
  set(${name}_folder ${folder} PARENT_SCOPE)
endfunction()
