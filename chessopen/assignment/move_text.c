#include "assignment/move_text.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"

/* These would mean something else once the move was written as PGN. */
static bool is_reserved(char c)
{
    return (unsigned char)c <= ' ' || c == '{' || c == '}' || c == '(' || c == ')' || c == '[' ||
           c == ']' || c == ';' || c == '*' || c == '%' || c == '$' || c == ',';
}

bool move_text_set(MoveText *move, const char *text, Error *error)
{
    size_t length = 0;
    while (!is_reserved(text[length])) {
        length++;
    }
    const bool starts_well = text_is_letter(text[0]) || (unsigned char)text[0] >= 0x80 ||
                             strcmp(text, "--") == 0 || text_starts_with(text, "0-0");
    if (!starts_well || text[length] != '\0' || length >= MOVE_TEXT_SIZE) {
        return error_set(error, "'%s' is not a move; expected one such as e4, Nf3 or O-O",
                         escape_excerpt(text).text);
    }
    memcpy(move->text, text, length + 1);
    return true;
}

const char *move_text_next(char **cursor)
{
    char *word = NULL;
    while ((word = text_next_word(cursor)) != NULL) {
        char *after_digits = word;
        while (text_is_digit(*after_digits)) {
            after_digits++;
        }
        while (*after_digits == '.') {
            word = ++after_digits;
        }
        if (*word != '\0' && (word[1] != '.' || strcmp(word, "e.p.") != 0)) {
            break;
        }
    }
    return word;
}
