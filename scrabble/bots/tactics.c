#include "bots/tactics.h"

#include <limits.h>

/* A point outweighs all else. The rest is a rough guess at a word's chances, in hundredths. */
static const int WORTH[OUTLOOK_COUNT] = {
    [OUTLOOK_FINISHED] = 1000, [OUTLOOK_SET_UP] = 90,    [OUTLOOK_GIFT] = -90,
    [OUTLOOK_RESERVED] = 45,   [OUTLOOK_PROMISING] = 25, [OUTLOOK_RISKY] = -40,
    [OUTLOOK_NEUTRAL] = -6,
};

/* The letters that a word will still need once a spot is covered. */
typedef struct {
    int count;
    char next;
    char last; /* the same cell as `next` when the count is one */
} Need;

static bool stays_uncovered(const Position *position, int spot, int covered_spot)
{
    return position->owners[spot] == NOBODY && spot != covered_spot;
}

static Need need_after(const Position *position, int spot, int word)
{
    const Word *spelling = &position->layout->board.words[word];
    const int *spots = position->layout->word_spots[word];
    int next = position->words[word].next;
    int last = spelling->length - 1;
    while (!stays_uncovered(position, spots[next], spot)) {
        next++;
    }
    while (!stays_uncovered(position, spots[last], spot)) {
        last--;
    }
    return (Need){position->words[word].left - 1, spelling->text[next], spelling->text[last]};
}

static bool can_finish(const Hand *hand, Need need)
{
    const int copies = need.count == 2 && need.next == need.last ? 2 : 1;
    return need.count <= MOVES_PER_TURN && hand_count_of(hand, need.next) >= copies &&
           hand_count_of(hand, need.last) > 0;
}

Outlook tactics_outlook(const Position *position, int spot, int word)
{
    if (position->words[word].left == 1) {
        return OUTLOOK_FINISHED;
    }
    const Need need = need_after(position, spot, word);
    Hand mine = *position_hand(position);
    hand_remove(&mine, position->layout->spots[spot].letter);
    if (need.count < position->moves_left && can_finish(&mine, need)) {
        return OUTLOOK_SET_UP;
    }
    bool rival_has_last = false;
    for (int seat = 0; seat < position->seat_count; seat++) {
        const Hand *hand = &position->seats[seat].hand;
        if (seat != position->mover && hand_count_of(hand, need.last) > 0) {
            if (can_finish(hand, need)) {
                return OUTLOOK_GIFT;
            }
            rival_has_last = true;
        }
    }
    if (can_finish(&mine, need)) {
        return OUTLOOK_RESERVED;
    }
    const bool mover_has_last = hand_count_of(&mine, need.last) > 0;
    if (rival_has_last == mover_has_last) {
        return OUTLOOK_NEUTRAL;
    }
    return rival_has_last ? OUTLOOK_RISKY : OUTLOOK_PROMISING;
}

static int worth_of_cover(const Position *position, int spot)
{
    const Spot *target = &position->layout->spots[spot];
    int worth = 0;
    for (int i = 0; i < target->word_count; i++) {
        const int word = target->words[i];
        const int to_go = position->words[word].left - 1;
        /* The further a word is from its end, the less its outlook says. */
        worth += WORTH[tactics_outlook(position, spot, word)] / (to_go > 0 ? to_go : 1);
    }
    return worth;
}

static int best_cover(const Position *position, const int spots[], int count)
{
    int best = spots[0];
    int best_worth = INT_MIN;
    for (int i = 0; i < count; i++) {
        const int worth = worth_of_cover(position, spots[i]);
        if (worth > best_worth) {
            best = spots[i];
            best_worth = worth;
        }
    }
    return best;
}

/* A letter is worth holding when it ends a word, the more so the nearer that word is to its end. */
static void value_letters(const Position *position, int worth[LETTER_COUNT])
{
    const Layout *layout = position->layout;
    for (int word = 0; word < layout->board.word_count; word++) {
        const int last = layout->word_spots[word][layout->board.words[word].length - 1];
        if (position->owners[last] == NOBODY) {
            worth[layout->spots[last].letter - 'A'] += 100 / position->words[word].left;
        }
    }
}

static char spare_tile(const Position *position)
{
    int worth[LETTER_COUNT] = {0};
    value_letters(position, worth);
    int spare = 0;
    int least = INT_MAX;
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        /* Giving up one of a pair costs little. */
        const int copies = position_hand(position)->counts[letter];
        const int cost = copies > 0 ? (worth[letter] + 1) / (copies * copies) : INT_MAX;
        if (cost < least) {
            spare = letter;
            least = cost;
        }
    }
    return (char)('A' + spare);
}

Move tactics_choose(const Position *position)
{
    int spots[MAX_SPOTS];
    const int count = position_list_covers(position, spots);
    if (count > 0) {
        return move_cover(position->layout,
                          count == 1 ? spots[0] : best_cover(position, spots, count));
    }
    return position_duty(position) == ACTION_EXCHANGE ? move_exchange(spare_tile(position))
                                                      : move_pass();
}
