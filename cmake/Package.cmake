# What `cmake --install` and CPack ship. packaging/build drives CPack.
#
#   bin/rehearse         always
#   share/doc/rehearse/  always; in a package, with the notices of the libraries
#   lib/rehearse/        the shared libraries, in the archive only

# An RPATH, unlike a RUNPATH, also serves the libraries that our libraries need.
target_link_options(rehearse PRIVATE LINKER:--disable-new-dtags)
# Otherwise CMake pads the build's RPATH with empty entries, which mean the current folder.
set_target_properties(rehearse PROPERTIES
  INSTALL_RPATH $ORIGIN/../lib/rehearse BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS rehearse RUNTIME_DEPENDENCY_SET libraries DESTINATION bin COMPONENT program)
install(FILES README.md DESTINATION share/doc/rehearse COMPONENT program)
install(DIRECTORY docs DESTINATION share/doc/rehearse COMPONENT program)
install(DIRECTORY ${PROJECT_BINARY_DIR}/notices OPTIONAL
        DESTINATION share/doc/rehearse COMPONENT program)
install(RUNTIME_DEPENDENCY_SET libraries
        DESTINATION lib/rehearse COMPONENT libraries EXCLUDE_FROM_ALL
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME rehearse-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The rehearse project")
set(CPACK_VERBATIM_VARIABLES ON)

# Naming components is what brings in the one that is excluded from a plain install.
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Replays recorded streams, and drives any client through documented edge cases.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)

include(CPack)
