board_program(tttreplay)
