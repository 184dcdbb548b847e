muster_sources(sources)
add_library(muster-core STATIC ${sources})
