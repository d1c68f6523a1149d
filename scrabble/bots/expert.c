#include "bots/expert.h"

#include "bots/tactics.h"

enum {
    HORIZON = 20,           /* moves to an imagined game; further on, luck drowns the first one */
    STEPS_PER_ROUND = 3000, /* a count and not a time, so that every machine chooses alike */
};

typedef struct {
    Move move;
    int total; /* its lead, summed over the imagined games so far */
} Candidate;

static int list_candidates(const Position *position, Candidate candidates[MAX_SPOTS])
{
    int spots[MAX_SPOTS];
    int count = position_list_covers(position, spots);
    for (int i = 0; i < count; i++) {
        candidates[i] = (Candidate){move_cover(position->layout, spots[i]), 0};
    }
    if (count > 0) {
        return count;
    }
    for (int tile = 'A'; tile <= 'Z'; tile++) {
        if (hand_count_of(position_hand(position), (char)tile) > 0) {
            candidates[count++] = (Candidate){move_exchange((char)tile), 0};
        }
    }
    return count;
}

/* How far a seat is ahead of its best rival. */
static int lead_of(const Position *position, int seat)
{
    int best_rival = 0;
    for (int rival = 0; rival < position->seat_count; rival++) {
        if (rival != seat && position->seats[rival].score > best_rival) {
            best_rival = position->seats[rival].score;
        }
    }
    return position->seats[seat].score - best_rival;
}

/* Makes the move, and lets normal bots play on in every seat. Returns the steps that it took. */
static int imagine_game(const Position *position, Candidate *candidate, Random draws)
{
    Position future = *position;
    move_apply(&future, candidate->move, &draws);
    int steps = 1;
    for (; steps < HORIZON && !position_is_over(&future); steps++) {
        move_apply(&future, tactics_choose(&future), &draws);
    }
    candidate->total += lead_of(&future, position->mover);
    return steps;
}

/* Every candidate meets the same luck, so that what differs between them is the move. */
static void compare(const Position *position, Candidate candidates[], int count, Random *random)
{
    for (int steps = 0; steps < STEPS_PER_ROUND;) {
        const Random draws = random_from_seed(random_next(random));
        for (int i = 0; i < count; i++) {
            steps += imagine_game(position, &candidates[i], draws);
        }
    }
}

/* An insertion sort, because qsort orders ties differently from one C library to the next. */
static void sort_best_first(Candidate candidates[], int count)
{
    for (int i = 1; i < count; i++) {
        const Candidate moving = candidates[i];
        int place = i;
        for (; place > 0 && candidates[place - 1].total < moving.total; place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = moving;
    }
}

/* Each round drops the worse half, so most of the effort goes on telling the best moves apart. */
Move expert_choose(const Position *position, Random *random)
{
    Candidate candidates[MAX_SPOTS];
    int count = list_candidates(position, candidates);
    assert(count > 0);
    for (; count > 1; count = (count + 1) / 2) {
        compare(position, candidates, count, random);
        sort_best_first(candidates, count);
    }
    return candidates[0].move;
}
