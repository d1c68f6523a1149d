#include "generator/beam.h"

#include <limits.h>
#include <stdlib.h>

#include "board/array.h"

/* What a board's promise is made of, weighted by trials on lists of 50 and 1,000 words. */
enum {
    TILE_POINTS = 41,
    SHORT_WORD_TILE_POINTS = 20, /* instead, when the plan prefers short words */
    CROSSING_POINTS = 62,
    TOUCHED_CELL_COST = 22,
    DISTANCE_COST = 3,
    GROUP_COST = 1000, /* more than any word is worth, so that the fewest groups win */
    LUCK = 20,         /* up to this much is added to a rank, which keeps the boards varied */
};

enum { NO_STEP = -1, HASHES_PER_CANDIDATE = 32 };

/* A way to add one word to one of the boards. */
typedef struct {
    int rank;      /* higher is better */
    int parent;    /* the board that the word is added to */
    uint64_t hash; /* of the board that results */
    Slot slot;
    Entry entry;
} Candidate;

/* The best candidates of a round so far. */
typedef struct {
    Candidate *items; /* a heap, with the worst first */
    int count;
    int capacity;
    uint64_t *hashes; /* those seen lately, each at the place that it hashes to */
    size_t hash_count;
} Shortlist;

/* A word added to a board. Boards share the steps that they have in common. */
typedef struct {
    int previous;
    Slot slot;
    Entry entry;
} Step;

typedef struct {
    Layout layout;
    int promise;
    int letter_count; /* of the words added */
    int last_step;
    uint64_t hash; /* a hash of the words added, whatever their order */
} State;

typedef struct {
    BeamPlan plan;
    Lexicon *lexicon;
    Random *random;
    bool must_cross;
    State *states;
    State *next_states;
    int state_count;
    Shortlist shortlist;
    Step *steps;
    size_t step_count;
    size_t step_capacity;
} Beam;

/* The rank that a candidate must beat to be kept. */
static int shortlist_bar(const Shortlist *list)
{
    return list->count < list->capacity ? INT_MIN : list->items[0].rank;
}

/* Opens a place at the end of the heap, and moves it up past better items. */
static int make_room(Shortlist *list, int rank)
{
    int place = list->count++;
    for (; place > 0 && list->items[(place - 1) / 2].rank > rank; place = (place - 1) / 2) {
        list->items[place] = list->items[(place - 1) / 2];
    }
    return place;
}

/* Drops the worst item, and moves its place down past worse items. */
static int drop_worst(Shortlist *list, int rank)
{
    int place = 0;
    for (int child = 1; child < list->count; child = 2 * place + 1) {
        if (child + 1 < list->count && list->items[child + 1].rank < list->items[child].rank) {
            child++;
        }
        if (list->items[child].rank >= rank) {
            break;
        }
        list->items[place] = list->items[child];
        place = child;
    }
    return place;
}

/* Keeps the candidate, in place of the worst if the list is full. The same words can be laid in
 * many orders, so one whose hash was seen lately is ignored. */
static void shortlist_offer(Shortlist *list, const Candidate *candidate)
{
    uint64_t *seen = &list->hashes[candidate->hash % list->hash_count];
    if (candidate->rank <= shortlist_bar(list) || *seen == candidate->hash) {
        return;
    }
    *seen = candidate->hash;
    const bool is_full = list->count == list->capacity;
    const int place =
        is_full ? drop_worst(list, candidate->rank) : make_room(list, candidate->rank);
    list->items[place] = *candidate;
}

/* What any word in this slot would add to the layout's promise. */
static int rate_slot(const Beam *beam, const Layout *layout, const Slot *slot)
{
    const int tile_points = beam->plan.prefers_short ? SHORT_WORD_TILE_POINTS : TILE_POINTS;
    /* Growing from one corner leaves the free space in one piece, where long words still fit. */
    const int distance = slot->line + slot->start + slot->length / 2;
    return (slot->length - slot->crossing_count) * tile_points +
           slot->crossing_count * CROSSING_POINTS -
           layout_count_touched(layout, slot) * TOUCHED_CELL_COST - distance * DISTANCE_COST -
           (beam->must_cross && slot->crossing_count == 0 ? GROUP_COST : 0);
}

static uint64_t mark_word(const Slot *slot, Entry entry)
{
    const int place =
        ((int)slot->direction * GRID_MAX_SIZE + slot->line) * GRID_MAX_SIZE + slot->start;
    Random scrambler = random_from_seed((uint64_t)entry.number << 32 |
                                        (uint64_t)entry.length << 16 | (uint64_t)place);
    return random_next(&scrambler);
}

static void try_slot(Beam *beam, int parent, const Slot *slot)
{
    const State *state = &beam->states[parent];
    const int promise = state->promise + rate_slot(beam, &state->layout, slot);
    if (promise + LUCK <= shortlist_bar(&beam->shortlist) ||
        !lexicon_can_fill(beam->lexicon, slot)) {
        return;
    }
    Candidate candidate = {.parent = parent, .slot = *slot};
    candidate.entry = lexicon_pick(beam->lexicon, slot, beam->random);
    candidate.hash = state->hash ^ mark_word(slot, candidate.entry);
    candidate.rank = promise + random_below(beam->random, LUCK);
    shortlist_offer(&beam->shortlist, &candidate);
}

