board_program(boardbuilder)
board_embed(boardbuilder_core built_in_words extras/built-in-words.txt)
board_embed(boardbuilder_core sheet_style extras/sheet.css)
