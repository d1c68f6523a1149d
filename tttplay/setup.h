/* The extra-credit questions before a game: who moves first, and with which marker. */
#ifndef TTTPLAY_SETUP_H
#define TTTPLAY_SETUP_H

#include "game.h"
#include "settings.h"

/* Asks what the settings leave open, and starts the game. False when the dialogue is over. */
bool setup_game(Program *program, const Settings *settings, Random *random, Game *game);

#endif
