# What `cmake --install` installs, and the Debian packages that CPack makes of it. See docs/installing.md.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# A program, with its manual and completions. What follows the component goes to every install().
function(muster_install name component)
    set(owner COMPONENT ${component} ${ARGN})
    install(TARGETS ${name} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} ${owner})
    install(FILES ${PROJECT_BINARY_DIR}/${name}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 OPTIONAL ${owner})
    install(FILES completion/muster.bash DESTINATION ${data}/bash-completion/completions RENAME ${name} ${owner})
    install(FILES completion/muster.zsh DESTINATION ${data}/zsh/site-functions RENAME _${name} ${owner})
    install(FILES completion/muster.fish DESTINATION ${data}/fish/vendor_completions.d RENAME ${name}.fish ${owner})
    install(FILES ../../README.md ../../LICENSE DESTINATION ${data}/doc/${name} ${owner})
    install(DIRECTORY ../../docs DESTINATION ${data}/doc/${name} ${owner})
endfunction()

muster_install(muster game)
if(MUSTER_GFX)
    install(FILES muster.desktop DESTINATION ${data}/applications COMPONENT game)
    install(FILES muster.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT game)
    set(CPACK_COMPONENTS_ALL game server)
    set(on_request EXCLUDE_FROM_ALL) # with --component server
else()
    set(CPACK_COMPONENTS_ALL server)
endif()
muster_install(muster-server server ${on_request})
install(FILES muster-host.service DESTINATION lib/systemd/system COMPONENT server ${on_request})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Muster authors <muster@example.org>" CACHE STRING "Maintainer of the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time strategy game of the Middle Ages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/arrange.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME muster)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fonts-linuxlibertine, fonts-dejavu-core, libsdl2-2.0-0 (>= 2.0.22)")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS muster-server)
set(CPACK_DEBIAN_GAME_DESCRIPTION "Build a town, raise an army, and fight up to seven people or computers.
The rules, maps, opponents, art and sound are built in.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME muster-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "This package hosts network matches of Muster, and runs simulations, on a
machine with no display. Its service, muster-host, is off until it is enabled.")
file(GLOB CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA debian/server/*)

include(CPack)
