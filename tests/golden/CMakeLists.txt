# It needs nothing beyond the simulation and the pack, so that it builds for any compiler and processor.
add_executable(muster-golden EXCLUDE_FROM_ALL golden.c)
target_link_libraries(muster-golden PRIVATE muster-pack)
target_compile_definitions(muster-golden PRIVATE GOLDEN_SCENES="${CMAKE_CURRENT_SOURCE_DIR}/scenes")
