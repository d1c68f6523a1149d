#include "dialogue/request.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"

static bool read_part(Request *request, const char *part, bool is_word, Error *error)
{
    Word *word = &request->word;
    if (!request->has_direction && word_parse_direction(part, &word->direction)) {
        request->has_direction = true;
        return true;
    }
    if (!request->has_start && !is_word && word_parse_cell(part, &word->start)) {
        request->has_start = true;
        return true;
    }
    if (request->has_text) {
        return error_set(error,
                         "'%s' is not expected after the word %s; a place is written like 'Aa H'",
                         escape_excerpt(part).text, word->text);
    }
    request->has_text = word_spell(word, part, error);
    return request->has_text;
}

static int count_parts(const char *line)
{
    int count = 0;
    for (; *line != '\0'; line++) {
        count += !text_is_space(line[0]) && (line[1] == '\0' || text_is_space(line[1]));
    }
    return count;
}

bool request_read(Request *request, char *line, bool is_word, Error *error)
{
    enum { PART_COUNT = 3 };
    /* With every part there, each has its place, and a mistake can be named exactly. */
    if (count_parts(line) >= PART_COUNT) {
        request->has_start = request->has_direction = request->has_text = true;
        return word_parse(line, &request->word, error);
    }
    for (const char *part = NULL; (part = text_next_word(&line)) != NULL;) {
        if (!read_part(request, part, is_word, error)) {
            return false;
        }
    }
    return true;
}

bool request_matches(const Request *request, const Word *word)
{
    return (!request->has_start || word_covers(word, request->word.start)) &&
           (!request->has_direction || word->direction == request->word.direction) &&
           (!request->has_text || strcmp(word->text, request->word.text) == 0);
}
