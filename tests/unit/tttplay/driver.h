/* Drives the forms without a terminal: keys and clicks go in, and the canvas comes out as text. */
#ifndef TESTS_TTTPLAY_DRIVER_H
#define TESTS_TTTPLAY_DRIVER_H

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/utf8.h"
#include "forms/controller.h"
#include "forms/view.h"

static char scores_path[32];
static Scorebook book;
static App app;
static Canvas canvas;
static Buffer shown;

static void resize(int height, int width)
{
    assert_true(canvas_reset(&canvas, height, width));
    parent_form_draw(&canvas, &app);
    buffer_truncate(&shown, 0);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            const uint32_t code = canvas_spot(&canvas, row, column)->code;
            utf8_add(&shown, code != 0 ? code : ' ');
        }
        buffer_add_char(&shown, '\n');
    }
}

/* With this seed the random level takes squares 6 and 7 first. */
static void start(void)
{
    app = app_start(match_start('X', LEVEL_RANDOM, 1, &book));
    resize(24, 80);
}

static int set_up(void **state __attribute__((unused)))
{
    snprintf(scores_path, sizeof scores_path, "forms-XXXXXX");
    book = (Scorebook){.path = scores_path, .player = "Ana"};
    canvas.has_unicode = true;
    const int failure = close(mkstemp(scores_path));
    start();
    return failure;
}

static int tear_down(void **state __attribute__((unused)))
{
    scorebook_free(&book);
    canvas_free(&canvas);
    buffer_free(&shown);
    return remove(scores_path);
}

#define DRIVEN(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void send(Event event)
{
    controller_handle(&app, &canvas, event);
    resize(canvas.height, canvas.width);
}

static void press(EventKind key)
{
    send((Event){.kind = key});
}

static void control(char letter)
{
    send((Event){.kind = EVENT_CONTROL, .character = (uint32_t)letter});
}

static void type(const char *keys)
{
    for (; *keys != '\0'; keys++) {
        send((Event){.kind = EVENT_CHARACTER, .character = (uint32_t)*keys});
    }
}

static TttBoard marks(void)
{
    return strategy_board_of(app.match.game);
}

static bool shows(const char *text)
{
    return strstr(buffer_text(&shown), text) != NULL;
}

static void expect(const char *text)
{
    assert_contains(buffer_text(&shown), text);
}

/* Clicks the start of the first place that shows the text. */
static void click(const char *text)
{
    expect(text);
    const char *found = strstr(buffer_text(&shown), text);
    int index = 0;
    for (const char *cursor = buffer_text(&shown); cursor < found; index++) {
        utf8_next(&cursor);
    }
    const int line = canvas.width + 1;
    send((Event){.kind = EVENT_CLICK, .place = {index / line, index % line}});
}

#endif
