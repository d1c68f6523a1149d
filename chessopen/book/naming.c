#include "book/naming.h"

#include <assert.h>

void naming_clear(Naming *naming)
{
    naming->reached_count = 0;
    naming->plies = 0;
}

bool naming_note(Naming *naming, const Book *book, const Trail *trail)
{
    assert(naming->reached_count <= BOOK_DEPTH);
    const int opening = book_find(book, trail->key);
    if (opening != BOOK_NO_OPENING) {
        naming->reached[naming->reached_count++] = opening;
        naming->plies = trail->plies;
        naming->path = trail->path;
    }
    return trail->plies < BOOK_DEPTH && horizon_is_open(book_horizon(book), &trail->position);
}

int naming_result(const Naming *naming, const Book *book)
{
    if (naming->reached_count == 0) {
        return BOOK_NO_OPENING;
    }
    const int same_moves = book_find(book, naming->path);
    return same_moves != BOOK_NO_OPENING ? same_moves : naming->reached[naming->reached_count - 1];
}

const Opening *naming_of_game(const Book *book, const Game *game)
{
    const Position initial = position_initial();
    Trail trail;
    trail_start(&trail, &initial);
    Naming naming;
    naming_clear(&naming);
    while (naming_note(&naming, book, &trail) && trail.plies < game_num_moves(game)) {
        trail_follow(&trail, span_of(game_move(game, trail.plies)));
    }
    return book_opening(book, naming_result(&naming, book));
}
