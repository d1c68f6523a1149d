#include "forms/scores/table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "board/text.h"

void table_clear(ScoreTable *table)
{
    for (size_t i = 0; i < table->count; i++) {
        buffer_free(&table->rows[i].notes);
    }
    table->count = 0;
}

void table_free(ScoreTable *table)
{
    table_clear(table);
    free(table->rows);
    buffer_free(&table->title);
    buffer_free(&table->note_headings);
    *table = (ScoreTable){0};
}

Score *table_append(ScoreTable *table, const char *name, Level level)
{
    assert(strlen(name) <= SCORE_NAME_LIMIT);
    Score *rows = array_grow(table->rows, &table->capacity, table->count + 1, sizeof *rows);
    if (rows == NULL) {
        return NULL;
    }
    table->rows = rows;
    Score *row = &rows[table->count++];
    *row = (Score){.level = level};
    memcpy(row->name, name, strlen(name) + 1);
    return row;
}

Score *table_find(const ScoreTable *table, const char *name, Level level)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->rows[i].level == level && text_same(table->rows[i].name, name)) {
            return &table->rows[i];
        }
    }
    return NULL;
}

/* qsort may order equal rows either way, so only rows that are alike in everything are equal. */
static int compare_rows(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    if (a->tally.wins != b->tally.wins) {
        return b->tally.wins - a->tally.wins;
    }
    if (a->tally.ties != b->tally.ties) {
        return b->tally.ties - a->tally.ties;
    }
    if (a->tally.losses != b->tally.losses) {
        return a->tally.losses - b->tally.losses;
    }
    if (a->level != b->level) {
        return (int)b->level - (int)a->level;
    }
    const int by_name = strcmp(a->name, b->name);
    return by_name != 0 ? by_name : strcmp(buffer_text(&a->notes), buffer_text(&b->notes));
}

void table_sort(ScoreTable *table)
{
    if (table->count > 0) {
        qsort(table->rows, table->count, sizeof *table->rows, compare_rows);
    }
}

static int limited_sum(int a, int b)
{
    return a > SCORE_COUNT_LIMIT - b ? SCORE_COUNT_LIMIT : a + b;
}

Tally tally_sum(Tally a, Tally b)
{
    return (Tally){limited_sum(a.wins, b.wins), limited_sum(a.losses, b.losses),
                   limited_sum(a.ties, b.ties)};
}

bool tally_is_empty(Tally tally)
{
    return tally.wins == 0 && tally.losses == 0 && tally.ties == 0;
}
