/* Reads boards, endings and questions out of a game's output, whatever its drawing and wording. */
#include <string.h>

#include "board/text.h"
#include "checks/conversation.h"
#include "checks/tttplay.h"

enum { MAX_CELLS = 64, MAX_ROW_GAP = 8, MAX_WORDS = 64, WORD_SIZE = 16 };

static const char CELL_CHARACTERS[] = "123456789XOxo";

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (text_is_letter(text[length]) || text_is_digit(text[length])) {
        length++;
    }
    return length;
}

/* Writes a line as its cells, with '?' for each other word: "Row | X | 2 | 3" is "?X23". */
static void list_cells(const char *line, char cells[MAX_CELLS])
{
    size_t count = 0;
    while (*line != '\0' && count + TTT_SIZE < MAX_CELLS) {
        const size_t length = word_length(line);
        if ((length == 1 || length == TTT_SIZE) && strspn(line, CELL_CHARACTERS) == length) {
            for (size_t i = 0; i < length; i++) {
                cells[count++] = text_upper(line[i]);
            }
        } else if (length > 0) {
            cells[count++] = '?';
        }
        line += length > 0 ? length : 1;
    }
    cells[count] = '\0';
    /* Such a line is a border, as in o---o---o---o. */
    if (count > TTT_SIZE && (strspn(cells, "O") == count || strspn(cells, "X") == count)) {
        cells[0] = '\0';
    }
}

/* Finds a row among the cells. Beside a legend, the one with more marks is the board. */
static bool read_row(const char *cells, int row, TttBoard *board)
{
    TttBoard best = {0};
    int most = -1;
    for (; strlen(cells) >= TTT_SIZE; cells++) {
        TttBoard marks = {0};
        bool fits = true;
        for (int column = 0; column < TTT_SIZE; column++) {
            const int slot = ttt_slot_at((Cell){row, column});
            marks.x |= cells[column] == 'X' ? ttt_slot_bit(slot) : 0;
            marks.o |= cells[column] == 'O' ? ttt_slot_bit(slot) : 0;
            fits = fits && (ttt_includes(marks.x | marks.o, slot) || cells[column] == '0' + slot);
        }
        if (fits && ttt_count(marks.x | marks.o) > most) {
            most = ttt_count(marks.x | marks.o);
            best = marks;
        }
    }
    board->x |= best.x;
    board->o |= best.o;
    return most >= 0;
}

/* Reads a board whose top row is the next line, and moves *cursor past it. */
static bool read_board(const char **cursor, bool is_strict, TttBoard *board)
{
    *board = (TttBoard){0};
    int row = 0;
    TextLine line;
    for (int gap = 0; row < TTT_SIZE && gap < MAX_ROW_GAP && text_next_line(cursor, &line); gap++) {
        char cells[MAX_CELLS] = "";
        list_cells(line.text, cells);
        const bool is_bare = strlen(cells) == TTT_SIZE && strchr(cells, '?') == NULL;
        if ((is_bare || !is_strict) && read_row(cells, row, board)) {
            row++;
            gap = 0;
        } else if (row == 0 || is_bare || (!is_strict && read_row(cells, 0, &(TttBoard){0}))) {
            return false;
        }
    }
    return row == TTT_SIZE;
}

static Drawings find_boards(const char *text, bool is_strict, bool *has_marks)
{
    Drawings drawings = {.rest = text};
    for (TextLine line; *text != '\0';) {
        const char *cursor = text;
        TttBoard board;
        if (read_board(&cursor, is_strict, &board)) {
            drawings.count += drawings.count < MAX_DRAWINGS;
            drawings.boards[drawings.count - 1] = board;
            drawings.rest = text = cursor;
            *has_marks = *has_marks || (board.x | board.o) != 0;
        } else {
            text_next_line(&text, &line);
        }
    }
    return drawings;
}

/* Lines of nothing but three cells come first, so that a list of free slots is not taken for a row.
 */
Drawings reading_find_boards(const char *text)
{
    bool has_marks = false;
    const Drawings strict = find_boards(text, true, &has_marks);
    if (has_marks) {
        return strict;
    }
    const Drawings loose = find_boards(text, false, &has_marks);
    return has_marks || strict.count == 0 ? loose : strict;
}

