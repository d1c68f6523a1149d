#include "board/text.h"

#include <stdlib.h>
#include <string.h>

#include "board/array.h"

enum { LONGEST_COMPARED = 32 };

static bool same_letter(char a, char b)
{
    return text_lower(a) == text_lower(b);
}

/* How many characters the two texts share at their start, ignoring case. */
static size_t shared_length(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] != '\0' && same_letter(a[length], b[length])) {
        length++;
    }
    return length;
}

bool text_same(const char *a, const char *b)
{
    const size_t length = shared_length(a, b);
    return a[length] == '\0' && b[length] == '\0';
}

bool text_starts_with(const char *text, const char *prefix)
{
    return prefix[shared_length(text, prefix)] == '\0';
}

static char *skip_spaces(char *text)
{
    while (text_is_space(*text)) {
        text++;
    }
    return text;
}

char *text_trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text_is_space(text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return skip_spaces(text);
}

char *text_next_word(char **cursor)
{
    char *word = skip_spaces(*cursor);
    char *end = word;
    while (*end != '\0' && !text_is_space(*end)) {
        end++;
    }
    *cursor = *end == '\0' ? end : end + 1;
    *end = '\0';
    return end == word ? NULL : word;
}

bool text_to_number(const char *text, uint64_t min, uint64_t max, uint64_t *number)
{
    uint64_t value = 0;
    for (const char *c = text; *c != '\0'; c++) {
        const uint64_t digit = (uint64_t)(*c - '0');
        if (!text_is_digit(*c) || value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    if (*text == '\0' || value < min || value > max) {
        return false;
    }
    *number = value;
    return true;
}

bool text_to_choice(const char *word, const char *choices, int *position)
{
    for (int i = 0; *choices != '\0'; i++) {
        const size_t length = strcspn(choices, "|");
        if (strlen(word) == length && text_starts_with(choices, word)) {
            *position = i;
            return true;
        }
        choices += choices[length] == '|' ? length + 1 : length;
    }
    return false;
}

bool text_is_one_of(const char *word, const char *choices)
{
    int unused = 0;
    return text_to_choice(word, choices, &unused);
}

bool text_ends_with(const char *text, const char *suffix)
{
    const size_t length = strlen(text);
    return length >= strlen(suffix) && text_same(text + length - strlen(suffix), suffix);
}

char *text_copy(const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

size_t text_distance(const char *a, const char *b)
{
    const size_t a_length = strlen(a);
    const size_t b_length = strlen(b);
    if (a_length > LONGEST_COMPARED || b_length > LONGEST_COMPARED) {
        return SIZE_MAX;
    }
    /* slips[i][j] is the distance between the first i characters of a and the first j of b. */
    size_t slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            size_t best = slips[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            best = size_smaller(best, size_smaller(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = size_smaller(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[a_length][b_length];
}

const char *text_plural(size_t count)
{
    return count == 1 ? "" : "s";
}

const char *text_separator(size_t index, size_t count, const char *last)
{
    if (index == 0) {
        return "";
    }
    return index + 1 < count ? ", " : last;
}
