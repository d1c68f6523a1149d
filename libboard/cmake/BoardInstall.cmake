# What `cmake --install` and `cpack` deliver, beside the programs.

install(TARGETS board EXPORT board)
install(DIRECTORY libboard/include/board TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# For find_package(board).
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/board)
write_basic_package_version_file(board-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT board NAMESPACE board:: FILE board-config.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/board-config-version.cmake DESTINATION ${package_folder})

# For pkg-config. Its paths are relative to itself, so any prefix and an unpacked .tar.gz work.
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(libboard/cmake/board.pc.in board.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/board.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The Classroom Board Games maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "tttreplay, tttplay, chessopen, scrabble and boardbuilder, with their grader and libboard.a.")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, libc6-dev, bubblewrap, libarchive-tools, similarity-tester")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
find_program(SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_COMMAND file)
if(SHLIBDEPS AND FILE_COMMAND)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libncursesw6")
endif()
include(CPack)
