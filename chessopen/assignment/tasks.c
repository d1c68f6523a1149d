/* ReadOpenings, PrintOpenings and DetectOpening, which given.h declares. */

#include <stdio.h>
#include <string.h>

#include "board/text.h"
#include "board/utf8.h"
#include "game.h"
#include "given.h"
#include "opening.h"
#include "parse.h"

static void print_error(FILE *stream, const char *path, const Error *error)
{
    if (error->line > 0) {
        fprintf(stream, "%s:%zu: %s\n", path, error->line, error->message);
    } else {
        fprintf(stream, "%s: %s\n", path, error->message);
    }
}

/* Task 1: reading the openings. */

/* Reads the number of moves, and then the moves, which may take several lines. */
static bool read_moves(LineReader *file, Opening *opening, Error *error)
{
    const size_t name_line = reader_line_number(file);
    int count = 0;
    if (!parse_count(file, "the number of moves", &count, error)) {
        return false;
    }
    if (count > OPENING_MOVE_SLOTS) {
        error_set(error, "this opening has more than %d moves", OPENING_MOVE_SLOTS);
        error_at(error, reader_name(file), name_line);
        return false;
    }
    int slot = 0;
    while (slot < count) {
        char *line = NULL;
        if (!parse_line(file, "the moves", &line, error)) {
            return false;
        }
        for (char *move = text_next_word(&line); move != NULL; move = text_next_word(&line)) {
            if (slot == count) {
                return parse_refuse(file, "no more moves", move, error);
            }
            if (!parse_check_move(file, move, error)) {
                return false;
            }
            opening_set_move(opening, slot, move);
            slot++;
        }
    }
    return true;
}

static bool read_times_played(LineReader *file, Opening *opening, Error *error)
{
    const char *what = "the times played";
    char *line = NULL;
    if (!parse_line(file, what, &line, error)) {
        return false;
    }
    /* strspn counts how many characters at the start of the line are among these. */
    if (strspn(line, "0123456789,") != strlen(line)) {
        return parse_refuse(file, what, line, error);
    }
    if (!opening_set_times_played(opening, line)) {
        error_no_memory(error);
        return false;
    }
    return true;
}

static bool is_percentage(double number)
{
    return number >= 0 && number <= 100;
}

static bool read_percentages(LineReader *file, Opening *opening, Error *error)
{
    const char *what = "three percentages from 0 to 100, such as 40.7 27.0 32.3";
    char *line = NULL;
    if (!parse_line(file, what, &line, error)) {
        return false;
    }
    Percentages percentages = {0};
    char extra = '\0'; /* if sscanf fills this too, the line has more than the three numbers */
    const int filled = sscanf(line, "%lf %lf %lf %c", &percentages.white, &percentages.draw,
                              &percentages.black, &extra);
    if (filled != 3 || !is_percentage(percentages.white) || !is_percentage(percentages.draw) ||
        !is_percentage(percentages.black)) {
        return parse_refuse(file, what, line, error);
    }
    opening_set_percentages(opening, percentages);
    return true;
}

static bool read_all_openings(LineReader *file, Opening *openings[], int count, Error *error)
{
    /* The first line is passed over, because GetNumOpenings has read it. */
    char *line = NULL;
    if (!parse_line(file, "the number of openings", &line, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!parse_line(file, "the name of an opening", &line, error)) {
            return false;
        }
        openings[i] = opening_create(line);
        if (openings[i] == NULL) {
            error_no_memory(error);
            return false;
        }
        if (!read_moves(file, openings[i], error) || !read_times_played(file, openings[i], error) ||
            !read_percentages(file, openings[i], error)) {
            return false;
        }
    }
    if (reader_next_filled(file, &line, error) != READ_END) {
        error_set(error, "expected the end of the file, whose first line says %d", count);
        reader_blame(file, error);
        return false;
    }
    return true;
}

bool ReadOpenings(const char *path, Opening *openings[], int count)
{
    Error error;
    bool is_read = false;
    LineReader *file = reader_open(path, &error);
    if (file != NULL) {
        is_read = read_all_openings(file, openings, count, &error);
        reader_close(file);
    }
    if (!is_read) {
        fputs("chessopen: ", stderr);
        print_error(stderr, path, &error);
    }
    return is_read;
}

