# board_screen: what both --ui draw with.

# A project that takes libboard in by FetchContent needs neither this nor curses.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

add_library(board_screen STATIC canvas.c palette.c widgets.c)
target_include_directories(board_screen PUBLIC ..)
target_link_libraries(board_screen PUBLIC board)
board_strict(board_screen)

if(WIN32)
  find_path(BOARD_CURSES_INCLUDE_DIR curses.h PATH_SUFFIXES pdcurses)
  find_library(BOARD_CURSES_LIBRARY NAMES libpdcurses.a pdcurses)
  if(BOARD_CURSES_INCLUDE_DIR AND BOARD_CURSES_LIBRARY)
    set(CURSES_FOUND TRUE)
    set(CURSES_INCLUDE_DIRS ${BOARD_CURSES_INCLUDE_DIR})
    set(CURSES_LIBRARIES ${BOARD_CURSES_LIBRARY})
    target_compile_definitions(board_screen PRIVATE PDC_WIDE PDC_NCMOUSE)
    # A static library needs nothing more. Without its DLL, the other kind would not even start.
    get_filename_component(folder ${CURSES_LIBRARIES} DIRECTORY)
    find_file(BOARD_CURSES_DLL pdcurses.dll PATHS ${folder} ${folder}/../bin NO_DEFAULT_PATH)
    if(BOARD_CURSES_DLL AND NOT CURSES_LIBRARIES MATCHES "libpdcurses\\.a$")
      message(STATUS "PDCurses is a DLL: tttplay and scrabble need pdcurses.dll beside them")
      file(COPY ${BOARD_CURSES_DLL} DESTINATION ${PROJECT_BINARY_DIR}/bin)
      install(FILES ${BOARD_CURSES_DLL} TYPE BIN)
    endif()
  endif()
else()
  # Apple has no libncursesw: its wide functions are in libncurses. FindCurses caches its failures,
  # so the choice is made before it runs.
  find_library(BOARD_NCURSESW ncursesw)
  set(CURSES_NEED_NCURSES TRUE)
  if(BOARD_NCURSESW OR NOT APPLE)
    set(CURSES_NEED_WIDE TRUE)
  else()
    target_compile_definitions(board_screen PRIVATE _XOPEN_SOURCE_EXTENDED)
  endif()
  find_package(Curses QUIET)
  # The forms are drawn here, not by the library that ncurses has for forms.
  list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "libform")
endif()

if(CURSES_FOUND)
  target_sources(board_screen PRIVATE screen.c)
  target_include_directories(board_screen SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(board_screen PRIVATE ${CURSES_LIBRARIES})
else()
  message(STATUS "ncursesw or PDCurses not found: leaving out --ui")
  target_sources(board_screen PRIVATE no_screen.c)
endif()
