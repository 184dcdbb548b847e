# CPack runs this on the staged files, to add what Debian's policy asks of a package beyond `cmake --install`.
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)

function(compress file)
    execute_process(COMMAND gzip -9n ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} key)
    set(name ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(stage ${CPACK_TEMPORARY_DIRECTORY}/${component})
    set(share ${stage}/usr/share)
    if(NOT CPACK_GENERATOR STREQUAL "DEB" OR NOT EXISTS ${share})
        continue()
    endif()

    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    file(RENAME ${share}/doc/${name}/LICENSE ${share}/doc/${name}/copyright)
    file(WRITE ${share}/doc/${name}/changelog "${name} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Muster ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
    compress(${share}/doc/${name}/changelog)
    if(EXISTS ${share}/man/man6/${name}.6)
        compress(${share}/man/man6/${name}.6)
    endif()
    configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/${name} COPYONLY)
    if(component STREQUAL "server")
        configure_file(${CMAKE_CURRENT_LIST_DIR}/../host.ini ${stage}/etc/muster/host.ini COPYONLY)
    endif()
    # Whatever the builder's umask was.
    execute_process(COMMAND chmod -R u=rwX,go=rX ${stage} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
