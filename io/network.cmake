# What replays and network play add to muster-io.
pkg_check_modules(NETWORK_LIBRARIES REQUIRED IMPORTED_TARGET libenet>=1.3.12 libsodium)
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE revised_sources CONFIGURE_DEPENDS ${root}/core/*.[ch] ${root}/sim/*.[ch] ${root}/ai/*.[ch])
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/revision.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${PROJECT_BINARY_DIR}/revision.c
            -P ${root}/io/revision.cmake
    DEPENDS ${revised_sources} ${root}/io/revision.cmake
    COMMENT "Naming the engine's revision")
add_library(muster-revision STATIC ${PROJECT_BINARY_DIR}/revision.c)
target_include_directories(muster-revision PRIVATE ${root})
target_link_libraries(muster-io PUBLIC muster-revision PkgConfig::NETWORK_LIBRARIES)
