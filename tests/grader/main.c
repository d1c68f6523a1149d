/* grade: marks programs against folders of cases. ctest runs our own programs through it too. */

#include "board/terminal.h"
#include "exact.h"
#include "shipped.h"

#ifdef GOLDEN_DIR
#define NAME "grade"
#else
#define NAME "board-grade"
#define GOLDEN_DIR NULL
#endif

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, NAME, shipped_text("tests/grader/help.txt"), argc, argv);
    terminal_catch_interrupts(); /* to end the submissions, which Ctrl-C does not reach */
    exact_command(&program, GOLDEN_DIR);
    return program_finish(&program);
}
