board_program(scrabble)
board_embed(scrabble_core commands_text extras/commands.txt)
board_embed(scrabble_core intro_text assignment/intro.txt)
target_link_libraries(scrabble_core PUBLIC board_screen)
