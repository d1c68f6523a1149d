#include "chess/fen.h"

#include <string.h>

#include "board/text.h"
#include "chess/play.h"
#include "chess/safety.h"
#include "chess/span.h"

enum { LONGEST_FEN = 127, HIGHEST_MOVE_NUMBER = 1000000 };

static bool read_rank(const char **cursor, int rank, Position *position)
{
    int file = 0;
    for (; **cursor != '/' && **cursor != '\0' && file < BOARD_SIZE; ++*cursor) {
        const char c = **cursor;
        const char *letter = strchr(PIECE_LETTERS, text_upper(c));
        if (letter != NULL) {
            const Piece piece = (Piece)(strlen(PIECE_LETTERS) - strlen(letter));
            position_put(position, text_is_upper(c) ? WHITE : BLACK, piece,
                         square_at(file++, rank));
        } else if (c >= '1' && c <= '8') {
            file += c - '0';
        } else {
            return false;
        }
    }
    return file == BOARD_SIZE;
}

static bool read_placement(const char *field, Position *position)
{
    for (int rank = BOARD_SIZE - 1; rank >= 0; rank--) {
        if (!read_rank(&field, rank, position) || *field++ != (rank > 0 ? '/' : '\0')) {
            return false;
        }
    }
    return true;
}

static bool has_one_king(const Position *position, Side side)
{
    const Bitboard kings = position_pieces(position, side, KING);
    return kings != 0 && bitboard_without_first(kings) == 0;
}

static bool is_playable(const Position *position)
{
    return has_one_king(position, WHITE) && has_one_king(position, BLACK) &&
           (position->pieces[PAWN] & (RANK_1 | RANK_8)) == 0 &&
           !safety_is_check(position, side_opponent(position->turn));
}

static void read_castling(const char *field, Position *position)
{
    for (; *field != '\0'; field++) {
        const Side side = text_is_upper(*field) ? WHITE : BLACK;
        const Bitboard home = side_home_rank(side);
        const Bitboard kingside = strchr("KkHh", *field) != NULL ? FILE_H : 0;
        const Bitboard queenside = strchr("QqAa", *field) != NULL ? FILE_A : 0;
        if (position_pieces(position, side, KING) == (home & bitboard_file(4))) {
            position->castling |=
                position_pieces(position, side, ROOK) & home & (kingside | queenside);
        }
    }
}

static void read_en_passant(const char *field, Position *position)
{
    if (field[0] < 'a' || field[0] > 'h') {
        return;
    }
    const bool white_takes = position->turn == WHITE;
    const int passed = square_at(field[0] - 'a', white_takes ? 5 : 2);
    const Bitboard pawn = bitboard_of(square_at(field[0] - 'a', white_takes ? 4 : 3));
    if (position->board[passed] == NO_PIECE &&
        (position_pieces(position, side_opponent(position->turn), PAWN) & pawn) != 0) {
        play_offer_en_passant(position, passed);
    }
}

static const char *next_field(char **cursor)
{
    const char *field = text_next_word(cursor);
    return field != NULL ? field : "";
}

bool fen_read(const char *text, Position *position)
{
    char copy[LONGEST_FEN + 1];
    span_copy(span_of(text), copy, sizeof copy);
    char *cursor = copy;
    *position = (Position){0};
    int turn = WHITE;
    if (!read_placement(next_field(&cursor), position) ||
        !text_to_choice(next_field(&cursor), "w|b", &turn)) {
        return false;
    }
    position->turn = (Side)turn;
    if (!is_playable(position)) {
        return false;
    }
    read_castling(next_field(&cursor), position);
    read_en_passant(next_field(&cursor), position);
    next_field(&cursor); /* the clock of the fifty-move rule, which forbids no move */
    uint64_t move_number = 1;
    text_to_number(next_field(&cursor), 1, HIGHEST_MOVE_NUMBER, &move_number);
    position->ply = 2 * ((int)move_number - 1) + turn;
    return true;
}
