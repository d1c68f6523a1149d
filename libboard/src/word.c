#include "board/word.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

CellName word_cell_name(Cell cell)
{
    return (CellName){{(char)('A' + cell.row), (char)('a' + cell.column), '\0'}};
}

bool word_parse_cell(const char *text, Cell *cell)
{
    if (strlen(text) != 2 || !text_is_letter(text[0]) || !text_is_letter(text[1])) {
        return false;
    }
    const int first = text_lower(text[0]) - 'a';
    const int second = text_lower(text[1]) - 'a';
    const bool row_is_second = text_is_lower(text[0]) && text_is_upper(text[1]);
    *cell = row_is_second ? (Cell){second, first} : (Cell){first, second};
    return true;
}

static char direction_letter(Direction direction)
{
    return direction == WORD_HORIZONTAL ? 'H' : 'V';
}

bool word_parse_direction(const char *text, Direction *direction)
{
    if (!text_is_one_of(text, "H|V")) {
        return false;
    }
    *direction = text_same(text, "H") ? WORD_HORIZONTAL : WORD_VERTICAL;
    return true;
}

PlaceName word_place(const Word *word)
{
    const CellName start = word_cell_name(word->start);
    return (PlaceName){
        {start.text[0], start.text[1], ' ', direction_letter(word->direction), '\0'}};
}

typedef enum { SPELLED, NOT_LETTERS, TOO_LONG, TOO_SHORT } Spelling;

static Spelling spell(Word *word, const char *text)
{
    /* Nearly every word of a large dictionary is done here, with no accents to look for. */
    int plain = 0;
    for (; plain < WORD_MAX_LENGTH && text_is_letter(text[plain]); plain++) {
        word->text[plain] = text_upper(text[plain]);
    }
    word->length = plain;
    text += plain;
    while (*text != '\0') {
        const char *letters = utf8_base_letters(utf8_next(&text));
        if (letters == NULL) {
            return NOT_LETTERS;
        }
        for (; *letters != '\0'; letters++) {
            if (word->length == WORD_MAX_LENGTH) {
                return TOO_LONG;
            }
            word->text[word->length++] = *letters;
        }
    }
    word->text[word->length] = '\0';
    return word->length >= WORD_MIN_LENGTH ? SPELLED : TOO_SHORT;
}

bool word_try_spell(Word *word, const char *text)
{
    return spell(word, text) == SPELLED;
}

bool word_spell(Word *word, const char *text, Error *error)
{
    const Spelling spelling = spell(word, text);
    if (spelling == TOO_LONG) {
        return error_set(error, "'%s' is too long: a word has at most %d letters",
                         escape_excerpt(text).text, WORD_MAX_LENGTH);
    }
    if (spelling == TOO_SHORT) {
        return error_set(error, "'%s' is too short: a word has at least %d letters",
                         escape_excerpt(text).text, WORD_MIN_LENGTH);
    }
    if (spelling == NOT_LETTERS) {
        return error_set(error, "'%s' is not a word: %s", escape_excerpt(text).text,
                         strchr(text, ' ') != NULL ? "it has a space in it"
                                                   : "only the letters A to Z have tiles");
    }
    return true;
}

bool word_parse(char *line, Word *word, Error *error)
{
    const Excerpt whole = escape_excerpt(line);
    const char *position = text_next_word(&line);
    const char *direction = text_next_word(&line);
    const char *text = text_next_word(&line);
    const char *problem = NULL;
    if (position == NULL || !word_parse_cell(position, &word->start)) {
        problem = "does not start with a position";
    } else if (direction == NULL || !word_parse_direction(direction, &word->direction)) {
        problem = "has no direction (H or V) after its position";
    } else if (text == NULL) {
        problem = "has no word";
    } else if (text_next_word(&line) != NULL) {
        problem = "has more than one word";
    } else {
        return word_spell(word, text, error);
    }
    return error_set(error, "'%s' %s; expected a line such as 'Ak H EGGS'", whole.text, problem);
}

Cell word_cell(const Word *word, int index)
{
    if (word->direction == WORD_HORIZONTAL) {
        return (Cell){word->start.row, word->start.column + index};
    }
    return (Cell){word->start.row + index, word->start.column};
}

bool word_covers(const Word *word, Cell cell)
{
    const Cell last = word_cell(word, word->length - 1);
    return cell.row >= word->start.row && cell.row <= last.row &&
           cell.column >= word->start.column && cell.column <= last.column;
}
