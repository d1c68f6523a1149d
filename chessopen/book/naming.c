#include "book/naming.h"

static int last_ply(const Trail *trail)
{
    return trail->plies < TRAIL_DEPTH ? trail->plies : TRAIL_DEPTH;
}

Match naming_match(const Book *book, const Trail *trail)
{
    for (int plies = last_ply(trail); plies >= 0; plies--) {
        const int opening = book_find(book, trail->keys[plies]);
        if (opening != BOOK_NO_OPENING) {
            const int twin = book_find(book, trail_path(trail, plies));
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

void naming_list(const Book *book, const Trail *trail, Reached *reached)
{
    reached->count = 0;
    for (int plies = 0; plies <= last_ply(trail); plies++) {
        const int opening = book_find(book, trail->keys[plies]);
        if (opening != BOOK_NO_OPENING && !has_reached(reached, opening)) {
            reached->openings[reached->count++] = opening;
        }
    }
}

const Opening *naming_of_game(const Book *book, const Game *game)
{
    const Position initial = position_initial();
    Trail trail;
    trail_start(&trail, &initial);
    while (trail.plies < game_num_moves(game) && !naming_is_settled(book_horizon(book), &trail)) {
        trail_follow_text(&trail, game_move(game, trail.plies));
    }
    return book_opening(book, naming_match(book, &trail).opening);
}
