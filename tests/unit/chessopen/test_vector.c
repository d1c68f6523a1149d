#include <stdlib.h>

#include "board/random.h"
#include "pgn/vector.h"
#include "support.h"

static void assert_versions_agree(const char *text, const char *end)
{
    const MoveMarks vector = vector_move_marks(text, end);
    const MoveMarks plain = plain_move_marks(text, end);
    assert_memory_equal(&vector, &plain, sizeof plain);
    assert_ptr_equal(vector_find(text, end, '"', '\n', '\r'),
                     plain_find(text, end, '"', '\n', '\r'));
    assert_ptr_equal(vector_find(text, end, '{', '}', '}'), plain_find(text, end, '{', '}', '}'));
    assert_ptr_equal(vector_skip_letters(text, end), plain_skip_letters(text, end));
}

TEST(the_plain_versions_find_what_they_should)
{
    const char *text = "e4 {a} 1-0";
    const char *end = text + strlen(text);
    const MoveMarks marks = plain_move_marks(text, end);
    assert_int_equal(marks.opening_braces, 1 << 3);
    assert_int_equal(marks.closing_braces, 1 << 5);
    assert_int_equal(marks.stops, 1 << 8);
    assert_ptr_equal(plain_find(text, end, '-', '}', 'x'), text + 5);
    assert_ptr_equal(plain_find(text, end, 'x', 'y', 'z'), end);
    assert_ptr_equal(plain_skip_letters(text, end), text + 1);
}

TEST(the_versions_agree_on_every_byte_in_every_place)
{
    char text[VECTOR_BLOCK + VECTOR_SIZE];
    for (int byte = 0; byte < 256; byte++) {
        for (size_t place = 0; place < sizeof text; place++) {
            memset(text, 'a', sizeof text);
            text[place] = (char)byte;
            assert_versions_agree(text, text + sizeof text);
        }
    }
}

/* Each text ends with its allocation, so that a sanitizer sees any read past it. */
TEST(the_versions_agree_on_texts_of_every_length)
{
    Random random = random_from_seed(3);
    for (size_t length = 1; length < 3 * VECTOR_BLOCK; length++) {
        char *text = malloc(length);
        assert_non_null(text);
        for (size_t i = 0; i < length; i++) {
            text[i] = (char)(random_below(&random, 3) == 0 ? random_below(&random, 256) : 'N');
        }
        for (size_t start = 0; start <= length; start++) {
            assert_versions_agree(text + start, text + length);
        }
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_versions_find_what_they_should),
        cmocka_unit_test(the_versions_agree_on_every_byte_in_every_place),
        cmocka_unit_test(the_versions_agree_on_texts_of_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
