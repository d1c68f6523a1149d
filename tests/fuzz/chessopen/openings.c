/* An openings file of any of the three formats. One that loads must write a file that loads. */

#include "book/catalog.h"
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Book *book = catalog_read(input_from_memory("fuzz", (const char *)data, size, &error), &error);
    if (book == NULL) {
        REQUIRE(error.message[0] != '\0');
        return 0;
    }
    Buffer text = {0};
    buffer_printf(&text, "%zu\n", book_openings(book)->count);
    for (size_t i = 0; i < book_openings(book)->count; i++) {
        const Entry *entry = book_opening(book, (int)i);
        catalog_write_entry(&text, entry, "0", entry->has_percentages ? &entry->percentages : NULL);
    }
    Book *again = catalog_read(input_from_memory("again", text.bytes, text.length, &error), &error);
    REQUIRE(again != NULL && book_openings(again)->count == book_openings(book)->count);
    book_destroy(again);
    book_destroy(book);
    buffer_free(&text);
    return 0;
}
