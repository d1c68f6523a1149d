#include "board/file_kind.h"

#include <string.h>

#include "board/array.h"
#include "board/fields.h"
#include "board/file.h"
#include "board/text.h"
#include "board/ttt_notation.h"
#include "board/word.h"

enum { LINES_READ = 12, LINE_SIZE = 200 };

/* The starts of a file's first lines that are not blank, and "" after its end. */
typedef struct {
    char lines[LINES_READ][LINE_SIZE];
    int count;
} Head;

static void read_head(const char *path, Head *head)
{
    Error ignored;
    LineReader *reader = reader_open(path, &ignored);
    char *line = NULL;
    while (reader != NULL && head->count < LINES_READ &&
           reader_next_filled(reader, &line, &ignored) == READ_OK) {
        strncat(head->lines[head->count++], line, LINE_SIZE - 1);
    }
    reader_close(reader);
}

static bool is_ttt_game(const char *path)
{
    Error ignored;
    LineReader *reader = reader_open(path, &ignored);
    TttLayout layout = {0};
    TttMove move;
    const bool is_game =
        reader != NULL && ttt_notation_read(reader, &layout, &move, &ignored) == READ_OK;
    reader_close(reader);
    return is_game;
}

static bool is_number(const char *line)
{
    return *line != '\0' && line[strspn(line, "0123456789")] == '\0';
}

static bool is_save_title(const char *line)
{
    const char *const title = "scrabble save";
    return text_starts_with(line, title) &&
           text_is_digit(line[strlen(title) + strspn(line + strlen(title), " \t")]);
}

/* As a move does, even one whose player is mistyped. */
static bool ends_in_row_and_column(const char *line)
{
    const char *end = line + strlen(line) - size_smaller(strlen(line), strlen(",1,3"));
    return strspn(end, ",;\t") == 1 && text_is_digit(end[1]) && end[2] == end[0] &&
           text_is_digit(end[3]);
}

static bool is_size(const char *line)
{
    const char *times = line + strspn(line, "0123456789 ");
    return times > line && text_lower(*times) == 'x' &&
           is_number(times + 1 + strspn(times + 1, " "));
}

/* Is a line a table's header, with both of these among its headings? */
static bool has_headings(Head head, const char *first, const char *second)
{
    for (int i = 0; i < head.count; i++) {
        const char separator = fields_separator(head.lines[i]);
        char *cursor = head.lines[i];
        int found = 0;
        for (const char *cell = NULL; (cell = fields_next(&cursor, separator)) != NULL;) {
            found += text_same(cell, first) || text_same(cell, second) ? 1 : 0;
        }
        if (found == 2) {
            return true;
        }
    }
    return false;
}

/* PGN starts with a tag or a first move, and the assignment's game file with a result and a count.
 */
static bool is_chess_games(const Head *head)
{
    const char *first = head->lines[0];
    const char *move = text_starts_with(first, "1.") ? first + 2 + strspn(first + 2, " ") : "";
    return (first[0] == '[' && strchr(first, '"') != NULL) ||
           (strlen(move) >= 2 && (text_is_digit(move[1]) || text_is_digit(move[2]))) ||
           (text_is_one_of(first, "w|b|d") && is_number(head->lines[1]));
}

/* The words of an entry such as `ice cream` or `cat dog hen`. A sentence counts as none. */
static int count_words(char *cell)
{
    for (char *hyphen = strchr(cell, '-'); hyphen != NULL; hyphen = strchr(hyphen, '-')) {
        *hyphen = ' ';
    }
    const bool has_capital = text_is_upper(*cell);
    int count = 0;
    for (const char *part = NULL; (part = text_next_word(&cell)) != NULL; count++) {
        Word word;
        if (!word_try_spell(&word, part) || (has_capital && text_is_lower(*part))) {
            return 0;
        }
    }
    return count;
}

/* Most of its lines start with an entry, perhaps after a number, a dash or a label such as
 * `Week 5:`. That leaves room for a title. */
static bool is_word_list(Head head)
{
    int word_lines = 0;
    for (int i = 0; i < head.count; i++) {
        char *colon = strstr(head.lines[i], ": ");
        char *cursor = colon != NULL ? colon + 1 : head.lines[i];
        cursor += strspn(cursor, "0123456789.)-* \t");
        const int words = count_words(fields_next(&cursor, fields_separator(cursor)));
        const bool is_mere_note = words == 2 && cursor == NULL && head.count == 1;
        word_lines += words > 0 && !is_mere_note ? 1 : 0;
    }
    return word_lines * 2 > head.count;
}

FileKind file_kind(const char *path)
{
    if (!file_has_contents(path)) {
        return FILE_KIND_UNKNOWN; /* a pipe cannot be read twice */
    }
    Head head = {0};
    read_head(path, &head);
    if (is_save_title(head.lines[0])) {
        return FILE_KIND_SAVED_GAME;
    }
    if (is_size(head.lines[0])) {
        return FILE_KIND_BOARD;
    }
    if (has_headings(head, "wins", "ties")) {
        return FILE_KIND_SCORES;
    }
    if (has_headings(head, "eco", "name") ||
        (is_number(head.lines[0]) && is_number(head.lines[2]) && is_number(head.lines[4]) &&
         !is_number(head.lines[1]) && strpbrk(head.lines[3], "345") != NULL)) {
        return FILE_KIND_OPENINGS;
    }
    if (ends_in_row_and_column(head.lines[0]) || is_ttt_game(path)) {
        return FILE_KIND_TTT_GAME;
    }
    if (is_chess_games(&head)) {
        return FILE_KIND_CHESS_GAMES;
    }
    return is_word_list(head) ? FILE_KIND_WORD_LIST : FILE_KIND_UNKNOWN;
}

bool file_kind_explain(Error *error, FileKind wanted)
{
    static const struct {
        const char *name;
        const char *use;
    } kinds[] = {
        [FILE_KIND_BOARD] = {"a board", "play it with: scrabble"},
        [FILE_KIND_SAVED_GAME] = {"a saved game", "carry on with: scrabble --resume"},
        [FILE_KIND_WORD_LIST] = {"a word list", "make a board with: boardbuilder generate --dict"},
        [FILE_KIND_TTT_GAME] = {"a tic-tac-toe game", "replay it with: tttreplay"},
        [FILE_KIND_SCORES] = {"a table of high scores", "see it with: tttplay --ui --scores"},
        [FILE_KIND_CHESS_GAMES] = {"a chess game", "name its opening with: chessopen detect"},
        [FILE_KIND_OPENINGS] = {"a list of openings", "use it with: chessopen --openings"},
    };
    const Error first = *error;
    const FileKind found = file_kind(first.file);
    if (found == FILE_KIND_UNKNOWN || found == wanted) {
        return false;
    }
    const char *quote = strpbrk(first.file, " '&;()<>|*?") != NULL ? "\"" : "";
    error_set(error, "this looks like %s, not %s; %s %s%s%s", kinds[found].name, kinds[wanted].name,
              kinds[found].use, quote, first.file, quote);
    return error_at(error, first.file, 0);
}
