/* Stands in for libFuzzer's main: runs a target once on each file named. */

#include <stdio.h>
#include <stdlib.h>

#include "support.h"

enum { LARGEST_INPUT = 1024 * 1024 };

int main(int argc, char **argv)
{
    static uint8_t data[LARGEST_INPUT];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (file == NULL) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
        const size_t size = fread(data, 1, sizeof data, file);
        const bool is_whole = feof(file) != 0;
        fclose(file);
        if (!is_whole) {
            fprintf(stderr, "%s: cannot be read whole\n", argv[i]);
            return EXIT_FAILURE;
        }
        LLVMFuzzerTestOneInput(data, size);
    }
    /* A target without inputs has tested nothing. */
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
