board_program(tttplay
  availability_check.c board_draw.c range_check.c winner_check.c
  dialogue.c game.c hint.c opponent.c settings.c setup.c tactics.c

  forms/app.c forms/controller.c forms/forms.c forms/keys.c forms/list.c forms/match.c
  forms/menu.c forms/topics.c
  forms/scores/csv.c forms/scores/posix_shared_file.c forms/scores/scorebook.c forms/scores/table.c
  forms/screen/key_codes.c
  forms/view/about_form.c forms/view/art.c forms/view/board_form.c forms/view/board_panel.c
  forms/view/canvas.c forms/view/help_form.c forms/view/parent_form.c forms/view/scores_form.c
  forms/view/widgets.c)
board_embed(tttplay_core topics_text forms/topics.txt)
target_compile_definitions(tttplay_core PRIVATE BOARD_VERSION="${PROJECT_VERSION}")

set(CURSES_NEED_WIDE TRUE)
find_package(Curses QUIET)
if(CURSES_FOUND)
  target_sources(tttplay_core PRIVATE
    forms/screen/posix_keyboard.c forms/screen/posix_palette.c forms/screen/posix_screen.c)
  target_include_directories(tttplay_core SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  # The forms are drawn here, not by the library that ncurses has for forms.
  list(REMOVE_ITEM CURSES_LIBRARIES ${CURSES_FORM_LIBRARY})
  target_link_libraries(tttplay_core PRIVATE ${CURSES_LIBRARIES})
else()
  message(STATUS "ncursesw not found: leaving out tttplay --ui")
  target_sources(tttplay_core PRIVATE forms/screen/no_screen.c)
endif()
