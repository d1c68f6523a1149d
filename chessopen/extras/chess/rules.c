#include "chess/rules.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/* May a piece that could go there on an empty board do so on this one? */
static bool can_go(const Position *position, Piece piece, int from, int to)
{
    const Bitboard occupied = position_occupied(position);
    const bool takes = (occupied | position->en_passant) >> to & 1;
    const bool changes_file = square_file(from ^ to) != 0;
    const Bitboard obstacles = (bitboard_between(to, from) & occupied) |
                               (bitboard_of(to) & position->sides[position->turn]);
    const Bitboard is_wrong_for_pawn = (piece == PAWN) & (takes ^ changes_file);
    return (obstacles | is_wrong_for_pawn) == 0 && position_is_safe_move(position, from, to);
}

/* Those `squares` from which a piece of this kind may legally go to `to`, castling aside. */
static Bitboard rules_origins(const Position *position, Piece piece, Bitboard squares, int to)
{
    Bitboard origins = squares & position_pieces(position, position->turn, piece) &
                       piece_origins_on_empty_board(position->turn, piece, to);
    for (Bitboard left = origins; left != 0; left = bitboard_without_first(left)) {
        if (!can_go(position, piece, bitboard_first(left), to)) {
            origins ^= bitboard_of(bitboard_first(left));
        }
    }
    return origins;
}

/* Sets *move to castling on one wing, and says whether it is legal. */
static bool rules_castle(const Position *position, bool kingside, Move *move)
{
    const int king = square_at(4, position->turn == WHITE ? 0 : 7);
    const int rook = kingside ? king + 3 : king - 4;
    const int step = kingside ? 1 : -1;
    *move = (Move){KING, king, king + 2 * step, NO_PIECE};
    const Bitboard occupied = position_occupied(position);
    const Bitboard enemies = position->sides[side_opponent(position->turn)];
    bool is_legal = (position->castling & bitboard_of(rook)) != 0 &&
                    (bitboard_between(king, rook) & occupied) == 0;
    for (int steps = 0; steps <= 2 && is_legal; steps++) {
        is_legal =
            !position_is_attacked(position, position->turn, king + steps * step, enemies, occupied);
    }
    return is_legal;
}

static size_t list_moves_to(const Position *position, Piece piece, int to, Move *moves)
{
    const bool promotes = piece_promotes(piece, to);
    const Piece last = promotes ? QUEEN : NO_PIECE;
    size_t count = 0;
    Bitboard origins = rules_origins(position, piece, ALL_SQUARES, to);
    for (; origins != 0; origins = bitboard_without_first(origins)) {
        for (Piece promotion = promotes ? KNIGHT : NO_PIECE; promotion <= last; promotion++) {
            moves[count++] = (Move){piece, bitboard_first(origins), to, promotion};
        }
    }
    return count;
}

size_t rules_list_moves(const Position *position, Move moves[RULES_MAX_MOVES])
{
    size_t count = 0;
    for (Piece piece = PAWN; piece <= KING; piece++) {
        for (int to = 0; to < SQUARE_COUNT; to++) {
            count += list_moves_to(position, piece, to, moves + count);
        }
    }
    count += rules_castle(position, true, &moves[count]);
    count += rules_castle(position, false, &moves[count]);
    return count;
}

static SanVerdict castle(const Position *position, bool kingside, Move *move)
{
    return rules_castle(position, kingside, move) ? SAN_LEGAL : SAN_ILLEGAL;
}

/* UCI and long algebraic write castling as the king's move, e1g1, or as e1h1. */
static SanVerdict read_castling_by_squares(const Position *position, const Notation *notation,
                                           Move *move)
{
    const int king = square_at(4, position->turn == WHITE ? 0 : 7);
    const int distance = notation->to - king;
    const bool names_king = notation->origins == bitboard_of(king) &&
                            (notation->piece == KING || notation->piece == NO_PIECE);
    const bool names_wing = distance == 2 || distance == 3 || distance == -2 || distance == -4;
    const bool is_castling = names_king && names_wing && notation->promotion == NO_PIECE;
    return is_castling ? castle(position, distance > 0, move) : SAN_ILLEGAL;
}

