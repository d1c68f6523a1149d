#include "words/entry.h"

#include <string.h>

#include "board/text.h"

#define DIGITS "0123456789"

static char *skip_any(char *text, const char *const prefixes[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (text_starts_with(text, prefixes[i])) {
            return text + strlen(prefixes[i]);
        }
    }
    return text;
}

/* Passes the `1.`, `(2)`, `a.` or bullet that starts an item, but not the digit of `4th`. */
static char *skip_item_mark(char *item)
{
    static const char *const BULLETS[] = {"- ", "-\t", "* ", "•"};
    char *number = item + strspn(item, "(#");
    const size_t digits = strspn(number, DIGITS);
    if (digits > 0 && strspn(number + digits, ".): \t") > 0) {
        return number + digits + strspn(number + digits, ".):- \t");
    }
    if (text_is_letter(number[0]) && strspn(number + 1, ".)") == 1 && text_is_space(number[2])) {
        return number + 2;
    }
    return skip_any(item, BULLETS, sizeof BULLETS / sizeof *BULLETS);
}

/* Passes the label of `Spelling words: because`, and what else may lead up to a word. */
static char *skip_lead_in(char *item)
{
    static const char *const LEAD_INS[] = {"and ", "“"};
    char *colon = strchr(item, ':');
    const size_t length = strlen("words:");
    if (colon != NULL && (size_t)(colon + 1 - item) >= length &&
        text_starts_with(colon + 1 - length, "words:")) {
        item = text_trim(colon + 1);
    }
    item = text_trim(skip_item_mark(item));
    return skip_any(item, LEAD_INS, sizeof LEAD_INS / sizeof *LEAD_INS);
}

/* Cuts off a note in brackets and the punctuation at the end. An apostrophe is part of the word. */
static void cut_ending(char *item)
{
    char *note = strstr(item, " (");
    char *quote = strstr(item, "”");
    if (note != NULL || quote != NULL) {
        *(quote != NULL ? quote : note) = '\0';
    }
    for (size_t length = strlen(item); length > 0 && strchr(".!?* ", item[length - 1]) != NULL;) {
        item[--length] = '\0';
    }
}

/* An item ends at a comma, or at the space before the next one's `2.` or `2)`. */
static char *find_end(char *item)
{
    bool has_letter = false;
    for (; *item != '\0' && *item != ','; item++) {
        has_letter = has_letter || text_is_letter(*item);
        const size_t digits = text_is_space(*item) ? strspn(item + 1, DIGITS) : 0;
        if (has_letter && digits > 0 && strspn(item + 1 + digits, ".)") > 0) {
            break;
        }
    }
    return item;
}

const char *entry_next(char **cursor)
{
    char *item = *cursor;
    char *end = find_end(item);
    *cursor = *end != '\0' ? end + 1 : NULL;
    *end = '\0';
    item = text_trim(item);
    /* What has no word in it stays whole, to be reported as it was written. */
    char *entry = skip_lead_in(item);
    if (*entry == '\0' || strchr(".!?*", *entry) != NULL) {
        return item;
    }
    cut_ending(entry);
    return entry;
}
