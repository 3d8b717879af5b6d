set(manual ${PROJECT_BINARY_DIR}/tf-wheelwright.1.gz)
add_custom_command(OUTPUT ${manual} DEPENDS resources/tf-wheelwright.1
                   COMMAND gzip -9n < ${PROJECT_SOURCE_DIR}/resources/tf-wheelwright.1 > ${manual} VERBATIM)
add_custom_target(manual DEPENDS ${manual})
add_dependencies(tf-wheelwright manual)

install(TARGETS tf-wheelwright)
install(FILES LICENSE README.md CHANGELOG.md CONTRIBUTING.md resources/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES resources/tf-wheelwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/org.example.tf_wheelwright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/icons/tf-wheelwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# Debian's format demands an address; this one reaches nobody.
set(CPACK_PACKAGE_CONTACT "TF Wheelwright <nobody@tf-wheelwright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "wizard that builds TensorFlow from source")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "It fetches the right Bazel, Python and compiler, reports problems before it
starts compiling, and checks the result by running it.
Its commands also work with no display.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded or run by name, which dpkg-shlibdeps cannot see.
set(svg_plugins qt6-svg-plugins)
if(Qt6_VERSION VERSION_LESS 6.7)
    set(svg_plugins libqt6svg6)
endif()
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, ${svg_plugins}, qt6-translations-l10n, ca-certificates, patch")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "g++, git, python3-dev, python3-venv, patchelf, qemu-user, fonts-noto-cjk, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "podman, gnome-keyring, qt6-gtk-platformtheme")
include(CPack)
