# What muster and muster-bench share.
set(cli_sources cli.c completion.c manual.c options.c program.c setup_flags.c sim_meter.c)
list(TRANSFORM cli_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_library(muster-cli STATIC ${cli_sources})
target_link_libraries(muster-cli PUBLIC muster-io)

muster_sources(sources)
list(REMOVE_ITEM sources ${cli_sources})
set(server_sources ${sources})
list(FILTER server_sources EXCLUDE REGEX "/tools/(play|sheet|edit)[^/]*\\.c$")

function(muster_program name)
    add_executable(${name} ${ARGN})
    target_compile_definitions(${name} PRIVATE MUSTER_NAME="${name}")
    target_link_libraries(${name} PRIVATE muster-cli)
    # The program prints its own manual page, so it must be able to run here.
    if(NOT CMAKE_CROSSCOMPILING AND NOT MUSTER_SANITIZE)
        add_custom_command(TARGET ${name} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}> -P ${PROJECT_SOURCE_DIR}/tools/packaging/manual.cmake)
        set_property(TARGET ${name} PROPERTY LINK_DEPENDS ${PROJECT_SOURCE_DIR}/tools/packaging/manual.roff)
    endif()
endfunction()

# muster-server never has a window, and muster has one unless MUSTER_GFX is off.
muster_program(muster-server ${server_sources})
if(MUSTER_GFX)
    muster_program(muster ${sources})
    target_compile_definitions(muster PRIVATE MUSTER_GFX)
    target_link_libraries(muster PRIVATE muster-gfx)
else()
    muster_program(muster ${server_sources})
endif()
