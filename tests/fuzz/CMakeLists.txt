# One libFuzzer program for each file in targets/, named fuzz-FILE (docs/fuzzing.md). Without MUSTER_FUZZ nothing is
# linked, and `fuzz-targets` only shows that they still compile.
add_compile_definitions(MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NOT MUSTER_FUZZ)
    muster_sources(sources)
    add_library(fuzz-targets OBJECT ${sources})
    target_link_libraries(fuzz-targets PRIVATE muster-gfx)
    return()
endif()

file(GLOB shared_sources CONFIGURE_DEPENDS *.c)
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.c)
add_library(fuzz-shared STATIC ${shared_sources} ../support/original_files.c ../support/scenario_writer.c)
target_link_libraries(fuzz-shared PUBLIC muster-io)
# What the mutators themselves do is no progress.
target_compile_options(fuzz-shared PRIVATE -fno-sanitize=fuzzer-no-link)
foreach(source ${target_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz-${name} ${source})
    target_link_libraries(fuzz-${name} PRIVATE fuzz-shared)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
foreach(name models sounds strings)
    target_link_libraries(fuzz-${name} PRIVATE muster-gfx)
endforeach()
target_sources(fuzz-grid_map PRIVATE ${PROJECT_SOURCE_DIR}/bench/paths_files.c)
target_link_libraries(fuzz-grid_map PRIVATE m)
target_link_options(fuzz-progress PRIVATE LINKER:--wrap=fsync)

# Watching comparisons finds magic numbers, which only the binary readers have. It would halve the speed of the rest.
foreach(library core jobs sim ai pack gfx)
    target_compile_options(muster-${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()

# These take the rules as read (known_rules.c), and the first two have no socket or clock (fake_wire.c).
foreach(name host client replay)
    target_sources(fuzz-${name} PRIVATE stand_ins/known_rules.c)
    target_link_options(fuzz-${name} PRIVATE
        LINKER:--wrap=pack_load_changed_rules,--wrap=save_restore_rules,--wrap=rules_fingerprint,--wrap=rules_destroy)
endforeach()
foreach(name host client)
    target_sources(fuzz-${name} PRIVATE stand_ins/fake_wire.c)
    target_link_options(fuzz-${name} PRIVATE LINKER:--wrap=jobs_now_ns)
endforeach()
target_link_options(fuzz-host PRIVATE LINKER:--wrap=host_keeping_save)
