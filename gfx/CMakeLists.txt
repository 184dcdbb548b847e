pkg_check_modules(GFX_LIBRARIES REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_mixer>=2.0.2 freetype2)
muster_sources(sources)
add_library(muster-gfx STATIC ${sources})
target_link_libraries(muster-gfx PUBLIC muster-io PkgConfig::GFX_LIBRARIES m)
# Nothing here reads errno after a square root, and without it the root is one instruction.
target_compile_options(muster-gfx PRIVATE -fno-math-errno)
# SDL.h would bring in every vector instruction of x86, which is three quarters of the time that a file takes to compile.
target_compile_definitions(muster-gfx PUBLIC SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H
    SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)
