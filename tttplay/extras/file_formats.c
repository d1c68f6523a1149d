/* What a file of high scores looks like. This file is built into libboard: see file_format.h. */
#include "file_format.h"

static bool is_scores(const FileHead *head)
{
    return file_head_has_headings(head, "wins", "ties");
}

const FileFormat FILE_FORMAT_SCORES = {"a table of high scores",
                                       "see it with: tttplay --ui --scores", is_scores};
