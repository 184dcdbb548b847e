# One Criterion program for each folder of the tree, named test-FOLDER.
pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
target_link_libraries(test-support PUBLIC muster-io PkgConfig::CRITERION)
target_compile_definitions(test-support PRIVATE MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    MUSTER_PROGRAM="$<TARGET_FILE:muster>")

target_sources(test-support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/support/tsan/note_threads.c)
target_link_options(test-support INTERFACE LINKER:--wrap=pthread_create)
if(MUSTER_SANITIZE MATCHES thread)
    target_sources(test-support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/support/tsan/arena_place.c)
endif()

add_custom_target(tests DEPENDS muster)

function(muster_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    if(sources)
        add_executable(test-${folder} ${sources})
        target_link_libraries(test-${folder} PRIVATE test-support ${ARGN})
        add_test(NAME ${folder} COMMAND test-${folder} --filter "!(long_*)/*")
        add_dependencies(tests test-${folder})
    endif()
endfunction()

foreach(folder core jobs sim ai io tools)
    muster_tests(${folder})
endforeach()
target_link_options(test-sim PRIVATE LINKER:--wrap=memory_resize LINKER:--wrap=memory_alloc) # see stress_test.c
if(MUSTER_GFX)
    muster_tests(gfx muster-gfx)
endif()
if(TARGET test-tools)
    add_dependencies(test-tools muster)
endif()
if(TARGET muster-bench)
    # Its own copy of the program runner, which takes the place of the one that runs muster.
    muster_tests(bench)
    target_sources(test-bench PRIVATE support/program.c)
    target_compile_definitions(test-bench PRIVATE MUSTER_PROGRAM="$<TARGET_FILE:muster-bench>")
    add_dependencies(test-bench muster-bench)
endif()
