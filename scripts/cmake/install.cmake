# What the tool installs besides the runtime, which has rules of its own, and the Debian package of both.
include(GNUInstallDirs)

set_target_properties(landbake PROPERTIES EXPORT_NAME tool)
install(TARGETS landbake EXPORT landbakeTool)
install(EXPORT landbakeTool NAMESPACE landbake:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/landbake)

# Laid out as the source is, so that the manual's links hold.
install(FILES README.md LICENSE TYPE DOC)
# Without what scripts/play makes in the sample game.
install(DIRECTORY docs samples schemas TYPE DOC REGEX "/samples/game/(addons|land|[.]godot|[.]landbake-.*|.*[.]uid)$" EXCLUDE)
install(DIRECTORY lib/bindings DESTINATION ${CMAKE_INSTALL_DOCDIR}/lib)

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES scripts/completion/landbake.bash DESTINATION ${share}/bash-completion/completions RENAME landbake)
install(FILES scripts/completion/landbake.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _landbake)
install(FILES scripts/completion/landbake.fish DESTINATION ${share}/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
get_target_property(CPACK_PACKAGE_VERSION landbake_shared VERSION)
set(CPACK_PACKAGE_CONTACT "The landbake project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "bakes islands for games set at sea")
set(CPACK_PACKAGE_DESCRIPTION
    "Turns polygons into meshes, collision hulls, harbours and sea routes.\nThe runtime library and its headers are included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
