board_program(tttplay forms)
board_embed(tttplay_core topics_text forms/topics.txt)
target_compile_definitions(tttplay_core PRIVATE BOARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(tttplay_core PUBLIC board_screen)
