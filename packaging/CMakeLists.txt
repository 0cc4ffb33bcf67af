if(WIN32)
    include(windows/package.cmake)
    return()
elseif(APPLE)
    include(macos/package.cmake)
    return()
endif()

# What follows installs on Linux, and makes the Debian package.
set(app_id org.stylomap.Stylomap)
set(contact "Stylomap maintainers <maintainers@stylomap.invalid>")

install(TARGETS stylomap DESTINATION bin)
install(DIRECTORY ${STYLOMAP_DATA_DIR}/ DESTINATION share/stylomap)

# The program writes its own manual page and completion, from its table of commands.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog
     "stylomap (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- ${contact}  ${now}\n")
install(CODE "
    execute_process(COMMAND $<TARGET_FILE:stylomap> --man-page COMMAND gzip -9n
                    OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/stylomap.1.gz COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND $<TARGET_FILE:stylomap> --bash-completion
                    OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/completion COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stylomap.1.gz DESTINATION share/man/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/completion DESTINATION share/bash-completion/completions RENAME stylomap)
install(FILES copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ../CHANGELOG.md ../CITATION.cff DESTINATION share/doc/stylomap)
install(FILES ${app_id}.desktop DESTINATION share/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${app_id}.xml DESTINATION share/mime/packages)
install(FILES ${app_id}.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ../resources/stylomap.png DESTINATION share/icons/hicolor/256x256/apps RENAME ${app_id}.png)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Plugins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-inter, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-gtk-platformtheme, fonts-noto-cjk, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "apertium, dict-freedict-fra-eng")

set(CPACK_PACKAGE_NAME stylomap)
set(CPACK_PACKAGE_VENDOR Stylomap)
set(CPACK_PACKAGE_CONTACT ${contact})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "heatmaps of how well authorship attribution works")
set(CPACK_PACKAGE_DESCRIPTION "Stylomap shows how well stylometry tells authors apart, by corpus, language,
feature and sample size. It computes this from your own texts, attributes
disputed ones, and exports figures for print.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
