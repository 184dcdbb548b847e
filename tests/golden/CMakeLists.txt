# It needs nothing beyond the simulation and the pack, so that it builds for any compiler and processor.
add_executable(muster-golden EXCLUDE_FROM_ALL golden.c)
target_link_libraries(muster-golden PRIVATE muster-pack)
