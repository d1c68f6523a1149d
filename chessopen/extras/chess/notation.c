#include "chess/notation.h"

#include "assignment/opening.h"
#include "board/text.h"
#include "board/utf8.h"

enum { LONGEST_MOVE = 31, FIRST_FIGURINE = 0x2654, FIGURINE_COUNT = 12, TIMES_SIGN = 0xD7 };

static bool is_file(char c)
{
    return c >= 'a' && c <= 'h';
}

static bool is_rank(char c)
{
    return c >= '1' && c <= '8';
}

static Piece piece_named(char letter)
{
    static const uint8_t pieces[256] = {
        ['P'] = PAWN, ['N'] = KNIGHT, ['B'] = BISHOP, ['R'] = ROOK, ['Q'] = QUEEN, ['K'] = KING,
    };
    return pieces[(unsigned char)letter];
}

bool notation_is_mark(char c)
{
    static const bool marks[256] = {
        ['+'] = true, ['#'] = true, ['!'] = true, ['?'] = true,
        ['='] = true, ['-'] = true, ['/'] = true, ['~'] = true,
    };
    return marks[(unsigned char)c];
}

/* Reads what stands between the piece and the target, as "g1-" does in Ng1-f3. */
static bool parse_origin(const char *cursor, const char *end, Notation *notation)
{
    const bool has_file = cursor < end && is_file(*cursor);
    const int file = square_file(has_file ? *cursor++ - 'a' : notation->to);
    const bool has_rank = cursor < end && is_rank(*cursor);
    const Bitboard rank = has_rank ? bitboard_rank((*cursor++ - '1') & 7) : ALL_SQUARES;
    cursor += cursor < end && (*cursor == 'x' || *cursor == '-' || *cursor == ':');
    if (notation->piece == NO_PIECE && !(has_file && has_rank)) {
        notation->piece = PAWN;
    }
    const bool keeps_to_file = has_file || notation->piece == PAWN;
    notation->origins = rank & (keeps_to_file ? bitboard_file(file) : ALL_SQUARES);
    /* A pawn's file is written only for a capture, so bb5 is no way to write b5. */
    if (notation->piece == PAWN && has_file && file == square_file(notation->to) && !has_rank) {
        notation->origins = 0;
    }
    return cursor == end;
}

/* An N after a move marks a novelty, unless it may be a pawn's promotion to a knight. */
static bool ends_in_novelty(const char *start, const char *end)
{
    return end - start > 2 && end[-1] == 'N' && is_rank(end[-2]) &&
           (piece_named(*start) > PAWN || (end[-2] != '1' && end[-2] != '8'));
}

/* A move is read from both ends, because only its middle varies much. */
static bool parse_ordinary(const char *start, const char *end, Notation *notation)
{
    *notation = (Notation){.form = FORM_ORDINARY};
    if (ends_in_novelty(start, end)) {
        end--;
    } else if (end - start > 2 && !is_rank(end[-1])) {
        notation->promotion = (uint8_t)piece_named(text_upper(*--end));
        end -= end[-1] == '=' || end[-1] == '/';
        if (notation->promotion == NO_PIECE) {
            return false;
        }
    }
    if (end - start < 2 || *start == 'x' || *start == '-' || !is_file(end[-2]) ||
        !is_rank(end[-1])) {
        return false;
    }
    notation->to = (uint8_t)square_at(end[-2] - 'a', end[-1] - '1');
    notation->piece = (uint8_t)piece_named(*start);
    /* bxa6 and bxc6 are always a pawn's, so that an illegal capture is not taken for another. */
    const bool is_pawn_capture = start[1] == 'x' && (end[-2] == 'a' || end[-2] == 'c');
    notation->may_be_bishop = *start == 'b' && text_is_letter(start[1]) && !is_pawn_capture;
    return parse_origin(start + (notation->piece != NO_PIECE), end - 2, notation);
}

Span notation_without_marks(Span word)
{
    while (word.length > 0 && notation_is_mark(word.start[word.length - 1])) {
        word.length--;
    }
    return word;
}

/* The plain small letter or sign that a typeset character stands for. */
static char plain_character(uint32_t code)
{
    if (code >= FIRST_FIGURINE && code < FIRST_FIGURINE + FIGURINE_COUNT) {
        return "KQRBNP"[(code - FIRST_FIGURINE) % 6];
    }
    if (code >= 0x2010 && code <= 0x2015) {
        return '-';
    }
    if (code >= 0x80) {
        return code == TIMES_SIGN ? 'x' : '_';
    }
    return text_lower((char)code);
}

/* Rewrites a word in ASCII, in small letters but for its piece, without marks, parentheses or
 * "e.p.". */
