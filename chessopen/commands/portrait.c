#include "commands/portrait.h"

#include "assignment/print.h"
#include "board/color.h"
#include "board/grid.h"
#include "board/text.h"
#include "commands/wrap.h"

static void write_player(Buffer *out, Span tag)
{
    char text[TAG_TEXT_SIZE];
    escape_terminal(out, *tags_text(tag, text) != '\0' ? text : "?");
}

void portrait_write_players(Buffer *out, const PgnGame *game)
{
    write_player(out, game->tags[TAG_WHITE]);
    buffer_add(out, " - ");
    write_player(out, game->tags[TAG_BLACK]);
}

/* White's pieces are capitals, and stand at the bottom. */
static Grid grid_of(const Position *position)
{
    Grid grid;
    grid_init(&grid, BOARD_SIZE, BOARD_SIZE);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const char letter = PIECE_LETTERS[position->board[square]];
        const Cell cell = {BOARD_SIZE - 1 - square_rank(square), square_file(square)};
        if ((position->sides[WHITE] & bitboard_of(square)) != 0) {
            grid_set(&grid, cell, letter);
        } else if ((position->sides[BLACK] & bitboard_of(square)) != 0) {
            grid_set(&grid, cell, text_lower(letter));
        }
    }
    return grid;
}

static void write_grid(Buffer *out, const Grid *grid, bool color)
{
    for (int row = 0; row < grid->rows; row++) {
        buffer_printf(out, "%d ", grid->rows - row);
        for (int column = 0; column < grid->columns; column++) {
            const char mark[] = {grid_get(grid, (Cell){row, column}), '\0'};
            const char *piece_style = text_is_upper(*mark) ? COLOR_BOLD : COLOR_RED;
            buffer_add_char(out, ' ');
            color_add(out, color, *mark == GRID_EMPTY ? COLOR_DIM : piece_style, mark);
        }
        buffer_add_char(out, '\n');
    }
    buffer_add(out, "   a b c d e f g h\n");
}

/* Writes the moves up to the opening's position, and leaves the reader and the trail there. */
static void write_moves(Buffer *out, PgnReader *reader, Trail *trail, int plies)
{
    while (trail->plies < plies) {
        const WrittenMove *move = pgn_next_move(reader);
        if (trail->plies % 2 == 0) {
            buffer_printf(out, " %s", san_number(trail->plies).text);
        }
        buffer_printf(out, " %s", span_excerpt(move->word).text);
        trail_follow(trail, move);
    }
}

/* A game is still in the book between two named positions, so it leaves after its last position on
 * the line of any opening. */
static void write_departure(Buffer *out, const Book *book, PgnReader *reader, Trail *trail)
{
    Span departure = {0};
    int ply = 0;
    for (const WrittenMove *move = NULL; (move = pgn_next_move(reader)) != NULL;) {
        if (departure.start == NULL) {
            departure = move->word;
            ply = trail->plies;
        }
        if (naming_is_settled(book_horizon(book), trail)) {
            break;
        }
        trail_follow(trail, move);
        if (book_passes_through(book, trail->key)) {
            departure = (Span){0};
        }
    }
    if (departure.start != NULL) {
        buffer_printf(out, "\nThe game left the book with %s %s.\n", san_number(ply).text,
                      span_excerpt(departure).text);
    } else {
        buffer_add(out, "\nThe game never left the book.\n");
    }
}

static void write_opening(Buffer *out, const Book *book, const Record *record, bool color,
                          size_t columns)
{
    PgnReader reader = pgn_reader(span_of(record->pgn.start), NULL);
    PgnGame game;
    pgn_next_game(&reader, &game);
    const Position initial = position_initial();
    Trail trail;
    trail_start(&trail, &initial);
    const char *eco = opening_eco(book_opening(book, record->match.opening));
    Buffer line = {0};
    buffer_printf(&line, "%s%seached after", eco, *eco != '\0' ? ", r" : "R");
    write_moves(&line, &reader, &trail, record->match.plies);
    wrap_last_column(out, &line, 0, columns);
    buffer_free(&line);
    buffer_add_char(out, '\n');
    if (trail.verdict == SAN_LEGAL) {
        const Grid grid = grid_of(&trail.position);
        write_grid(out, &grid, color);
    } else {
        buffer_add(out, "That is not legal chess, so there is no position to draw.\n");
    }
    write_departure(out, book, &reader, &trail);
}

void portrait_write(Buffer *out, const Book *book, const Record *record, bool color, size_t columns)
{
    const PgnGame *game = &record->pgn;
    if (game->tags[TAG_WHITE].start != NULL || game->tags[TAG_BLACK].start != NULL) {
        portrait_write_players(out, game);
        buffer_printf(out, ", %s\n", words_result_text(game->result));
    }
    const Opening *opening = book_opening(book, record->match.opening);
    Buffer line = {0};
    print_detection(&line, opening);
    wrap_last_column(out, &line, 0, columns);
    buffer_free(&line);
    if (opening != NULL) {
        write_opening(out, book, record, color, columns);
    }
}
