/* The bytes that reads_shim.c puts into a program's output. */
#ifndef GRADER_READS_SHIM_H
#define GRADER_READS_SHIM_H

enum {
    SIGN_READ = 1, /* it reads from stdin */
    SIGN_LEFT_OVER =
        2,       /* it reads a line or a character, and gets the newline of its last answer */
    SIGN_END = 3 /* it has met the end of stdin or of a file */
};

#endif
