muster_sources(sources)
add_library(muster-jobs STATIC ${sources})
target_link_libraries(muster-jobs PUBLIC muster-core Threads::Threads)
