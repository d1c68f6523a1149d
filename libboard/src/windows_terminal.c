#include "board/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Handlers that the system calls have nowhere else to keep these. */
static volatile LONG is_interrupted;
static UINT first_code_page;
static DWORD first_mode;

static bool console_mode(FILE *stream, DWORD *mode)
{
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), mode);
}

/* The console belongs to the shell, and outlives us. */
static void restore_console(void)
{
    SetConsoleOutputCP(first_code_page);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), first_mode);
}

static void flush_and_restore_console(void)
{
    fflush(stdout);
    restore_console();
}

static BOOL WINAPI restore_before_dying(DWORD event)
{
    (void)event;
    restore_console();
    return FALSE;
}

void terminal_prepare(void)
{
    /* In text mode every newline would become CRLF, and a Ctrl-Z would end the input. */
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    if (!terminal_is_attached(stdin)) {
        (void)_setmode(_fileno(stdin), _O_BINARY);
    }
    if (first_code_page != 0 || !console_mode(stdout, &first_mode)) {
        return;
    }
    first_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE),
                   first_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atexit(flush_and_restore_console);
    SetConsoleCtrlHandler(restore_before_dying, TRUE);
}

/* isatty will not do: it takes NUL for a terminal. */
bool terminal_is_attached(FILE *stream)
{
    DWORD mode = 0;
    return console_mode(stream, &mode);
}

bool terminal_is_capable(FILE *stream)
{
    const char *type = getenv("TERM");
    DWORD mode = 0;
    return console_mode(stream, &mode) &&
           (stream == stdin || (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0) &&
           (type == NULL || strcmp(type, "dumb") != 0);
}

TerminalSize terminal_size(void)
{
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console)) {
        return (TerminalSize){24, 80};
    }
    const SMALL_RECT window = console.srWindow;
    return (TerminalSize){window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

void terminal_open_page(void)
{
    fputs("\033[?1049h\033[H\033[J", stdout);
    fflush(stdout);
}

void terminal_close_page(void)
{
    fputs("\033[?1049l", stdout);
    fflush(stdout);
}

void terminal_pause(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

uint64_t terminal_milliseconds(void)
{
    return GetTickCount64();
}

uint64_t terminal_fresh_seed(void)
{
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    /* Nine digits at most, to be easy to read in a saved game. */
    return ((uint64_t)ticks.QuadPart ^ (uint64_t)GetCurrentProcessId() << 12) % 1000000000;
}

void terminal_handle_signal(int number, void (*handler)(int))
{
    signal(number, handler);
}

/* A failed write never kills a program here. */
void terminal_survive_failed_writes(void)
{
}

/* This runs on a thread of its own. */
static BOOL WINAPI note_interrupt(DWORD event)
{
    enum { MILLISECONDS_TO_SAVE = 4000 };
    InterlockedExchange(&is_interrupted, 1);
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    /* When the window is closed, the program dies as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(MILLISECONDS_TO_SAVE);
    }
    return TRUE;
}

void terminal_catch_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool terminal_was_interrupted(void)
{
    return is_interrupted != 0;
}

void terminal_pass_on_interrupt(void)
{
    if (terminal_was_interrupted()) {
        exit((int)CONTROL_C_EXIT);
    }
}