void FreeOpenings(Opening *openings[], int count)
{
    for (int i = 0; i < count; i++) {
        opening_destroy(openings[i]);
    }
}

/* Task 2: printing them. */

enum { CELL_SIZE = OPENING_MOVE_SLOTS * MOVE_SIZE }; /* room for all the moves of an opening */

/* Writes the moves with a space between them. */
static void join_moves(const Opening *opening, char text[CELL_SIZE])
{
    text[0] = '\0';
    for (int slot = 0; slot < opening_num_moves(opening); slot++) {
        const size_t used = strlen(text);
        const char *space = slot > 0 ? " " : "";
        snprintf(text + used, CELL_SIZE - used, "%s%s", space, opening_move(opening, slot));
    }
}

/* Fills the column with spaces, and leaves two more before the next. printf could pad too, but it
 * counts bytes, and a letter with an accent is two bytes in one place on the screen. */
static void print_cell(const char *text, size_t width)
{
    printf("%s  ", text);
    for (size_t used = utf8_width(text); used < width; used++) {
        putchar(' ');
    }
}

void PrintOpenings(Opening *const openings[], int count)
{
    /* A column is as wide as its widest text, so all are measured before any is printed. */
    size_t name_width = strlen("NAME");
    size_t moves_width = strlen("MOVES");
    const size_t percentages_width = strlen("WIN PERCENTAGES");
    char text[CELL_SIZE];
    for (int i = 0; i < count; i++) {
        if (utf8_width(opening_name(openings[i])) > name_width) {
            name_width = utf8_width(opening_name(openings[i]));
        }
        join_moves(openings[i], text);
        if (utf8_width(text) > moves_width) {
            moves_width = utf8_width(text);
        }
    }

    print_cell("NAME", name_width);
    print_cell("MOVES", moves_width);
    print_cell("WIN PERCENTAGES", percentages_width);
    puts("TIMES PLAYED");
    for (int i = 0; i < count; i++) {
        print_cell(opening_name(openings[i]), name_width);
        join_moves(openings[i], text);
        print_cell(text, moves_width);
        const Percentages percentages = opening_percentages(openings[i]);
        snprintf(text, sizeof text, "%.1f %.1f %.1f", percentages.white, percentages.draw,
                 percentages.black);
        print_cell(text, percentages_width);
        puts(opening_times_played(openings[i]));
    }
}

/* Task 4: detecting a game's opening. Task 3, loading the game, is in game.c. */

static bool starts_with_opening(const Game *game, const Opening *opening)
{
    if (game_num_moves(game) < opening_num_moves(opening)) {
        return false;
    }
    for (int i = 0; i < opening_num_moves(opening); i++) {
        if (strcmp(game_move(game, i), opening_move(opening, i)) != 0) {
            return false;
        }
    }
    return true;
}

/* A Giuoco Piano starts as an Italian Game does, so the longest match is the one to name. Of two
 * that are equally long, the first in the file stays. NULL when none matches. */
static const Opening *find_longest_match(Opening *const openings[], int count, const Game *game)
{
    const Opening *best = NULL;
    int best_length = 0;
    for (int i = 0; i < count; i++) {
        const int length = opening_num_moves(openings[i]);
        if (length > best_length && starts_with_opening(game, openings[i])) {
            best = openings[i];
            best_length = length;
        }
    }
    return best;
}

void DetectOpening(Opening *const openings[], int count)
{
    char path[STRING_SIZE];
    GetString("Please enter game filename:", path);
    Error error;
    Game *game = game_create(path, &error);
    if (game == NULL) {
        print_error(stdout, path, &error); /* it answers the prompt, and the menu goes on */
        return;
    }
    const Opening *opening = find_longest_match(openings, count, game);
    if (opening == NULL) {
        puts("No opening detected");
    } else {
        const Percentages percentages = opening_percentages(opening);
        printf("Detected Opening: %s (%.1f,%.1f,%.1f)\n", opening_name(opening), percentages.white,
               percentages.draw, percentages.black);
    }
    game_destroy(game);
}
