#include "book/naming.h"

#include "board/text.h"

static uint64_t mix(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* Letter case, quotes, and signs of capture or check, do not make it another move. */
uint64_t sequence_hash_word(uint64_t hash, Span word)
{
    for (size_t i = 0; i < word.length; i++) {
        const char c = text_lower(word.start[i]);
        if (c != 'x' && c != '\'' && !notation_is_mark(c)) {
            hash = mix(hash, (unsigned char)(c == '0' ? 'o' : c));
        }
    }
    return mix(hash, ' ');
}

void sequence_start(MoveSequence *sequence, const Position *position)
{
    sequence->position = *position;
    sequence->verdict = SAN_LEGAL;
    sequence->plies = 0;
    sequence->key = sequence->keys[0] = position_key(position);
}

void sequence_follow_text(MoveSequence *sequence, Span word)
{
    const Notation notation = notation_parse(word);
    sequence_follow(sequence, &(WrittenMove){word, &notation});
}

uint64_t sequence_order_key(const MoveSequence *sequence, int plies)
{
    uint64_t path = 1;
    for (int ply = 0; ply <= plies && ply <= NAMING_DEPTH; ply++) {
        path = mix(path, sequence->keys[ply]);
    }
    return path;
}

static int last_ply(const MoveSequence *sequence)
{
    return sequence->plies < NAMING_DEPTH ? sequence->plies : NAMING_DEPTH;
}

/* Searches back from the last opening of a game in the built-in book. The last broad opening keeps
 * its name, unless the table gives the game another code. */
static Match correct_code(const Book *book, const MoveSequence *sequence, int plies)
{
    Match named = {.opening = BOOK_NO_OPENING};
    Match coded = named;
    for (; plies >= 0; plies--) {
        const Match match = {.opening = book_find(book, sequence->keys[plies]), .plies = plies};
        const Entry *entry = book_opening(book, match.opening);
        if (entry != NULL) {
            named = named.opening == BOOK_NO_OPENING && entry->gives_name ? match : named;
            coded = coded.opening == BOOK_NO_OPENING && entry->gives_code ? match : coded;
        }
        if (named.opening != BOOK_NO_OPENING && coded.opening != BOOK_NO_OPENING) {
            const char *code = book_opening(book, coded.opening)->eco;
            return strcmp(book_opening(book, named.opening)->eco, code) == 0 ? named : coded;
        }
    }
    return named.opening != BOOK_NO_OPENING ? named : coded;
}

Match naming_match(const Book *book, const MoveSequence *sequence)
{
    for (int plies = last_ply(sequence); plies >= 0; plies--) {
        const int opening = book_find(book, sequence->keys[plies]);
        if (opening != BOOK_NO_OPENING && book_has_table(book)) {
            return correct_code(book, sequence, plies);
        }
        if (opening != BOOK_NO_OPENING) {
            const int twin = book_find(book, sequence_order_key(sequence, plies));
            return (Match){twin != BOOK_NO_OPENING ? twin : opening, plies};
        }
    }
    return (Match){BOOK_NO_OPENING, 0};
}

static bool has_reached(const Reached *reached, int opening)
{
    for (int i = 0; i < reached->count; i++) {
        if (reached->openings[i] == opening) {
            return true;
        }
    }
    return false;
}

void naming_list(const Book *book, const MoveSequence *sequence, Reached *reached)
{
    reached->count = 0;
    for (int plies = 0; plies <= last_ply(sequence); plies++) {
        const int opening = book_find(book, sequence->keys[plies]);
        if (opening != BOOK_NO_OPENING && !has_reached(reached, opening)) {
            reached->openings[reached->count++] = opening;
        }
    }
}
