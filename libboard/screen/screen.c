#include "screen/screen.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "board/escape.h"
#include "board/terminal.h"

/* A signal that comes just before a wait does not end it, so no wait is long. */
enum { WAIT_MILLISECONDS = 100, ESCAPE_MILLISECONDS = 50 };

enum { CONTROL_C = 3, CONTROL_Z = 26, ESCAPE = 27, DELETE = 127 };

/* PDCurses holds one mouse report at a time, and ncurses up to eight. */
#ifdef PDCURSES
enum { MAX_PENDING = 1 };
#else
enum { MAX_PENDING = 8 };
#endif

/* The ncurses of macOS does not know the wheel's second direction. */
#ifndef BUTTON5_PRESSED
#define BUTTON5_PRESSED 0
#endif

enum { MAX_PAIRS = 256 };

typedef struct {
    int ink;
    int paper;
} ColorPair;

struct Screen {
    SCREEN *terminal;
    Canvas canvas;
    ColorPair pairs[MAX_PAIRS];
    int pair_count;
    const char *alt_letters;
    bool is_mouse_oldest_first; /* the order in which getmouse gives them */
    Event pending[MAX_PENDING]; /* mouse events that came together, the oldest last */
    int pending_count;
};

/* ---- Colours ---- */

static int color_number(Shade shade)
{
    /* PDCurses numbers these in another order. */
    static const int basic[] = {COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                COLOR_BLUE,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    if (COLORS >= 1 << 24) { /* as under TERM=xterm-direct */
        return palette_rgb(shade);
    }
    return COLORS >= 256 ? shade.of_256 : basic[shade.of_8];
}

/* curses draws only with numbered pairs of colours, so each pair gets a number on its first use.
 * Number 0 is the terminal's own pair, which also serves when the numbers run out. */
static short pair_number(Screen *screen, Style style)
{
    const ColorPair pair = {color_number(style.ink), color_number(style.paper)};
    for (short number = 1; number < MAX_PAIRS && number < COLOR_PAIRS; number++) {
        if (number > screen->pair_count) {
            screen->pairs[++screen->pair_count] = pair;
#if NCURSES_EXT_COLORS >= 20170401
            init_extended_pair(number, pair.ink, pair.paper);
#else
            init_pair(number, (short)pair.ink, (short)pair.paper);
#endif
        }
        if (screen->pairs[number].ink == pair.ink && screen->pairs[number].paper == pair.paper) {
            return number;
        }
    }
    return 0;
}

static void use_style(Screen *screen, Style style)
{
    const bool has_color = screen->canvas.has_color;
    const bool has_greys = has_color && COLORS >= 256;
    const attr_t attributes = ((style.flags & STYLE_BOLD) != 0 ? A_BOLD : 0) |
                              ((style.flags & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : 0) |
                              ((style.flags & STYLE_DIM) != 0 && !has_greys ? A_DIM : 0) |
                              ((style.flags & STYLE_REVERSE) != 0 && !has_color ? A_REVERSE : 0);
    wattr_set(stdscr, attributes, (short)(has_color ? pair_number(screen, style) : 0), NULL);
}

/* ---- Opening and drawing ---- */

static bool refuse_terminal(Error *error)
{
    const char *type = getenv("TERM");
    return error_set(error, "--ui cannot draw on this terminal (TERM is '%s'); try TERM=xterm",
                     escape_excerpt(type != NULL ? type : "").text);
}

bool screen_check(Error *error)
{
    if (!terminal_is_attached(stdin) || !terminal_is_attached(stdout)) {
        return error_set(error, "--ui needs a terminal; leave it out to play through a pipe");
    }
    if (!terminal_is_capable(stdout)) {
        return refuse_terminal(error);
    }
    return true;
}

static bool has_unicode(void)
{
#ifdef PDCURSES
    return true;
#else
    return mblen("█", sizeof "█") == (int)strlen("█");
#endif
}

/* curses puts the number pad in application mode, where a key sends Escape, O and its own character
 * plus 64. Descriptions of terminals leave these out or name them variously, so all are set here.
 */
static void define_number_pad(void)
{
#ifndef PDCURSES
    for (const char *key = "0123456789*+,-./\r"; *key != '\0'; key++) {
        const char sequence[] = {ESCAPE, 'O', (char)(*key + 64), '\0'};
        define_key(sequence, 0); /* forgets any other meaning */
        define_key(sequence, *key);
    }
#endif
}

/* ncurses 6.4 gives waiting mouse reports newest first, and 6.6 oldest first. The library that runs
 * need not be the one that this was built with, so we queue two and see which comes back. */
static bool is_mouse_oldest_first(void)
{
    MEVENT older = {.x = 1, .bstate = BUTTON1_PRESSED};
    MEVENT newer = {.x = 2, .bstate = BUTTON1_PRESSED};
    MEVENT first = {0};
    if (MAX_PENDING > 1) {
        MEVENT second;
        ungetmouse(&older);
        ungetmouse(&newer);
        getmouse(&first);
        getmouse(&second);
    }
    return first.x == older.x;
}

static void start_input(void)
{
    raw(); /* or else the terminal takes Ctrl+S for itself, and stops the output */
    noecho();
    keypad(stdscr, TRUE);
    define_number_pad();
#ifndef PDCURSES
    set_escdelay(ESCAPE_MILLISECONDS);
#endif
    /* After a report that was not asked for, ncurses waits on without a time limit. So all are
     * asked for but clicks, for which it would fold several quick taps into one. */
    const mmask_t clicks = BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED | BUTTON1_TRIPLE_CLICKED;
    mousemask((ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION) & ~clicks, NULL);
    mouseinterval(0);
}

Screen *screen_open(bool wants_color, const char *alt_letters, Error *error)
{
    Screen *screen = calloc(1, sizeof *screen);
    if (screen == NULL) {
        error_no_memory(error);
        return NULL;
    }
    setlocale(LC_CTYPE, "");
    terminal_catch_interrupts(); /* first, or ncurses would exit on a signal without a save */
    screen->terminal = newterm(NULL, stdout, stdin);
    if (screen->terminal == NULL) {
        free(screen);
        refuse_terminal(error);
        return NULL;
    }
    start_input();
    screen->is_mouse_oldest_first = is_mouse_oldest_first();
    curs_set(0);
    screen->alt_letters = alt_letters;
    screen->canvas.has_unicode = has_unicode();
    screen->canvas.has_color = wants_color && has_colors() && start_color() != ERR;
    return screen;
}

void screen_close(Screen *screen)
{
    if (screen != NULL) {
        endwin();
        delscreen(screen->terminal);
        canvas_free(&screen->canvas);
        free(screen);
    }
}

Canvas *screen_clear(Screen *screen, Error *error)
{
    if (!canvas_reset(&screen->canvas, LINES, COLS)) {
        error_no_memory(error);
        return NULL;
    }
    return &screen->canvas;
}

void screen_show(Screen *screen)
{
    const Canvas *canvas = &screen->canvas;
    for (int row = 0; row < canvas->height; row++) {
        for (int column = 0; column < canvas->width; column++) {
            const Spot *spot = canvas_spot(canvas, row, column);
            const wchar_t character[] = {spot->code <= WCHAR_MAX ? (wchar_t)spot->code : L'?', 0};
            use_style(screen, spot->style);
            mvaddwstr(row, column, character);
        }
    }
    refresh();
}

/* ---- The keyboard and the mouse ---- */

static Event mouse_event(MEVENT report)
{
    if ((report.bstate & BUTTON1_PRESSED) != 0) {
        return (Event){.kind = EVENT_CLICK, .place = {report.y, report.x}};
    }
    if ((report.bstate & BUTTON4_PRESSED) != 0) {
        return (Event){.kind = EVENT_UP};
    }
    return (Event){.kind = (report.bstate & BUTTON5_PRESSED) != 0 ? EVENT_DOWN : EVENT_NONE};
}

/* One KEY_MOUSE stands for all the reports that came together. */
static void drain_mouse(Screen *screen)
{
    MEVENT reports[MAX_PENDING];
    int count = 0;
    while (count < MAX_PENDING && getmouse(&reports[count]) == OK) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        screen->pending[i] =
            mouse_event(reports[screen->is_mouse_oldest_first ? count - 1 - i : i]);
    }
    screen->pending_count = count;
}

/* Reads a sequence that curses does not know to its end, or its digits would be played as moves. */
static Event skip_sequence(void)
{
    timeout(ESCAPE_MILLISECONDS);
    int code = getch();
    if (code >= 'A' && code <= 'D') { /* terminals send these arrows whatever TERM says */
        static const EventKind arrows[] = {EVENT_UP, EVENT_DOWN, EVENT_RIGHT, EVENT_LEFT};
        return (Event){.kind = arrows[code - 'A']};
    }
    for (int i = 0; code == 'M' && i < 3; i++) { /* the older mouse report has three more bytes */
        getch();
    }
    while (code != ERR && code < '@') {
        code = getch();
    }
    return (Event){0};
}

static Event alt_event(const Screen *screen, int code)
{
    const char letter = (char)(code > 0 && code < DELETE ? text_upper((char)code) : '?');
    const bool is_wanted = strchr(screen->alt_letters, letter) != NULL;
    return (Event){.kind = is_wanted ? EVENT_ALT : EVENT_NONE, .character = (uint32_t)letter};
}

/* Escape is a key of its own, and also the start of Alt+letter and of sequences. */
static Event read_after_escape(const Screen *screen)
{
    timeout(0);
    const int code = getch();
    if (code == '[' || code == 'O') {
        return skip_sequence();
    }
    const Event alt = alt_event(screen, code);
    if (alt.kind == EVENT_ALT) {
        return alt;
    }
    if (code != ERR) {
        ungetch(code);
    }
    return (Event){.kind = EVENT_ESCAPE};
}

static const struct {
    int code;
    EventKind kind;
} NAMED_KEYS[] = {
    {KEY_UP, EVENT_UP},         {KEY_DOWN, EVENT_DOWN},      {KEY_LEFT, EVENT_LEFT},
    {KEY_RIGHT, EVENT_RIGHT},   {KEY_PPAGE, EVENT_PAGE_UP},  {KEY_NPAGE, EVENT_PAGE_DOWN},
    {KEY_HOME, EVENT_HOME},     {KEY_END, EVENT_END},        {KEY_ENTER, EVENT_ENTER},
    {KEY_F(1), EVENT_F1},       {KEY_F(10), EVENT_F10},      {KEY_BACKSPACE, EVENT_BACKSPACE},
    {KEY_RESIZE, EVENT_RESIZE}, {KEY_BTAB, EVENT_SHIFT_TAB},
#ifdef PDCURSES /* the number pad, whose codes some consoles send for the plain keys too */
    {KEY_A2, EVENT_UP},         {KEY_C2, EVENT_DOWN},        {KEY_B1, EVENT_LEFT},
    {KEY_B3, EVENT_RIGHT},      {KEY_A3, EVENT_PAGE_UP},     {KEY_C3, EVENT_PAGE_DOWN},
    {KEY_A1, EVENT_HOME},       {KEY_C1, EVENT_END},         {PADENTER, EVENT_ENTER},
#endif
};

static Event named_key_event(Screen *screen, int code)
{
    if (code == KEY_MOUSE) {
        drain_mouse(screen);
    }
#ifdef PDCURSES
    if (code == KEY_RESIZE) {
        resize_term(0, 0);
    } else if (code >= ALT_A && code <= ALT_Z) {
        return alt_event(screen, 'A' + code - ALT_A);
    }
#endif
    for (size_t i = 0; i < sizeof NAMED_KEYS / sizeof *NAMED_KEYS; i++) {
        if (code == NAMED_KEYS[i].code) {
            return (Event){.kind = NAMED_KEYS[i].kind};
        }
    }
    return (Event){0};
}

/* In raw mode the terminal sends no signals, so Ctrl-C and Ctrl-Z send theirs from here. */
static Event character_event(const Screen *screen, uint32_t code)
{
    switch (code) {
    case CONTROL_C:
        raise(SIGINT);
        return (Event){.kind = EVENT_CLOSED};
#ifdef SIGTSTP
    case CONTROL_Z:
        kill(0, SIGTSTP); /* ncurses gives the terminal back, and takes it again after `fg` */
        return (Event){.kind = EVENT_RESIZE};
#endif
    case ESCAPE:
        return read_after_escape(screen);
    case '\r':
    case '\n':
        return (Event){.kind = EVENT_ENTER};
    case '\t':
        return (Event){.kind = EVENT_TAB};
    case '\b':
    case DELETE:
        return (Event){.kind = EVENT_BACKSPACE};
    default:
        return code < ' ' ? (Event){.kind = EVENT_CONTROL, .character = 'A' + code - 1}
                          : (Event){.kind = EVENT_CHARACTER, .character = code};
    }
}

static Event read_event(Screen *screen, int milliseconds)
{
    if (screen->pending_count > 0) {
        return screen->pending[--screen->pending_count];
    }
    timeout(milliseconds);
    wint_t code = 0;
    const int status = get_wch(&code);
    if (status == ERR) {
        return (Event){.kind = EVENT_TIMEOUT};
    }
    return status == KEY_CODE_YES ? named_key_event(screen, (int)code)
                                  : character_event(screen, (uint32_t)code);
}

Event screen_wait(Screen *screen, int milliseconds)
{
    while (!terminal_was_interrupted() && terminal_is_attached(stdin)) {
        const bool is_last = milliseconds != SCREEN_FOREVER && milliseconds <= WAIT_MILLISECONDS;
        const Event event = read_event(screen, is_last ? milliseconds : WAIT_MILLISECONDS);
        if (event.kind == EVENT_TIMEOUT && !is_last) {
            milliseconds -= milliseconds != SCREEN_FOREVER ? WAIT_MILLISECONDS : 0;
        } else if (event.kind != EVENT_NONE) {
            return event;
        }
    }
    return (Event){.kind = EVENT_CLOSED};
}
