#include "forms/scorebook.h"

#include <string.h>

#include "board/file.h"
#include "board/file_kind.h"

void scorebook_free(Scorebook *book)
{
    table_free(&book->table);
}

void scorebook_record(Scorebook *book, Level level, Tally games)
{
    book->unsaved[level] = tally_sum(book->unsaved[level], games);
}

Tally scorebook_unsaved(const Scorebook *book)
{
    Tally total = {0};
    for (int level = 0; level < LEVEL_COUNT; level++) {
        total = tally_sum(total, book->unsaved[level]);
    }
    return total;
}

static bool add_unsaved(Scorebook *book, Level level)
{
    if (tally_is_empty(book->unsaved[level])) {
        return true;
    }
    Score *score = table_find(&book->table, book->player, level);
    if (score == NULL) {
        score = table_append(&book->table, book->player, level);
    }
    if (score == NULL) {
        return error_no_memory(&book->fault);
    }
    score->tally = tally_sum(score->tally, book->unsaved[level]);
    return true;
}

static bool parse(const char *path, const Buffer *contents, ScoreTable *table, Error *error)
{
    Input *input = input_from_memory(path, buffer_text(contents), contents->length, error);
    LineReader *reader = reader_from_input(input, error);
    const bool is_parsed = reader != NULL && table_read(reader, table, error);
    reader_close(reader);
    return is_parsed;
}

/* Makes the table from the file's contents and the unsaved games. */
static bool build_table(Scorebook *book, const Buffer *contents)
{
    table_free(&book->table);
    bool is_built = parse(book->path, contents, &book->table, &book->fault);
    for (int level = 0; level < LEVEL_COUNT && is_built; level++) {
        is_built = add_unsaved(book, (Level)level);
    }
    table_sort(&book->table);
    return is_built;
}

/* Records how a load, a save or a clear went, and passes that on. */
static bool conclude(Scorebook *book, bool is_done)
{
    book->has_fault = !is_done;
    if (book->has_fault) {
        file_kind_explain(&book->fault, FILE_KIND_SCORES);
    }
    return is_done;
}

bool scorebook_load(Scorebook *book)
{
    Buffer contents = {0};
    const bool is_read = !file_exists(book->path) ||
                         file_read(book->path, SCOREBOOK_LIMIT_MIB, &contents, &book->fault);
    const bool is_loaded = is_read && build_table(book, &contents);
    buffer_free(&contents);
    return conclude(book, is_loaded);
}

/* A save must not leave a file that the next game would refuse, as one past a limit would be. */
static bool would_load(const char *path, const Buffer *text, Error *error)
{
    if (text->length > SCOREBOOK_LIMIT) {
        error_set(error, "cannot save: it would be larger than the limit of 1 MiB");
        return error_at(error, path, 0);
    }
    ScoreTable table = {0};
    const bool loads = parse(path, text, &table, error);
    table_free(&table);
    if (!loads) {
        error_set(error, "cannot save: %s", error->message);
        error_at(error, path, 0);
    }
    return loads;
}

static bool write_table(Scorebook *book)
{
    Buffer text = {0};
    table_write(&text, &book->table);
    const bool is_saved =
        would_load(book->path, &text, &book->fault) && file_save(book->path, &text, &book->fault);
    buffer_free(&text);
    return is_saved;
}

typedef enum { KEEP_ROWS, CLEAR_ROWS } Change;

/* Reads the file and writes it again, while no other game can. */
static bool update(Scorebook *book, Change change)
{
    Buffer contents = {0};
    FileLock lock;
    bool is_saved = false;
    if (file_lock(&lock, book->path, SCOREBOOK_LIMIT_MIB, &contents, &book->fault)) {
        if (build_table(book, &contents)) {
            if (change == CLEAR_ROWS) {
                table_clear(&book->table);
            }
            is_saved = write_table(book);
        }
        file_unlock(lock);
    }
    buffer_free(&contents);
    if (is_saved) {
        memset(book->unsaved, 0, sizeof book->unsaved);
    }
    return conclude(book, is_saved);
}

bool scorebook_save(Scorebook *book)
{
    if (tally_is_empty(scorebook_unsaved(book))) {
        return true;
    }
    return update(book, KEEP_ROWS);
}

bool scorebook_clear(Scorebook *book)
{
    return update(book, CLEAR_ROWS);
}
