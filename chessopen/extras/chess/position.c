#include "chess/position.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/text.h"
#include "chess/span.h"

enum { LONGEST_FEN = 127, HIGHEST_MOVE_NUMBER = 1000000 };

/* A random-looking number for each piece on each square, from the SplitMix64 generator. */
#define FOLD(n, bits) ((n) ^ (n) >> (bits))
#define SEED(square, kind)                                                                         \
    ((uint64_t)((kind)*SQUARE_COUNT + (square)) * UINT64_C(0x9E3779B97F4A7C15))
#define HASH(square, kind) FOLD(FOLD(SEED(square, kind), 30) * UINT64_C(0xBF58476D1CE4E5B9), 27)
#define HASHES(piece)                                                                              \
    [piece] = {FOR_EACH_SQUARE(HASH, 2 * (piece)), FOR_EACH_SQUARE(HASH, 2 * (piece) + 1)}

const uint64_t position_hashes[PIECE_COUNT][2][SQUARE_COUNT] = {
    HASHES(PAWN), HASHES(KNIGHT), HASHES(BISHOP), HASHES(ROOK), HASHES(QUEEN), HASHES(KING),
};

static void position_put(Position *position, Side side, Piece piece, int square)
{
    assert(position->board[square] == NO_PIECE && piece != NO_PIECE);
    position->pieces[piece] |= bitboard_of(square);
    position->sides[side] |= bitboard_of(square);
    position->placement ^= position_hashes[piece][side][square];
    position->piece_count++;
    position->board[square] = (uint8_t)piece;
}

Position position_initial(void)
{
    static const Piece officers[] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    Position position = {.castling = (FILE_A | FILE_H) & (RANK_1 | RANK_8)};
    for (int file = 0; file < BOARD_SIZE; file++) {
        position_put(&position, WHITE, officers[file], square_at(file, 0));
        position_put(&position, WHITE, PAWN, square_at(file, 1));
        position_put(&position, BLACK, PAWN, square_at(file, 6));
        position_put(&position, BLACK, officers[file], square_at(file, 7));
    }
    return position;
}

bool position_is_safe_move(const Position *position, int from, int to)
{
    const Side side = position->turn;
    Bitboard vacated = bitboard_of(from) | bitboard_of(to);
    if (bitboard_of(to) == position->en_passant && position->board[from] == PAWN) {
        vacated |= bitboard_of(square_at(square_file(to), square_rank(from)));
    }
    const int king = bitboard_first(position_pieces(position, side, KING));
    return !position_is_attacked(position, side, king == from ? to : king,
                                 position->sides[side_opponent(side)] & ~vacated,
                                 (position_occupied(position) & ~vacated) | bitboard_of(to));
}

/* Notes that a pawn has just passed over the square, if the side to move can take it there. */
static void offer_en_passant(Position *position, int square)
{
    const Side side = position->turn;
    Bitboard takers = bitboard_origins[BY_WHITE_CAPTURE + (int)side][square] &
                      position_pieces(position, side, PAWN);
    position->en_passant = bitboard_of(square);
    while (takers != 0 && !position_is_safe_move(position, bitboard_first(takers), square)) {
        takers = bitboard_without_first(takers);
    }
    position->en_passant = takers != 0 ? bitboard_of(square) : 0;
}

void position_play(Position *position, Move move)
{
    const Side side = position->turn;
    const Bitboard passed = position->en_passant;
    if (move.piece == NO_PIECE) {
        position->en_passant = 0;
        position->turn = side_opponent(side);
        position->ply++;
        return;
    }
    position_step(position, move.piece, move.from, move.to);
    const int middle = (move.from + move.to) / 2;
    if (move.promotion != NO_PIECE) {
        position_clear(position, side, move.to);
        position_put(position, side, move.promotion, move.to);
    } else if (move.piece == PAWN && bitboard_of(move.to) == passed) {
        position_clear(position, position->turn,
                       square_at(square_file(move.to), square_rank(move.from)));
    } else if (move.piece == PAWN && abs(move.to - move.from) == 2 * BOARD_SIZE) {
        offer_en_passant(position, middle);
    } else if (move.piece == KING && abs(move.to - move.from) == 2) {
        position_shift(position, side, ROOK, move.to + (move.to > move.from ? 1 : -2), middle);
    }
}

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
           !position_is_check(position, side_opponent(position->turn));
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
        offer_en_passant(position, passed);
    }
}

static const char *next_field(char **cursor)
{
    const char *field = text_next_word(cursor);
    return field != NULL ? field : "";
}

bool position_from_fen(const char *text, Position *position)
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
