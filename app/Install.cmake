# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual share/doc/terrastage) # the editor looks for it there, beside its own folder
set(resources ${PROJECT_SOURCE_DIR}/resources)

# The program describes itself, so that neither of these can fall behind its options.
add_custom_command(OUTPUT terrastage.1.gz terrastage.bash
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE= $<TARGET_FILE:terrastage> --print-man-page > terrastage.1
    COMMAND gzip -9nf terrastage.1
    COMMAND terrastage --print-completion > terrastage.bash
    DEPENDS terrastage)
add_custom_target(installed_files ALL DEPENDS terrastage.1.gz terrastage.bash)

install(TARGETS terrastage)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/terrastage.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/terrastage.bash
    DESTINATION ${data}/bash-completion/completions RENAME terrastage)
install(FILES ${resources}/install/terrastage.desktop DESTINATION ${data}/applications)
install(FILES ${resources}/install/terrastage.xml DESTINATION ${data}/mime/packages)
install(FILES ${resources}/icons/terrastage.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${resources}/cards/60-terrastage-xdma.rules DESTINATION lib/udev/rules.d)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${resources}/cards DESTINATION ${manual}/resources) # which its pages link to

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${manual})
foreach(part README.md CHANGELOG.md docs resources)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/${manual}/${part} SYMBOLIC)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME terrastage)
set(CPACK_PACKAGE_CONTACT "The TerraStage developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "terrain scenario editor")
set(CPACK_PACKAGE_DESCRIPTION
"Load elevation data, paint materials, and stage craters, effects and actors on
a timeline. Send the live picture to an injection card, a file or a stream.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or read at run time, and so is unknown to the linker.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgl1-mesa-dri, qt6-qpa-plugins, \
qt6-translations-l10n, proj-data, fonts-inter, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, nats-server") # for video, and for sharing
include(CPack)