bool reading_has_line(const char *text, TextLine wanted)
{
    const char *words = text_trim(wanted.text);
    for (TextLine line; text_next_line(&text, &line);) {
        if (strcmp(text_trim(line.text), words) == 0) {
            return true;
        }
    }
    return false;
}

void reading_add_news(Buffer *news, const char *text, const char *usual)
{
    for (TextLine line; text_next_line(&text, &line);) {
        char cells[MAX_CELLS] = "";
        list_cells(line.text, cells);
        if (strchr(cells, '?') != NULL && !reading_has_line(usual, line)) {
            buffer_printf(news, "%s\n", line.text);
        }
    }
}

/* A stretch of words between marks of punctuation. */
typedef struct {
    char words[MAX_WORDS][WORD_SIZE];
    int count;
} Clause;

static bool next_clause(const char **cursor, Clause *clause)
{
    clause->count = 0;
    const char *at = *cursor;
    while (*at != '\0' && (clause->count == 0 || strchr(".,;!?\n", *at) == NULL)) {
        const size_t length = word_length(at);
        if (length > 0 && clause->count < MAX_WORDS) {
            snprintf(clause->words[clause->count++], WORD_SIZE, "%.*s", (int)length, at);
        }
        at += length > 0 ? length : 1;
    }
    *cursor = at;
    return clause->count > 0;
}

static bool word_is(const Clause *clause, int at, const char *choices)
{
    return at >= 0 && at < clause->count && text_is_one_of(clause->words[at], choices);
}

static bool has_word(const Clause *clause, int from, int to, const char *choices)
{
    while (from < to && !word_is(clause, from, choices)) {
        from++;
    }
    return from < to;
}

static unsigned side_of_word(const Clause *clause, int at, TttMark marker)
{
    if (word_is(clause, at, "x|o")) {
        return word_is(clause, at, marker == TTT_X ? "x" : "o") ? CLAIM_USER : CLAIM_COMPUTER;
    }
    if (word_is(clause, at, "computer|cpu|ai|bot|robot|machine|pc|opponent|i|me|player2") ||
        (word_is(clause, at, "2|two") && word_is(clause, at - 1, "player"))) {
        return CLAIM_COMPUTER;
    }
    const bool is_farewell = word_is(clause, at - 1, "thank|see");
    return word_is(clause, at, "user|you|human|player1") && !is_farewell ? CLAIM_USER : 0;
}

/* The side named nearest to a word, in one direction. "Player" alone is the user, but not in
 * "player O" or "the computer player". */
static unsigned side_near(const Clause *clause, int from, int step, TttMark marker)
{
    unsigned side = 0;
    for (int at = from + step; at >= 0 && at < clause->count; at += step) {
        if (side_of_word(clause, at, marker) != 0) {
            return side_of_word(clause, at, marker);
        }
        side = word_is(clause, at, "player") ? CLAIM_USER : side;
    }
    return side;
}

static const char WINS[] = "win|wins|won|winner|victory|victorious|champion|beat|beats|defeats|"
                           "triumphs|triumphed|prevails";
static const char LOSES[] = "lose|loses|lost|loss|loser|loose|defeat";
static const char DRAWS[] = "draw|draws|drawn|drew|tie|ties|tied|stalemate|cat|cats";

static bool is_number(const Clause *clause, int at)
{
    return at >= 0 && at < clause->count && text_is_digit(clause->words[at][0]);
}

/* A word of winning is no result in "Wins: 2", "three in a row to win" or "you did not win". */
static bool is_idle(const Clause *clause, int at)
{
    return (is_number(clause, at + 1) && !has_word(clause, at, clause->count, "x|o")) ||
           (is_number(clause, at - 1) && !has_word(clause, 0, at, "player")) ||
           word_is(clause, at - 1, "to|both") || has_word(clause, at - 2, at, "not|t|never") ||
           has_word(clause, 0, at, "if|try") ||
           has_word(clause, at - 3, at, "can|will|ll|would|could|may|might|maybe");
}

