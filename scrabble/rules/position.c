#include "rules/position.h"

int position_deal_size(int tile_count, int seat_count)
{
    const int share = tile_count / seat_count;
    if (share == 0) {
        return 1;
    }
    return share < HAND_SIZE ? share : HAND_SIZE;
}

static void draw_tile(Position *position, int seat, Random *random)
{
    if (position->pool.count > 0) {
        hand_add(&position->seats[seat].hand, pool_draw(&position->pool, random));
    }
}

/* The spot's place in the list of open ones, or the length of the list when it is not there. */
static int find_open(const Position *position, int spot)
{
    int place = 0;
    while (place < position->open_count && position->open[place] != spot) {
        place++;
    }
    return place;
}

bool position_is_open(const Position *position, int spot)
{
    return find_open(position, spot) < position->open_count;
}

static void open_spot(Position *position, int spot)
{
    const bool is_crossing = position->layout->spots[spot].word_count > 1;
    if (!is_crossing || !position_is_open(position, spot)) {
        position->open[position->open_count++] = (int16_t)spot;
    }
}

void position_start(Position *position, const Layout *layout, const Roster *roster, Random *random)
{
    assert(layout->board.word_count > 0 && roster->count >= MIN_PLAYERS);
    *position = (Position){.layout = layout,
                           .seat_count = roster->count,
                           .mover = roster->first,
                           .moves_left = MOVES_PER_TURN};
    for (int spot = 0; spot < layout->spot_count; spot++) {
        position->owners[spot] = NOBODY;
    }
    for (int word = 0; word < layout->board.word_count; word++) {
        position->words[word].left = (uint8_t)layout->board.words[word].length;
        open_spot(position, layout->word_spots[word][0]);
    }
    pool_fill(&position->pool, layout);
    const int dealt = position_deal_size(layout->spot_count, roster->count) * roster->count;
    for (int i = 0; i < dealt; i++) {
        draw_tile(position, i % roster->count, random);
    }
}

bool position_is_over(const Position *position)
{
    return position->open_count == 0;
}

const Hand *position_hand(const Position *position)
{
    return &position->seats[position->mover].hand;
}

int position_list_covers(const Position *position, int spots[MAX_SPOTS])
{
    const Hand *hand = position_hand(position);
    int count = 0;
    for (int i = 0; i < position->open_count; i++) {
        /* Writing every spot and counting only the good ones is much faster than an `if`, which
         * the processor could not predict. */
        spots[count] = position->open[i];
        count += hand_count_of(hand, position->layout->spots[spots[count]].letter) > 0;
    }
    return count;
}

Action position_duty(const Position *position)
{
    int spots[MAX_SPOTS];
    if (position_list_covers(position, spots) > 0) {
        return ACTION_COVER;
    }
    /* A hand only shrinks once the pool is empty, so there is a tile to give. */
    return position->pool.count > 0 && !position->has_exchanged ? ACTION_EXCHANGE : ACTION_PASS;
}

bool position_pass_is_automatic(const Position *position)
{
    const Seat *seat = &position->seats[position->mover];
    return position_duty(position) == ACTION_PASS &&
           (seat->hand.size == 0 || (seat->has_passed && position->pool.count == 0));
}

bool position_is_leader(const Position *position, int seat)
{
    for (int other = 0; other < position->seat_count; other++) {
        if (position->seats[other].score > position->seats[seat].score) {
            return false;
        }
    }
    return true;
}

int position_count_leaders(const Position *position)
{
    int count = 0;
    for (int seat = 0; seat < position->seat_count; seat++) {
        count += position_is_leader(position, seat);
    }
    return count;
}

static void end_turn(Position *position)
{
    position->mover = position->mover + 1 < position->seat_count ? position->mover + 1 : 0;
    position->moves_left = MOVES_PER_TURN;
    position->has_exchanged = false;
}

/* Scores the word, and makes all of it the mover's territory. */
static void finish_word(Position *position, int word)
{
    const Layout *layout = position->layout;
    position->seats[position->mover].score++;
    for (int i = 0; i < layout->board.words[word].length; i++) {
        position->owners[layout->word_spots[word][i]] = (int16_t)position->mover;
    }
}

/* A crossing can be covered ahead of its turn in one of its words, which later steps over it. */
static void advance_word(Position *position, int word, int covered_spot)
{
    const int *spots = position->layout->word_spots[word];
    Progress *progress = &position->words[word];
    if (--progress->left == 0) {
        finish_word(position, word);
    } else if (spots[progress->next] == covered_spot) {
        while (position->owners[spots[progress->next]] != NOBODY) {
            progress->next++;
        }
        open_spot(position, spots[progress->next]);
    }
}

void position_cover(Position *position, int spot, Random *random)
{
    const Spot *target = &position->layout->spots[spot];
    const int place = find_open(position, spot);
    assert(place < position->open_count);
    position->open[place] = position->open[--position->open_count];
    position->owners[spot] = (int16_t)position->mover;
    for (int i = 0; i < target->word_count; i++) {
        advance_word(position, target->words[i], spot);
    }
    hand_remove(&position->seats[position->mover].hand, target->letter);
    draw_tile(position, position->mover, random);
    position->seats[position->mover].has_passed = false;
    position->has_exchanged = false;
    if (--position->moves_left == 0) {
        end_turn(position);
    }
}

char position_exchange(Position *position, char tile, Random *random)
{
    Hand *hand = &position->seats[position->mover].hand;
    const char drawn = pool_exchange(&position->pool, tile, random);
    hand_remove(hand, tile);
    hand_add(hand, drawn);
    position->has_exchanged = true;
    return drawn;
}

void position_pass(Position *position)
{
    position->seats[position->mover].has_passed = true;
    end_turn(position);
}
