#include "board/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

/* The library's one global: a signal handler has nowhere else to write. */
static volatile sig_atomic_t caught_signal;

bool terminal_is_attached(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

bool terminal_is_capable(FILE *stream)
{
    const char *type = getenv("TERM");
    return terminal_is_attached(stream) && (type == NULL || strcmp(type, "dumb") != 0);
}

TerminalSize terminal_size(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 ||
        window.ws_col == 0) {
        return (TerminalSize){24, 80};
    }
    return (TerminalSize){window.ws_row, window.ws_col};
}

uint64_t terminal_fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    /* Nine digits at most, to be easy to read in a saved game. */
    return ((uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 12) % 1000000000;
}

void terminal_handle_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void terminal_survive_failed_writes(void)
{
    terminal_handle_signal(SIGPIPE, SIG_IGN);
    terminal_handle_signal(SIGXFSZ, SIG_IGN);
}

static void note_signal(int number)
{
    caught_signal = number;
}

void terminal_catch_interrupts(void)
{
    terminal_handle_signal(SIGINT, note_signal);
    terminal_handle_signal(SIGQUIT, note_signal);
    terminal_handle_signal(SIGHUP, note_signal);
    terminal_handle_signal(SIGTERM, note_signal);
}

bool terminal_was_interrupted(void)
{
    return caught_signal != 0;
}

void terminal_pass_on_interrupt(void)
{
    if (terminal_was_interrupted()) {
        terminal_handle_signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
}