/* The result that one word announces. `neighbour` is the side named next to this clause. */
static unsigned claim_of_word(const Clause *clause, int at, TttMark marker, unsigned neighbour)
{
    const bool is_beaten = word_is(clause, at, "beaten|defeated");
    const bool wins = word_is(clause, at, WINS);
    const bool loses = word_is(clause, at, LOSES) ||
                       (is_beaten && has_word(clause, at - 2, at, "is|are|was|were|been|got"));
    if (!(wins || loses || is_beaten || word_is(clause, at, DRAWS)) || is_idle(clause, at)) {
        return 0;
    }
    const bool is_nobody = word_is(clause, at - 1, "no") ||
                           (has_word(clause, at - 3, at, "no") &&
                            has_word(clause, at - 2, at, "one|body|player|side|clear"));
    if (is_nobody || has_word(clause, at - 2, at, "without") || word_is(clause, at, DRAWS) ||
        has_word(clause, 0, clause->count, "nobody|noone|neither|none")) {
        return loses ? 0 : CLAIM_DRAW;
    }
    unsigned side = side_near(clause, at, -1, marker);
    side = side != 0 ? side : side_near(clause, at, 1, marker);
    side = side != 0 || loses ? side : neighbour;
    return side != 0 && loses ? side ^ (CLAIM_USER | CLAIM_COMPUTER) : side;
}

static unsigned find_claims(const char *text, TttMark marker, bool looks_around)
{
    unsigned claims = 0;
    unsigned before = 0;
    for (Clause clause, next; next_clause(&text, &clause);) {
        const char *ahead = text;
        const unsigned after = next_clause(&ahead, &next) ? side_near(&next, -1, 1, marker) : 0;
        const unsigned neighbour = after != 0 && *ahead != '?' ? after : before;
        for (int at = 0; at < clause.count; at++) {
            claims |= claim_of_word(&clause, at, marker, looks_around ? neighbour : 0);
        }
        before = side_near(&clause, -1, 1, marker);
    }
    return claims;
}

/* In "We have a winner! It is X", the name is in another clause. */
unsigned reading_find_claims(const char *text, TttMark marker)
{
    const unsigned claims = find_claims(text, marker, false);
    return claims != 0 ? claims : find_claims(text, marker, true);
}

unsigned reading_find_side(const char *text, TttMark marker)
{
    unsigned side = 0;
    for (Clause clause; side == 0 && next_clause(&text, &clause);) {
        const bool is_other =
            *text == '?' ||
            has_word(&clause, 0, clause.count, "turn|enter|press|sorry|score|like|want|hope");
        side = is_other ? 0 : side_near(&clause, -1, 1, marker);
    }
    return side;
}

static const char *answer_line(const char *line, const char *text, int attempt)
{
    static const char *const COIN[] = {"1", "h", "H", "heads", "Heads", "0"};
    static const char *const MARKER[] = {"1", "X", "x", "0"};
    static const char *const YES[] = {"y", "Y", "yes", "1"};
    const int first = text_mentions(text, "1|2") ? 0 : 1;
    if (text_mentions(line, "y/n|yes/no|yes or no|y or n")) {
        return YES[attempt % 4];
    }
    if (text_mentions(line, "heads|tails|head|tail|h/t|h or t|(h)eads|[h]eads") &&
        (text_mentions(line, "or|h/t|1|2|(h)eads|[h]eads") ||
         (text_mentions(line, "heads") && text_mentions(line, "tails")))) {
        return COIN[(first + attempt) % 6];
    }
    if (text_mentions(line, "x or o|o or x|x/o|o/x|x / o|'x' or 'o'|\"x\" or \"o\"|(x) or (o)") ||
        (text_mentions(line, "marker|symbol") && text_mentions(line, "choose|pick|select|which") &&
         !text_mentions(line, "number|place|put"))) {
        return MARKER[(first + attempt) % 4];
    }
    if (text_mentions(line, "name")) {
        return "User";
    }
    return text_mentions(line, "difficulty|level") ? "1" : NULL;
}

/* The last line that is clearly one or the other decides between a question and a move. */
const char *reading_answer(const char *text, int attempt)
{
    const char *answer = NULL;
    const char *rest = reading_find_boards(text).rest;
    for (TextLine line; text_next_line(&rest, &line);) {
        const char *guess = answer_line(line.text, line.text, attempt);
        if (text_mentions(line.text, "9|position|slot|square|cell|spot|space|where|in a row") ||
            (guess == NULL && text_mentions(line.text, "move|turn"))) {
            answer = NULL;
        } else if (guess != NULL) {
            const bool is_menu = *rest != '\0' && !text_mentions(line.text, "1|2");
            answer = is_menu ? answer_line(line.text, rest, attempt) : guess;
        }
    }
    return answer;
}
