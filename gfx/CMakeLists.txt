pkg_check_modules(GFX_LIBRARIES REQUIRED IMPORTED_TARGET sdl2 SDL2_mixer freetype2)
muster_sources(sources)
add_library(muster-gfx STATIC ${sources})
target_link_libraries(muster-gfx PUBLIC muster-io PkgConfig::GFX_LIBRARIES m)
# Nothing here reads errno after a square root, and without it the root is one instruction.
target_compile_options(muster-gfx PRIVATE -fno-math-errno)
