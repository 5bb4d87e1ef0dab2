# Stands in for the core's packages under Emscripten, which cannot link the machine's libraries.

# These two need only their headers, which must be seen without the C library that lies beside them.
set(headers ${PROJECT_BINARY_DIR}/include)
file(COPY /usr/include/hwy /usr/include/nlohmann DESTINATION ${headers})
foreach(name hwy nlohmann_json)
  add_library(${name}::${name} INTERFACE IMPORTED)
  target_include_directories(${name}::${name} INTERFACE ${headers})
endforeach()
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

# Nothing starts a thread, and the page unpacks the bundle.
add_library(Threads::Threads INTERFACE IMPORTED)
add_library(PkgConfig::libzip INTERFACE IMPORTED)
