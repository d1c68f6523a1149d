/* Recording what a conversation has shown of each check. */
#ifndef GRADER_FINDING_H
#define GRADER_FINDING_H

#include "judge/conversation.h"

/* Fails a check, unless it has failed already, and returns false. The finding gets this run's input
 * and output. If the program broke down, it says that in place of the formatted text. */
bool finding_fail(Conversation *talk, int check, const char *expected, const char *format, ...)
    BOARD_PRINTF(4);

/* The same for a check that no run bears on, such as one of the source. */
void finding_fail_plainly(Conversation *talk, int check, const char *expected, const char *format,
                          ...) BOARD_PRINTF(4);

/* Settles a check whose case never arose. That is chance if the program can play a game to its end,
 * and otherwise its own fault. */
void finding_not_reached(Conversation *talk, int check, bool can_play);

void finding_free(Finding *finding);

#endif
