#include "forms/scores/scorebook.h"

#include <string.h>

#include "board/file.h"
#include "forms/scores/csv.h"
#include "forms/scores/posix_shared_file.h"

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

/* Makes the table from the file's contents and the unsaved games. */
static bool build_table(Scorebook *book, const Buffer *contents)
{
    table_free(&book->table);
    Input *input =
        input_from_memory(book->path, buffer_text(contents), contents->length, &book->fault);
    LineReader *reader = reader_from_input(input, &book->fault);
    bool is_built = reader != NULL && csv_read_scores(reader, &book->table, &book->fault);
    reader_close(reader);
    for (int level = 0; level < LEVEL_COUNT && is_built; level++) {
        is_built = add_unsaved(book, (Level)level);
    }
    table_sort(&book->table);
    return is_built;
}

bool scorebook_load(Scorebook *book)
{
    Buffer contents = {0};
    book->has_fault =
        !shared_file_read(book->path, &contents, &book->fault) || !build_table(book, &contents);
    buffer_free(&contents);
    return !book->has_fault;
}

static bool write_table(Scorebook *book)
{
    Buffer text = {0};
    csv_write_scores(&text, &book->table);
    bool is_saved = false;
    if (text.length > SHARED_FILE_LIMIT) {
        error_set(&book->fault, "cannot save: the file would be larger than the limit of 1 MiB");
        error_at(&book->fault, book->path, 0);
    } else {
        is_saved = file_save(book->path, &text, &book->fault);
    }
    buffer_free(&text);
    return is_saved;
}

static bool write_empty_table(Scorebook *book)
{
    table_free(&book->table);
    return write_table(book);
}

/* Reads the file and writes it again, while no other game can. */
static bool update(Scorebook *book, bool (*write)(Scorebook *))
{
    Buffer contents = {0};
    int lock = 0;
    book->has_fault = !shared_file_lock(book->path, &lock, &contents, &book->fault);
    if (!book->has_fault) {
        book->has_fault = !build_table(book, &contents) || !write(book);
        shared_file_unlock(lock);
    }
    buffer_free(&contents);
    if (!book->has_fault) {
        memset(book->unsaved, 0, sizeof book->unsaved);
    }
    return !book->has_fault;
}

bool scorebook_save(Scorebook *book)
{
    return tally_is_empty(scorebook_unsaved(book)) || update(book, write_table);
}

bool scorebook_clear(Scorebook *book)
{
    return update(book, write_empty_table);
}
