#include "assignment/move_text.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"

bool move_text_set(MoveText *move, const char *text, Error *error)
{
    const size_t length = strlen(text);
    const bool is_number = text_is_digit(text[0]) && strspn(text, "0-+#!?") < length;
    if (length == 0 || length >= MOVE_TEXT_SIZE || is_number || strpbrk(text, "{}()[];*%$ ")) {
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
        if (*after_digits == '.') {
            word = after_digits + strspn(after_digits, ".");
        }
        const size_t length = strlen(word);
        if (length > 0 && word[length - 1] == ',') {
            word[length - 1] = '\0';
        }
        if (*word != '\0' && strcmp(word, "e.p.") != 0) {
            break;
        }
    }
    return word;
}