static void set_words_taken(Beam *beam, const State *state, bool is_taken)
{
    for (int i = state->last_step; i != NO_STEP; i = beam->steps[i].previous) {
        lexicon_set_taken(beam->lexicon, beam->steps[i].entry, is_taken);
    }
}

/* Tries every slot of a board. If groups are allowed, it also tells whether any can be filled. */
static bool try_slots(Beam *beam, int index, bool must_cross)
{
    const Layout *layout = &beam->states[index].layout;
    bool can_fill = false;
    for (Direction direction = WORD_HORIZONTAL; direction <= WORD_VERTICAL; direction++) {
        for (int line = 0; line < layout->line_count[direction]; line++) {
            Slot slots[LAYOUT_MAX_LINE_SLOTS];
            const int count = layout_find_slots(layout, direction, line, beam->lexicon->longest,
                                                must_cross, slots);
            for (int i = 0; i < count; i++) {
                try_slot(beam, index, &slots[i]);
            }
            for (int i = 0; beam->plan.allows_groups && !can_fill && i < count; i++) {
                can_fill = lexicon_can_fill(beam->lexicon, &slots[i]);
            }
        }
    }
    return can_fill;
}

static void try_state(Beam *beam, int index)
{
    set_words_taken(beam, &beam->states[index], true);
    if (!try_slots(beam, index, beam->must_cross) && beam->plan.allows_groups) {
        try_slots(beam, index, false);
    }
    set_words_taken(beam, &beam->states[index], false);
}

static void take_step(Beam *beam, const Candidate *candidate, State *state)
{
    *state = beam->states[candidate->parent];
    beam->steps[beam->step_count] = (Step){state->last_step, candidate->slot, candidate->entry};
    state->last_step = (int)beam->step_count++;
    state->promise += rate_slot(beam, &state->layout, &candidate->slot);
    state->letter_count += candidate->slot.length;
    state->hash = candidate->hash;
    const Word word = lexicon_word(beam->lexicon, candidate->entry, &candidate->slot);
    layout_add(&state->layout, &word);
}

/* Replaces the boards with the best that have one word more, if any. */
static bool play_round(Beam *beam, Error *error)
{
    Step *steps = array_grow(beam->steps, &beam->step_capacity,
                             beam->step_count + (size_t)beam->plan.width, sizeof *steps);
    if (steps == NULL) {
        return error_no_memory(error);
    }
    beam->steps = steps;
    /* The hashes can stay: this round's boards have one word more, and so other hashes. */
    beam->shortlist.count = 0;
    /* The better boards tend to come last, and starting with them raises the bar early. */
    for (int i = beam->state_count - 1; i >= 0; i--) {
        try_state(beam, i);
    }
    State *next = beam->next_states;
    for (int i = 0; i < beam->shortlist.count; i++) {
        take_step(beam, &beam->shortlist.items[i], &next[i]);
    }
    beam->next_states = beam->states;
    beam->states = next;
    beam->state_count = beam->shortlist.count;
    beam->must_cross = true;
    return true;
}

static bool is_fuller(const State *a, const State *b)
{
    return a->letter_count != b->letter_count ? a->letter_count > b->letter_count
                                              : a->promise > b->promise;
}

/* Places the words that lead to a step, the first one first. */
static bool place_steps(const Beam *beam, int last_step, WordBoard *board, Error *error)
{
    if (last_step == NO_STEP) {
        return true;
    }
    const Step *step = &beam->steps[last_step];
    const Word word = lexicon_word(beam->lexicon, step->entry, &step->slot);
    return place_steps(beam, step->previous, board, error) && wordboard_place(board, &word, error);
}

static bool search(Beam *beam, WordBoard *board, Error *error)
{
    if (beam->states == NULL || beam->next_states == NULL || beam->shortlist.items == NULL ||
        beam->shortlist.hashes == NULL) {
        return error_no_memory(error);
    }
    Layout layout;
    layout_from_board(&layout, board);
    State best = {.layout = layout, .last_step = NO_STEP};
    beam->states[beam->state_count++] = best;
    for (int round = 0; round < beam->plan.most_words && beam->state_count > 0; round++) {
        if (!play_round(beam, error)) {
            return false;
        }
        /* When the count comes first, any board of this round beats those before it. */
        for (int i = 0; i < beam->state_count; i++) {
            if ((i == 0 && beam->plan.prefers_count) || is_fuller(&beam->states[i], &best)) {
                best = beam->states[i];
            }
        }
    }
    return place_steps(beam, best.last_step, board, error);
}

bool beam_search(WordBoard *board, Lexicon *lexicon, BeamPlan plan, Random *random, Error *error)
{
    const size_t width = (size_t)plan.width;
    Beam beam = {
        .plan = plan,
        .lexicon = lexicon,
        .random = random,
        .must_cross = board->word_count > 0,
        .states = calloc(width, sizeof(State)),
        .next_states = calloc(width, sizeof(State)),
        .shortlist.items = calloc(width, sizeof(Candidate)),
        .shortlist.capacity = plan.width,
        .shortlist.hashes = calloc(width * HASHES_PER_CANDIDATE, sizeof(uint64_t)),
        .shortlist.hash_count = width * HASHES_PER_CANDIDATE,
    };
    const bool searched = search(&beam, board, error);
    free(beam.shortlist.items);
    free(beam.shortlist.hashes);
    free(beam.states);
    free(beam.next_states);
    free(beam.steps);
    return searched;
}
