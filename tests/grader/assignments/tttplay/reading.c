/* Reads boards, endings and questions out of a game's output, whatever its drawing and wording. */
#include <string.h>

#include "assignments/tttplay/checks.h"
#include "board/text.h"
#include "judge/finding.h"

enum { MAX_CELLS = 64, MAX_ROW_GAP = 8, MAX_WORDS = 64, WORD_SIZE = 16 };

static const char CELL_CHARACTERS[] = "123456789XOxo";

/* With no newline after a board, its last cell runs into the next word, as in "9You win". */
static size_t word_length(const char *text)
{
    if (*text != '\0' && strchr("123456789XO", *text) != NULL && text_is_upper(text[1]) &&
        text_is_lower(text[2]) && text[2] != 'l') {
        return 1;
    }
    size_t length = 0;
    while (text_is_letter(text[length]) || text_is_digit(text[length])) {
        length++;
    }
    return length;
}

/* Cells stand alone, three together, or between bars that are typed as I or l. */
static bool is_cells(const char *word, size_t length)
{
    size_t cells = 0, bars = 0;
    for (size_t i = 0; i < length; i++) {
        cells += strchr(CELL_CHARACTERS, word[i]) != NULL;
        bars += strchr("Il", word[i]) != NULL;
    }
    return cells + bars == length && (cells == TTT_SIZE || length == 1);
}

/* Writes a line as its cells, with '?' for each other word: "Row | X | 2 | 3" is "?X23". */
static void list_cells(const char *line, char cells[MAX_CELLS])
{
    size_t count = 0;
    while (*line != '\0' && count + TTT_SIZE < MAX_CELLS) {
        const size_t length = word_length(line);
        const bool has_cells = is_cells(line, length);
        for (size_t i = 0; has_cells && i < length; i++) {
            cells[count] = text_upper(line[i]);
            count += strchr(CELL_CHARACTERS, line[i]) != NULL;
        }
        if (length > 0 && !has_cells) {
            cells[count++] = '?';
        }
        line += length > 0 ? length : 1;
    }
    cells[count] = '\0';
    /* Such a line is a border, as in o---o---o---o. */
    if (count > TTT_SIZE && strspn(cells, "XO") == count) {
        cells[0] = '\0';
    }
}

/* Finds a row among the cells. Beside a legend, the one with more marks is the board, and of
 * two with as many the later, since a label comes first. */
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
        if (fits && ttt_count(marks.x | marks.o) >= most) {
            most = ttt_count(marks.x | marks.o);
            best = marks;
        }
    }
    board->x |= best.x;
    board->o |= best.o;
    return most >= 0;
}

typedef struct {
    TttBoard board;
    const char *starts[TTT_SIZE]; /* of its rows' lines */
    size_t shapes[TTT_SIZE];      /* equal for lines that are laid out alike */
    const char *end;
} Sighting;

static size_t shape_of(const char *line, const char *cells)
{
    size_t shape = strlen(cells) * sizeof(TextLine);
    for (; *line != '\0'; line++) {
        shape += *line == ' ';
    }
    return shape;
}

/* Reads a board whose top row is the text's first line. */
static bool read_board(const char *text, Sighting *seen)
{
    *seen = (Sighting){.end = text};
    int row = 0;
    for (int gap = 0; row < TTT_SIZE && gap < MAX_ROW_GAP && *seen->end != '\0'; gap++) {
        seen->starts[row] = seen->end;
        TextLine line;
        text_next_line(&seen->end, &line);
        char cells[MAX_CELLS] = "";
        list_cells(line.text, cells);
        if (read_row(cells, row, &seen->board)) {
            seen->shapes[row++] = shape_of(line.text, cells);
            gap = 0;
        } else if (row == 0 || read_row(cells, 0, &(TttBoard){0})) {
            return false;
        }
    }
    return row == TTT_SIZE;
}

/* Column numbers or a list of free slots can pass for a top row. Then three lines that are alike
 * follow it. */
static bool starts_too_early(const Sighting *seen)
{
    Sighting later;
    return seen->shapes[0] != seen->shapes[1] && read_board(seen->starts[1], &later) &&
           later.shapes[0] == later.shapes[1] && later.shapes[1] == later.shapes[2];
}

