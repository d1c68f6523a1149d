board_program(scrabble
  bots/bot.c bots/expert.c bots/hint.c bots/match.c bots/tactics.c
  dialogue/advice.c dialogue/command.c dialogue/settings.c dialogue/setup.c dialogue/sitting.c
  dialogue/table.c
  files/posix_folder.c files/savegame_read.c files/savegame_write.c files/store.c
  rules/game.c rules/layout.c rules/move.c rules/player.c rules/pool.c rules/position.c
  rules/roster.c
  view/card.c view/look.c view/page.c view/picture.c view/posix_display.c view/report.c
  view/screen.c view/wrap.c)

board_embed(scrabble_core commands_text dialogue/commands.txt)
board_embed(scrabble_core board_intro boards/intro.txt)
