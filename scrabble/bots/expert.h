/* The expert bot, which looks ahead by simulation. */
#ifndef SCRABBLE_EXPERT_H
#define SCRABBLE_EXPERT_H

#include "rules/move.h"

/* Tries each legal move in many imagined games, whose tiles `random` draws, and returns the one
 * that did best. The mover must have a tile to cover or to exchange. */
Move expert_choose(const Position *position, Random *random);

#endif
