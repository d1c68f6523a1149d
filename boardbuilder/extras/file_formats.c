/* What a word list looks like. This file is built into libboard: see file_format.h. */
#include <string.h>

#include "board/fields.h"
#include "board/text.h"
#include "board/word.h"
#include "file_format.h"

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
static bool is_word_list(const FileHead *head)
{
    FileHead copy = *head; /* to cut up */
    int word_lines = 0;
    for (int i = 0; i < head->count; i++) {
        char *colon = strstr(copy.lines[i], ": ");
        char *cursor = colon != NULL ? colon + 1 : copy.lines[i];
        cursor += strspn(cursor, "0123456789.)-* \t");
        const int words = count_words(fields_next(&cursor, fields_separator(cursor)));
        const bool is_mere_note = words == 2 && cursor == NULL && head->count == 1;
        if (words > 0 && !is_mere_note) {
            word_lines++;
        }
    }
    return word_lines * 2 > head->count;
}

const FileFormat FILE_FORMAT_WORD_LIST = {
    "a word list", "make a board with: boardbuilder generate --dict", is_word_list};
