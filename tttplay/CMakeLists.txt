board_program(tttplay
  availability_check.c board_draw.c range_check.c winner_check.c
  dialogue.c game.c hint.c opponent.c settings.c setup.c tactics.c

  forms/app.c forms/controller.c forms/forms.c forms/keys.c forms/match.c
  forms/menu.c forms/topics.c
  forms/scores/csv.c forms/scores/posix_shared_file.c forms/scores/scorebook.c forms/scores/table.c
  forms/view/about_form.c forms/view/art.c forms/view/board_form.c forms/view/board_panel.c
  forms/view/help_form.c forms/view/parent_form.c forms/view/scores_form.c)
board_embed(tttplay_core topics_text forms/topics.txt)
target_compile_definitions(tttplay_core PRIVATE BOARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(tttplay_core PUBLIC board_screen)
