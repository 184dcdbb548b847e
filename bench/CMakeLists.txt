# muster-bench. Each peer is built only where its library is found; all but OpenMP's need a C++ compiler.
muster_sources(sources)
list(FILTER sources EXCLUDE REGEX "/jobs_openmp\\.c$")
add_executable(muster-bench ${sources} ${PROJECT_SOURCE_DIR}/tools/cli.c ${PROJECT_SOURCE_DIR}/tools/options.c
    ${PROJECT_SOURCE_DIR}/tools/program.c ${PROJECT_SOURCE_DIR}/tools/setup_flags.c
    ${PROJECT_SOURCE_DIR}/tools/sim_meter.c)
target_link_libraries(muster-bench PRIVATE muster-io m)
string(REPLACE GNU gcc compiler "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
target_compile_definitions(muster-bench PRIVATE "MUSTER_COMPILER=\"${compiler}\"")

option(MUSTER_BENCH_PEERS "Build muster-bench with the peers that are installed: oneTBB, OpenMP, Boost Graph" ON)
if(NOT MUSTER_BENCH_PEERS OR MUSTER_SANITIZE)
    return()
endif()

function(muster_peer source definition)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        target_sources(muster-bench PRIVATE ${source})
        target_compile_definitions(muster-bench PRIVATE ${definition})
        target_link_libraries(muster-bench PRIVATE ${ARGN})
    endif()
endfunction()

find_package(OpenMP QUIET COMPONENTS C)
if(OpenMP_C_FOUND)
    muster_peer(jobs_openmp.c MUSTER_HAVE_OPENMP OpenMP::OpenMP_C)
endif()

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
    return()
endif()
enable_language(CXX)
set_target_properties(muster-bench PROPERTIES CXX_STANDARD 17)
# A peer is never measured unoptimised, whatever flags were given for C alone.
target_compile_options(muster-bench PRIVATE "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<NOT:$<CONFIG:Release>>>:-O2;-DNDEBUG>")

find_package(TBB QUIET CONFIG)
if(TBB_FOUND)
    muster_peer(jobs_tbb.cpp MUSTER_HAVE_TBB TBB::tbb)
endif()
find_path(BOOST_GRAPH_INCLUDE boost/graph/astar_search.hpp)
if(BOOST_GRAPH_INCLUDE)
    target_include_directories(muster-bench SYSTEM PRIVATE ${BOOST_GRAPH_INCLUDE})
    muster_peer(paths_boost.cpp MUSTER_HAVE_BOOST)
endif()
