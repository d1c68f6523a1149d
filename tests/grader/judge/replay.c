#include "judge/replay.h"

#include <stdlib.h>

#include "board/array.h"

bool replay_copy(Replay *copy, const Replay *replay, Error *error)
{
    *copy = (Replay){.number = replay->number};
    return list_add_all(&copy->arguments, list_texts(&replay->arguments), error) &&
           list_add_all(&copy->typed, list_texts(&replay->typed), error) &&
           list_add_all(&copy->files, list_texts(&replay->files), error);
}

void replay_free(Replay *replay)
{
    list_free(&replay->arguments);
    list_free(&replay->typed);
    list_free(&replay->files);
    *replay = (Replay){0};
}

bool replays_add(Replays *replays, const Replay *replay, Error *error)
{
    Replay *runs = array_grow(replays->runs, &replays->capacity, replays->count + 1, sizeof *runs);
    if (runs == NULL) {
        return error_no_memory(error);
    }
    replays->runs = runs;
    return replay_copy(&runs[replays->count++], replay, error);
}

void replays_free(Replays *replays)
{
    for (size_t i = 0; i < replays->count; i++) {
        replay_free(&replays->runs[i]);
    }
    free(replays->runs);
    *replays = (Replays){0};
}
