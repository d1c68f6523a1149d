#include "tasks.h"

#include <stdio.h>
#include <string.h>

#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"
#include "game.h"
#include "given.h"
#include "parse.h"

/* Task 1: reading the openings. */

/* `moves` starts empty, and holds the moves until they are known to fit the slots. */
static bool read_opening(LineReader *file, Opening **opening, MoveList *moves, Error *error)
{
    char *line = NULL;
    if (!parse_line(file, "the name of an opening", &line, error)) {
        return false;
    }
    const size_t name_line = reader_line_number(file);
    *opening = opening_create(line);
    if (*opening == NULL) {
        return error_no_memory(error);
    }
    if (!parse_opening_moves(file, opening_name(*opening), moves, &line, error)) {
        return false;
    }
    if (moves->count > OPENING_MOVE_SLOTS) {
        error_set(error, "this opening has more than %d moves", OPENING_MOVE_SLOTS);
        return error_at(error, reader_name(file), name_line);
    }
    char *cursor = moves->text.bytes;
    for (int slot = 0; slot < (int)moves->count; slot++) {
        opening_set_move(*opening, slot, text_next_word(&cursor));
    }
    Percentages percentages = {0};
    const bool is_read = (opening_set_times_played(*opening, line) || error_no_memory(error)) &&
                         parse_line(file, THREE_PERCENTAGES, &line, error) &&
                         parse_percentages(file, line, &percentages, error);
    opening_set_percentages(*opening, percentages);
    return is_read;
}

bool ReadOpenings(const char *path, Opening *openings[], int count)
{
    Error error;
    char *line = NULL;
    LineReader *file = reader_open(path, &error);
    /* The first line is passed over, because GetNumOpenings has read it. */
    bool is_read = file != NULL && parse_line(file, "the number of openings", &line, &error);
    for (int i = 0; is_read && i < count; i++) {
        MoveList moves = {0};
        is_read = read_opening(file, &openings[i], &moves, &error);
        buffer_free(&moves.text);
    }
    if (is_read && reader_next_filled(file, &line, &error) != READ_END) {
        error_set(&error, "expected the end of the file, whose first line says %d", count);
        is_read = reader_blame(file, &error);
    }
    reader_close(file);
    if (!is_read) {
        fprintf(stderr, "chessopen: %s:%zu: %s\n", path, error.line, error.message);
    }
    return is_read;
}

void FreeOpenings(Opening *openings[], int count)
{
    for (int i = 0; i < count; i++) {
        opening_destroy(openings[i]);
    }
}

/* Task 2: printing them. No row can be padded until all are measured, so a Listing holds them. */

const char *const LISTING_HEADINGS[] = {"NAME", "MOVES", "WIN PERCENTAGES", "TIMES PLAYED"};

void listing_add_row(Listing *listing, const char *const cells[LISTING_COLUMNS])
{
    enum { WIDEST = 250 }; /* one endless name must not pad every other row to its length */
    for (int column = 0; column < LISTING_COLUMNS; column++) {
        const size_t start = listing->cells.length;
        escape_terminal(&listing->cells, cells[column]);
        const size_t width = utf8_width(buffer_text(&listing->cells) + start);
        if (width > listing->widths[column] && width <= WIDEST) {
            listing->widths[column] = width;
        }
        buffer_add_char(&listing->cells, '\0');
    }
}

void listing_print(const Listing *listing)
{
    for (size_t start = 0, i = 0; start < listing->cells.length; i++) {
        const char *cell = listing->cells.bytes + start;
        const size_t column = i % LISTING_COLUMNS;
        const int room = (int)listing->widths[column] - (int)utf8_width(cell);
        if (column < LISTING_COLUMNS - 1) {
            printf("%s%*s", cell, LISTING_GAP + (room > 0 ? room : 0), ""); /* that many spaces */
        } else {
            puts(cell);
        }
        start += strlen(cell) + 1;
    }
}

Figures figures_of(Percentages percentages, char separator)
{
    Figures figures;
    snprintf(figures.text, sizeof figures.text, "%.1f%c%.1f%c%.1f", percentages.white, separator,
             percentages.draw, separator, percentages.black);
    return figures;
}

void PrintOpenings(Opening *const openings[], int count)
{
    Listing listing = {0};
    listing_add_row(&listing, LISTING_HEADINGS);
    for (int i = 0; i < count; i++) {
        const Opening *opening = openings[i];
        char moves[OPENING_MOVE_SLOTS * MOVE_SIZE + 1];
        for (int slot = 0, length = 0; slot < OPENING_MOVE_SLOTS; slot++) {
            length += snprintf(moves + length, MOVE_SIZE + 1, "%s ", opening_move(opening, slot));
        }
        const Figures figures = figures_of(opening_percentages(opening), ' ');
        listing_add_row(&listing, (const char *[]){opening_name(opening), text_trim(moves),
                                                   figures.text, opening_times_played(opening)});
    }
    listing_print(&listing);
    if (listing.cells.failed) {
        puts("out of memory");
    }
    buffer_free(&listing.cells);
}

/* Task 4: detecting a game's opening. Task 3, loading the game, is in game.c. */

/* The number of the opening's moves, or 0 unless the game starts with all of them. */
static int match_length(const Opening *opening, const Game *game)
{
    int i = 0;
    for (; i < OPENING_MOVE_SLOTS && *opening_move(opening, i) != '\0'; i++) {
        if (i == game_num_moves(game) ||
            strcmp(opening_move(opening, i), game_move(game, i)) != 0) {
            return 0;
        }
    }
    return i;
}

void detection_write(Buffer *out, const char *name)
{
    buffer_add(out, name != NULL ? "Detected Opening: " : "No opening detected");
    escape_terminal(out, name != NULL ? name : "");
}

/* A Giuoco Piano starts as an Italian Game does, so the longest match is the one to name. */
static void write_longest_match(Buffer *out, Opening *const openings[], int count, const Game *game)
{
    const Opening *best = NULL;
    int best_length = 0;
    for (int i = 0; i < count; i++) {
        const int length = match_length(openings[i], game);
        if (length > best_length) {
            best = openings[i];
            best_length = length;
        }
    }
    detection_write(out, best != NULL ? opening_name(best) : NULL);
    if (best != NULL) {
        buffer_printf(out, " (%s)", figures_of(opening_percentages(best), ',').text);
    }
}

void DetectOpening(Opening *const openings[], int count)
{
    char path[STRING_SIZE];
    GetString(FILENAME_PROMPT, path);
    Error error;
    Buffer reply = {0};
    Game *game = game_create(path, &error);
    if (game != NULL) {
        write_longest_match(&reply, openings, count, game);
    } else {
        error_describe(&reply, &error);
    }
    puts(reply.failed ? "out of memory" : buffer_text(&reply));
    buffer_free(&reply);
    game_destroy(game);
}
