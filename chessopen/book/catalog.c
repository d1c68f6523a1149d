#include "book/catalog.h"

#include "assignment/openings_file.h"
#include "board/file.h"
#include "book/catalog_pgn.h"
#include "book/catalog_table.h"
#include "builtin_openings.h"
#include "pgn/pgn.h"

#define USUAL_FILE "openings.txt"

typedef enum { CATALOG_ASSIGNMENT, CATALOG_TABLE, CATALOG_PGN } CatalogFormat;

static CatalogFormat format_of(Span start)
{
    const char *first = words_skip_space(start.start);
    const char *after_digits = first + strspn(first, "0123456789");
    if (words_skip_space(after_digits) >= words_line_end(first)) {
        return CATALOG_ASSIGNMENT;
    }
    const bool is_pgn = *first == '[' || *first == '{' || tags_find_line(start) != NULL;
    return is_pgn ? CATALOG_PGN : CATALOG_TABLE;
}

static bool read_openings(Input *input, OpeningList *openings, Error *error)
{
    Span start = span_of("");
    if (input_peek(input, &start.start, &start.length, error) == READ_FAILED) {
        input_close(input);
        return false;
    }
    const CatalogFormat format = format_of(start);
    if (format == CATALOG_PGN) {
        const bool is_read = catalog_pgn_read(input, openings, error);
        input_close(input);
        return is_read;
    }
    LineReader *file = reader_from_input(input, error);
    const bool is_read =
        file != NULL && (format == CATALOG_TABLE ? catalog_table_read(file, openings, error)
                                                 : ReadOpenings(file, openings, error));
    reader_close(file);
    return is_read;
}

Book *catalog_read(Input *input, Error *error)
{
    OpeningList openings = {0};
    if (input == NULL || !read_openings(input, &openings, error)) {
        opening_list_free(&openings);
        return NULL;
    }
    return book_create(&openings, error);
}

bool catalog_is_built_in(const char *path)
{
    return path == NULL && !file_exists(USUAL_FILE);
}

Book *catalog_load(const char *path, Error *error)
{
    if (!catalog_is_built_in(path)) {
        return catalog_read(input_open(path != NULL ? path : USUAL_FILE, error), error);
    }
    const size_t size = strlen(builtin_openings);
    return catalog_read(input_from_memory("built-in book", builtin_openings, size, error), error);
}
