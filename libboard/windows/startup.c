/* Linked into each of our programs on Windows, so that a model answer prints the same bytes there
 * with no line of its own about Windows. */
#include "board/terminal.h"

#ifdef _MSC_VER
#pragma section(".CRT$XCU", read)
__declspec(allocate(".CRT$XCU")) void (*const board_before_main)(void) = terminal_prepare;
#else
__attribute__((constructor)) static void before_main(void)
{
    terminal_prepare();
}
#endif
