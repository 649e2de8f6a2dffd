include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS turnscope turnscope-cli)
install(FILES turnscope.desktop DESTINATION ${data}/applications)
install(FILES turnscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/turnscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES turnscope.1 turnscope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME turnscope-cli)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${data}/doc/turnscope)
install(DIRECTORY ../docs ../examples DESTINATION ${data}/doc/turnscope)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/turnscope)
install(TARGETS turnscope_core EXPORT turnscope-targets
        FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/turnscope)
install(EXPORT turnscope-targets NAMESPACE turnscope:: DESTINATION ${config_folder})
write_basic_package_version_file(turnscope-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES turnscope-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/turnscope-config-version.cmake
        DESTINATION ${config_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Turnscope maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Inspector and runner for the journals of AI-agent invocations")
set(CPACK_PACKAGE_DESCRIPTION "Shows whether a journal is sound, what it spent and why it ended.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the libraries do not show them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libqt6svg6, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libssl-dev, libsimdjson-dev, libexpected-dev, libsqlite3-dev")
include(CPack)
