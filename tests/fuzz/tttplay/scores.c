/* The high-score file: whatever reads can be written, and reads back as the same scores. */

#include "support.h"

#include <string.h>

#include "board/text.h"
#include "forms/score_table.h"

static bool read_bytes(const uint8_t *data, size_t size, ScoreTable *table)
{
    Error error;
    LineReader *reader = fuzz_reader(data, size);
    const bool is_read = table_read(reader, table, &error);
    reader_close(reader);
    REQUIRE(is_read || error.message[0] != '\0');
    return is_read;
}

static void check_round_trip(const ScoreTable *table)
{
    Buffer text = {0};
    table_write(&text, table);
    ScoreTable again = {0};
    const bool is_read = read_bytes((const uint8_t *)buffer_text(&text), text.length, &again);
    /* A title may come to start as a compressed file does. The scorebook refuses to save that. */
    REQUIRE(is_read ? again.count == table->count : text_starts_with(buffer_text(&text), "BZh"));
    for (size_t i = 0; i < again.count; i++) {
        REQUIRE(again.rows[i].level == table->rows[i].level);
        REQUIRE(memcmp(&again.rows[i].tally, &table->rows[i].tally, sizeof(Tally)) == 0);
    }
    table_free(&again);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ScoreTable table = {0};
    if (read_bytes(data, size, &table)) {
        table_sort(&table);
        check_round_trip(&table);
    }
    table_free(&table);
    return 0;
}
