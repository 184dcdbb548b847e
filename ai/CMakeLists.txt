muster_sources(sources)
add_library(muster-ai STATIC ${sources})
target_link_libraries(muster-ai PUBLIC muster-sim)