static SanVerdict choose(Piece piece, Bitboard origins, const Notation *notation, Move *move)
{
    if (bitboard_without_first(origins) != 0) {
        return SAN_AMBIGUOUS;
    }
    *move = (Move){piece, bitboard_first(origins), notation->to, notation->promotion};
    if (piece_promotes(piece, move->to)) {
        return move->promotion >= KNIGHT && move->promotion <= QUEEN ? SAN_LEGAL : SAN_ILLEGAL;
    }
    return move->promotion == NO_PIECE ? SAN_LEGAL : SAN_ILLEGAL;
}

static SanVerdict read_ordinary(const Position *position, const Notation *notation, Move *move)
{
    const int to = notation->to;
    Piece piece = notation->piece;
    if (piece == NO_PIECE) {
        piece = position->board[bitboard_first(notation->origins)];
    }
    Bitboard origins = rules_origins(position, piece, notation->origins, to);
    if (origins == 0 && notation->may_be_bishop) {
        piece = BISHOP;
        origins = rules_origins(position, BISHOP, ALL_SQUARES, to);
    }
    return origins != 0 ? choose(piece, origins, notation, move)
                        : read_castling_by_squares(position, notation, move);
}

SanVerdict san_read(const Position *position, const Notation *notation, Move *move)
{
    if (notation->form == FORM_ORDINARY) {
        return read_ordinary(position, notation, move);
    }
    if (notation->form == FORM_UNREADABLE) {
        return SAN_UNREADABLE;
    }
    if (notation->form == FORM_NULL) {
        *move = (Move){0};
        return position_is_check(position, position->turn) ? SAN_ILLEGAL : SAN_LEGAL;
    }
    return castle(position, notation->form == FORM_KINGSIDE, move);
}

SanVerdict san_play_any(Position *position, const Notation *notation)
{
    Move move;
    const SanVerdict verdict = san_read(position, notation, &move);
    if (verdict == SAN_LEGAL) {
        position_play(position, move);
    }
    return verdict;
}

const char *san_complaint(SanVerdict verdict)
{
    assert(verdict != SAN_LEGAL);
    if (verdict == SAN_UNREADABLE) {
        return "is not a move; expected one such as e4, Nf3 or O-O";
    }
    return verdict == SAN_ILLEGAL ? "is illegal in this position"
                                  : "is ambiguous; expected the file or rank of the piece too";
}

/* Writes as much of the origin as tells the piece from others of its kind. */
static char *write_origin(char *out, const Position *position, Move move, bool captures)
{
    const Piece piece = move.piece;
    const Bitboard rivals = rules_origins(position, piece, ~bitboard_of(move.from), move.to);
    const bool needs_rank = (rivals & bitboard_file(square_file(move.from))) != 0;
    const bool needs_file =
        (rivals & (needs_rank ? bitboard_rank(square_rank(move.from)) : ALL_SQUARES)) != 0;
    if (piece != PAWN) {
        *out++ = PIECE_LETTERS[piece];
    }
    if (piece == PAWN ? captures : needs_file) {
        *out++ = (char)('a' + square_file(move.from));
    }
    if (needs_rank) {
        *out++ = (char)('1' + square_rank(move.from));
    }
    return out;
}

static San write_ordinary(const Position *position, Move move)
{
    const bool changes_file = square_file(move.from) != square_file(move.to);
    const bool captures =
        position->board[move.to] != NO_PIECE || (move.piece == PAWN && changes_file);
    San san = {{0}};
    char *out = write_origin(san.text, position, move, captures);
    if (captures) {
        *out++ = 'x';
    }
    *out++ = (char)('a' + square_file(move.to));
    *out++ = (char)('1' + square_rank(move.to));
    if (move.promotion != NO_PIECE) {
        *out++ = '=';
        *out = PIECE_LETTERS[move.promotion];
    }
    return san;
}

San san_write(const Position *position, Move move)
{
    if (move.piece == NO_PIECE) {
        return (San){"--"};
    }
    const bool castles = move.piece == KING && abs(move.to - move.from) == 2;
    const San castling = move.to > move.from ? (San){"O-O"} : (San){"O-O-O"};
    San san = castles ? castling : write_ordinary(position, move);
    Position after = *position;
    position_play(&after, move);
    if (position_is_check(&after, after.turn)) {
        Move replies[RULES_MAX_MOVES];
        san.text[strlen(san.text)] = rules_list_moves(&after, replies) > 0 ? '+' : '#';
    }
    return san;
}

San san_number(int ply)
{
    San number;
    snprintf(number.text, sizeof number.text, "%d%s", ply / 2 + 1, ply % 2 == 0 ? "." : "...");
    return number;
}
