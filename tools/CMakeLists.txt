# The muster program.
muster_sources(sources)
if(NOT MUSTER_GFX)
    list(FILTER sources EXCLUDE REGEX "/(play|sheet)[^/]*\\.c$")
endif()
add_executable(muster ${sources})
target_link_libraries(muster PRIVATE muster-io)
if(MUSTER_GFX)
    target_compile_definitions(muster PRIVATE MUSTER_GFX)
    target_link_libraries(muster PRIVATE muster-gfx)
endif()
# Until every part exists.
target_link_options(muster PRIVATE -no-pie LINKER:--unresolved-symbols=ignore-in-object-files)
