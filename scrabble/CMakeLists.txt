board_program(scrabble)
board_embed(scrabble_core commands_text extras/commands.txt)
board_embed(scrabble_core intro_text assignment/intro.txt)
