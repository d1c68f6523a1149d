board_program(tttplay
  availability_check.c board_draw.c range_check.c winner_check.c
  dialogue.c game.c hint.c opponent.c settings.c setup.c tactics.c)
