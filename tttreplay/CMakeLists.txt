board_program(tttreplay analysis.c commentary.c print.c replay.c)
