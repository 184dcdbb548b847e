# The built-in game is a library of its own, as it needs none of the others' dependencies.
file(GLOB_RECURSE pack_data CONFIGURE_DEPENDS pack/data/*)
file(GLOB pack_sources CONFIGURE_DEPENDS pack/*.c)
add_custom_command(OUTPUT pack_data.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/pack/data -DOUTPUT=pack_data.c
            -P ${CMAKE_CURRENT_SOURCE_DIR}/pack/embed.cmake
    DEPENDS ${pack_data} pack/embed.cmake
    COMMENT "Embedding the built-in pack")
add_library(muster-pack STATIC ${pack_sources} pack_data.c)
target_link_libraries(muster-pack PUBLIC muster-ai)

if(NOT MUSTER_SIM_ONLY)
    pkg_check_modules(IO_LIBRARIES REQUIRED IMPORTED_TARGET libzstd>=1.4.0 zlib jansson libpng inih)
    muster_sources(sources)
    list(REMOVE_ITEM sources ${pack_sources})
    add_library(muster-io STATIC ${sources})
    target_link_libraries(muster-io PUBLIC muster-pack PkgConfig::IO_LIBRARIES m)
endif()