Drawings reading_find_boards(const char *text)
{
    Drawings drawings = {.rest = text};
    for (TextLine line; *text != '\0';) {
        Sighting seen;
        if (read_board(text, &seen) && !starts_too_early(&seen)) {
            drawings.count += drawings.count < MAX_DRAWINGS;
            drawings.boards[drawings.count - 1] = seen.board;
            drawings.rest = text = seen.end;
        } else {
            text_next_line(&text, &line);
        }
    }
    return drawings;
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
        const bool is_worded = strchr(cells, '?') != NULL || strpbrk(line.text, "?!") != NULL;
        if (is_worded && !reading_has_line(usual, line)) {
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
    if (word_is(clause, at, "computer|comp|cpu|ai|bot|robot|machine|pc|opponent|i|me|player2") ||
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

/* "Wins: 2" and "Games won by you: 0" only keep count, but "You win 1-0" is a result. */
static bool is_tally(const Clause *clause, int at)
{
    const bool says_how =
        is_number(clause, at + 2) || word_is(clause, at + 2, "moves|turns|in|to|x|o");
    return (is_number(clause, at + 1) && !says_how &&
            !has_word(clause, at, clause->count, "x|o")) ||
           (is_number(clause, at - 1) && !has_word(clause, 0, at, "player")) ||
           (is_number(clause, clause->count - 1) && has_word(clause, 0, at, "games|total|times"));
}

/* A word of winning is no result in "three in a row to win" or "you did not win". */
static bool is_idle(const Clause *clause, int at)
{
    return is_tally(clause, at) || word_is(clause, at - 1, "to|both") ||
           has_word(clause, at - 2, at, "not|t|never") || word_is(clause, at - 2, "try") ||
           has_word(clause, 0, at, "if|hope") || word_is(clause, at + 1, "next") ||
           (word_is(clause, at, DRAWS) && word_is(clause, at - 1, "no")) ||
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

/* The side that a clause speaks for. "You could not beat it" speaks for the other one. */
static unsigned side_of_clause(const Clause *clause, TttMark marker)
{
    const unsigned side = side_near(clause, -1, 1, marker);
    const bool is_denied = has_word(clause, 0, clause->count, "not|t|never") &&
                           has_word(clause, 0, clause->count, WINS);
    return side != 0 && is_denied ? side ^ (CLAIM_USER | CLAIM_COMPUTER) : side;
}

static unsigned find_claims(const char *text, TttMark marker, bool looks_around)
{
    unsigned claims = 0;
    unsigned before = 0;
    for (Clause clause, next; next_clause(&text, &clause);) {
        const char *ahead = text;
        const unsigned after = next_clause(&ahead, &next) ? side_of_clause(&next, marker) : 0;
        const unsigned neighbour = after != 0 && *ahead != '?' ? after : before;
        for (int at = 0; at < clause.count; at++) {
            claims |= claim_of_word(&clause, at, marker, looks_around ? neighbour : 0);
        }
        before = side_of_clause(&clause, marker);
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
            *text == '?' || has_word(&clause, 0, clause.count,
                                     "turn|enter|press|sorry|score|like|want|hope|not|t|n");
        side = is_other ? 0 : side_near(&clause, -1, 1, marker);
    }
    return side;
}

static const char *answer_line(const char *line, const char *text, int attempt)
{
    static const char *const COIN[] = {"1", "h", "H", "heads", "Heads", "0"};
    static const char *const MARKER[] = {"1", "X", "x", "0"};
    static const char *const YES[] = {"y", "Y", "yes", "1"};
    /* The first try is in the form that the question shows. */
    const bool has_capital = strstr(line, "H/") != NULL || strstr(line, "H ") != NULL ||
                             strstr(line, "H)") != NULL || strstr(line, "H'") != NULL;
    const int first = text_mentions(text, "1|2") ? 0 : 1;
    if (text_mentions(line, "y/n|yes/no|yes or no|y or n")) {
        return YES[((strstr(line, "Y/N") != NULL) + attempt) % 4];
    }
    if (text_mentions(line, "heads|tails|head|tail|h/t|h or t|(h)eads|[h]eads") &&
        (text_mentions(line, "or|h/t|1|2|(h)eads|[h]eads") ||
         (text_mentions(line, "heads") && text_mentions(line, "tails")))) {
        return COIN[(first + (first && has_capital) + attempt) % 6];
    }
    if (text_mentions(line, "x/o|o/x|x / o|1 for x|1 for o|1) x|1. x|1 = x|1=x") ||
        (text_mentions(line, "x") && text_mentions(line, "o") && text_mentions(line, "or")) ||
        (text_mentions(line, "marker|symbol") && text_mentions(line, "choose|pick|select|which") &&
         !text_mentions(line, "number|place|put"))) {
        return MARKER[(first + (first && strchr(line, 'X') == NULL && text_mentions(line, "x")) +
                       attempt) %
                      4];
    }
    if (text_mentions(line, "name")) {
        return "User";
    }
    if (text_mentions(line, "do you want|would you like|are you ready") &&
        !text_mentions(line, "what|which")) {
        return YES[attempt % 4];
    }
    return text_mentions(line, "difficulty|level|1 to start|1 to begin|1 to play") ? "1" : NULL;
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
