muster_sources(sources)
add_library(muster-sim STATIC ${sources})
target_link_libraries(muster-sim PUBLIC muster-jobs)
