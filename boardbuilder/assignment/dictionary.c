#include "dictionary.h"

#include <string.h>

#include "board/reader.h"

/* Enough to try the program with, before one has a dictionary file. */
static const char BUILT_IN_WORDS[] = "ant\napple\nbear\ncat\ndog\negg\nfish\ngarden\nhen\nhouse\n"
                                     "ice\nmoon\nnest\npig\nrain\nstar\nsun\ntiger\ntree\nwater\n";

void dictionary_free(Dictionary *dictionary)
{
    buffer_free(&dictionary->words);
    *dictionary = (Dictionary){0};
}

static bool read_words(Dictionary *dictionary, LineReader *reader, size_t *skipped, Error *error)
{
    char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(reader, &line, error)) == READ_OK) {
        Word word;
        if (!word_try_spell(&word, line)) {
            *skipped += 1;
        } else if (!dictionary_add(dictionary, &word, error)) {
            return false;
        }
    }
    if (status == READ_END && dictionary->count == 0) {
        error_set(error, "the file has no words; expected one on each line");
        return error_at(error, reader_name(reader), 0);
    }
    return status == READ_END;
}

bool dictionary_load(Dictionary *dictionary, const char *path, size_t *skipped, Error *error)
{
    *skipped = 0;
    LineReader *reader = *path != '\0' ? reader_open(path, error)
                                       : reader_from_text("built-in", BUILT_IN_WORDS, error);
    const bool is_loaded = reader != NULL && read_words(dictionary, reader, skipped, error);
    reader_close(reader);
    if (!is_loaded) {
        dictionary_free(dictionary);
    }
    return is_loaded;
}

bool dictionary_add(Dictionary *dictionary, const Word *word, Error *error)
{
    buffer_add_bytes(&dictionary->words, word->text, (size_t)word->length + 1);
    if (dictionary->words.failed) {
        return error_no_memory(error);
    }
    dictionary->count++;
    return true;
}

const char *dictionary_first(const Dictionary *dictionary)
{
    return dictionary->count > 0 ? dictionary->words.bytes : NULL;
}

const char *dictionary_next(const Dictionary *dictionary, const char *word)
{
    const char *next = word + strlen(word) + 1;
    const char *end = dictionary->words.bytes + dictionary->words.length;
    return next < end ? next : NULL;
}

/* A binary search would need a sorted file, and real ones often are not. Looking at every word is
 * quick enough: nobody types faster than a computer compares 100,000 of them. */
bool dictionary_check(const Dictionary *dictionary, const char *text, Error *error)
{
    for (const char *word = dictionary_first(dictionary); word != NULL;
         word = dictionary_next(dictionary, word)) {
        if (strcmp(word, text) == 0) {
            return true;
        }
    }
    return error_set(error, "%s is not in the dictionary", text);
}
