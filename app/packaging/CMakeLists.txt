include(GNUInstallDirs)
set(id org.hardstart.Hardstart)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/hardstart)

# The game's data, art and translations are inside the program.
install(TARGETS hardstart)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${manual})
install(FILES /usr/share/common-licenses/GPL-3 DESTINATION ${manual} OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} PATTERN regenerate EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/resources/README.md DESTINATION ${manual}/resources)

if(UNIX AND NOT APPLE)
    install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/art/icon.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
if(UNIX)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/hardstart.6)
    configure_file(hardstart.6 ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_PACKAGE_NAME hardstart)
set(CPACK_PACKAGE_CONTACT "The Hardstart developers" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION "Lay out a spaceship on a hex grid, plumb its tanks, pumps, turbines and
chambers into engines, and fly it. It has lessons, flight scenarios, a
campaign of salvage and pursuit, and mods in Lua.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME hardstart-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
find_program(DPKG dpkg)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(DPKG)
    set(CPACK_GENERATOR TGZ DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while it runs, and so cannot be found from the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, libgl1-mesa-dri")
include(CPack)
