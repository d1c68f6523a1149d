#include "assignments/list.h"

#include <string.h>

#include "board/text.h"

extern const Assignment TTTREPLAY_CHECKS, TTTPLAY_CHECKS, CHESSOPEN_CHECKS, SCRABBLE_CHECKS,
    BOARDBUILDER_CHECKS;

const Assignment *const ASSIGNMENTS[] = {&TTTREPLAY_CHECKS, &TTTPLAY_CHECKS,      &CHESSOPEN_CHECKS,
                                         &SCRABBLE_CHECKS,  &BOARDBUILDER_CHECKS, NULL};

const Assignment *assignments_find(const char *name)
{
    size_t i = 0;
    while (ASSIGNMENTS[i] != NULL && strcmp(ASSIGNMENTS[i]->name, name) != 0) {
        i++;
    }
    return ASSIGNMENTS[i];
}

Path assignments_names(void)
{
    const size_t count = sizeof ASSIGNMENTS / sizeof(const Assignment *) - 1;
    Path names = {""};
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(names.text);
        snprintf(names.text + length, sizeof names.text - length, "%s%s",
                 text_separator(i, count, " or "), ASSIGNMENTS[i]->name);
    }
    return names;
}

Path assignments_path(const char *name, const char *part)
{
    return path_join(path_join("tests/grader/assignments", name).text, part);
}