static Span respell(Span word, char plain[LONGEST_MOVE + 1])
{
    span_copy(word, plain, LONGEST_MOVE + 1);
    char *end = plain;
    for (const char *cursor = plain; *cursor != '\0';) {
        const uint32_t code = utf8_next(&cursor);
        if (code != '(' && code != ')') {
            *end++ = plain_character(code);
        }
    }
    *end = '\0';
    char *remark = strstr(plain, "e.p") != NULL ? strstr(plain, "e.p") : strstr(plain, "ep");
    if (remark != NULL && remark[strspn(remark, "ep.+#!?")] == '\0') {
        end = remark;
    }
    /* A b is a pawn's file or a bishop. Only a capital tells them apart. */
    if (plain[0] != 'b' || (word.start[0] == 'B' && !is_rank(plain[1]))) {
        if (piece_named(text_upper(plain[0])) != NO_PIECE) {
            plain[0] = text_upper(plain[0]);
        }
    }
    return notation_without_marks(span_between(plain, end));
}

static bool parse_castling(Span word, Notation *notation)
{
    size_t circles = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.start[i];
        if (c == 'O' || c == 'o' || c == '0') {
            circles++;
        } else if (c != '-') {
            return false;
        }
    }
    *notation = (Notation){.form = circles == 2 ? FORM_KINGSIDE : FORM_QUEENSIDE};
    return circles == 2 || circles == 3;
}

static bool parse_plain(Span word, Notation *notation)
{
    return parse_ordinary(word.start, span_end(word), notation) || parse_castling(word, notation);
}

static bool parse_unusual(Span word, Notation *notation)
{
    if (span_is(word, "--") || span_is(word, "Z0") || span_is(word, "0000") ||
        span_is(word, "@@@@") || span_is(word, "null") || span_is(word, "<>")) {
        *notation = (Notation){.form = FORM_NULL};
        return true;
    }
    char plain[LONGEST_MOVE + 1];
    return word.length > 0 && word.length <= LONGEST_MOVE &&
           parse_plain(respell(word, plain), notation);
}

static void prepare(Notation *notation)
{
    const int to = notation->to;
    const Bitboard origins = notation->origins;
    notation->victims = UINT8_MAX;
    if (notation->piece == PAWN) {
        const bool takes = (origins & bitboard_file(square_file(to))) == 0;
        const bool may_be_double_step = !takes && (square_rank(to) == 3 || square_rank(to) == 4);
        notation->victims = (uint8_t)(takes ? ~(1U << NO_PIECE) : 1U << NO_PIECE);
        notation->beside =
            may_be_double_step ? bitboard_origins[BY_KING][to] & bitboard_rank(square_rank(to)) : 0;
    }
    for (Side side = WHITE; side <= BLACK; side++) {
        notation->sources[side] = origins & piece_origins_on_empty_board(side, notation->piece, to);
    }
}

Notation notation_parse(Span word)
{
    Notation notation;
    const bool is_move =
        parse_plain(notation_without_marks(word), &notation) || parse_unusual(word, &notation);
    if (!is_move) {
        return (Notation){.form = FORM_UNREADABLE};
    }
    if (notation.piece != NO_PIECE && notation.promotion == NO_PIECE &&
        !piece_promotes(notation.piece, notation.to)) {
        prepare(&notation);
    }
    const uint8_t fields[] = {notation.form, notation.piece, notation.to, notation.promotion,
                              notation.may_be_bishop};
    notation.hash = hash_mix(0, notation.origins);
    for (size_t i = 0; i < sizeof fields; i++) {
        notation.hash = hash_mix(notation.hash, fields[i]);
    }
    return notation;
}

const char *notation_next_listed(char **cursor)
{
    for (char *word = text_next_word(cursor); word != NULL; word = text_next_word(cursor)) {
        const size_t digits = strspn(word, "0123456789");
        if (word[digits] == '.') {
            word += digits + strspn(word + digits, ".");
        }
        if (*word != '\0' && strcmp(word, "e.p.") != 0) { /* e.p. only says "en passant" */
            return word;
        }
    }
    return NULL;
}

/* A move starts with a letter or a piece's picture (not ASCII), or is 0-0 or the pass "--", and has
 * no sign that marks a note. */
bool notation_check_listed(const char *word, Error *error)
{
    size_t length = 0;
    while ((unsigned char)word[length] > ' ' && strchr("{}()[];*%$,", word[length]) == NULL) {
        length++;
    }
    const bool starts_well = text_is_letter(word[0]) || (unsigned char)word[0] >= 0x80 ||
                             strcmp(word, "--") == 0 || text_starts_with(word, "0-0");
    if (!starts_well || word[length] != '\0' || length >= MOVE_SIZE) {
        return error_set(error, "'%s' is not a move; expected one such as e4, Nf3 or O-O",
                         escape_excerpt(word).text);
    }
    return true;
}
