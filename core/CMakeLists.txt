muster_sources(sources)
add_library(muster-core STATIC ${sources})

# xxHash is only a header, the same for every processor, but a cross-compiler must not see those that lie beside it.
if(CMAKE_CROSSCOMPILING)
    find_file(XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    configure_file(${XXHASH_HEADER} xxhash/xxhash.h COPYONLY)
    target_include_directories(muster-core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/xxhash)
endif()
