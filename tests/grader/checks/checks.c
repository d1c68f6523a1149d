#include "checks/checks.h"

#include <string.h>

const Assignment *checks_find(const char *name)
{
    static const Assignment *const ASSIGNMENTS[] = {&TTTREPLAY_CHECKS,    &TTTPLAY_CHECKS,
                                                    &CHESSOPEN_CHECKS,    &SCRABBLE_CHECKS,
                                                    &BOARDBUILDER_CHECKS, NULL};
    size_t i = 0;
    while (ASSIGNMENTS[i] != NULL && strcmp(ASSIGNMENTS[i]->name, name) != 0) {
        i++;
    }
    return ASSIGNMENTS[i];
}

void checks_free_finding(Finding *finding)
{
    buffer_free(&finding->input);
    buffer_free(&finding->expected);
    buffer_free(&finding->happened);
    buffer_free(&finding->printed);
}
