/* One player's view of the high-score file.
 *
 * The book holds only the games that are not saved yet. Saving adds those to whatever the file has
 * by then, so games that run side by side all keep their scores. */
#ifndef TTTPLAY_FORMS_SCOREBOOK_H
#define TTTPLAY_FORMS_SCOREBOOK_H

#include "forms/score_table.h"

enum { SCOREBOOK_LIMIT_MIB = 1, SCOREBOOK_LIMIT = SCOREBOOK_LIMIT_MIB * 1024 * 1024 };

/* Set `path` and `player`, leave the rest zero, and end with scorebook_free. */
typedef struct {
    const char *path;   /* borrowed */
    const char *player; /* borrowed, from table_clean_name */
    Tally unsaved[LEVEL_COUNT];
    ScoreTable table; /* the file and the unsaved games, best first, as of the last load */
    bool has_fault;   /* did the last load, save or clear fail? */
    Error fault;
} Scorebook;

void scorebook_free(Scorebook *book);

void scorebook_record(Scorebook *book, Level level, Tally games);

/* The unsaved games of all levels together. */
Tally scorebook_unsaved(const Scorebook *book);

/* Each of these three returns false with `fault` set, and then has left the file as it was. A file
 * that cannot be read is neither saved over nor cleared. */
bool scorebook_load(Scorebook *book);
bool scorebook_save(Scorebook *book);
bool scorebook_clear(Scorebook *book);

#endif
