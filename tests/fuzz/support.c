#include "support.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_abort(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

LineReader *fuzz_reader(const uint8_t *data, size_t size)
{
    Error error;
    LineReader *reader =
        reader_from_input(input_from_memory("fuzz", (const char *)data, size, &error), &error);
    REQUIRE(reader != NULL);
    return reader;
}
