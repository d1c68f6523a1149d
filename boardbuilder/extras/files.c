#include "files.h"

#include <string.h>

#include "board/file.h"
#include "board/file_kind.h"
#include "board/text.h"
#include "board/wordboard_built_in.h"
#include "board/wordboard_file.h"
#include "letters.h"
#include "sheet.h"

bool files_load_board(Program *program, const char *name, WordBoard *board, Error *error)
{
    const BuiltInBoard *built_in = wordboard_find_built_in(name);
    if (built_in != NULL) {
        return wordboard_read_text(built_in->text, board, error);
    }
    if (!wordboard_load(name, board, error)) {
        return file_kind_explain(error, FILE_KIND_BOARD);
    }
    Error clash;
    if (!letters_take_accents(board, &clash)) {
        error_set(&clash, "every accent is left out, because %s", clash.message);
        error_at(&clash, name, 0);
        program_warn(program, &clash);
    }
    return true;
}

/* What a board file holds after its words, but for the drawing. */
typedef struct {
    Buffer above; /* the drawing */
    Buffer below;
    bool has_text; /* and not only lines such as `########`, which merely end the words */
} Caption;

static bool is_text(char c)
{
    return text_is_letter(c) || text_is_digit(c) || (unsigned char)c > 127;
}

/* Are the line's letters those given, each standing alone, whatever is drawn between them? */
static bool draws(const char *line, const char *letters)
{
    while (*line != '\0') {
        if (!is_text(*line)) {
            line++;
            continue;
        }
        const AccentedText letter = accents_letter_text(*letters++, false);
        const size_t length = strlen(letter.text);
        if (length == 0 || !text_starts_with(line, letter.text) || is_text(line[length])) {
            return false;
        }
        line += length;
    }
    return *letters == '\0';
}

/* Does the line show the columns' names, or a row with or without its name? */
static bool is_drawing(const char *line, const Grid *grid)
{
    char letters[GRID_MAX_SIZE + 2] = "";
    for (int column = 0; column < GRID_MAX_SIZE; column++) {
        letters[column] = (char)('A' + column);
        if (draws(line, letters)) {
            return true;
        }
    }
    for (int row = 0; row < grid->rows; row++) {
        char *end = letters;
        *end++ = (char)('A' + row);
        for (int column = 0; column < grid->columns; column++) {
            if (grid->cells[row][column] != GRID_EMPTY) {
                *end++ = grid->cells[row][column];
            }
        }
        *end = '\0';
        if (draws(line, letters) || (letters[1] != '\0' && draws(line, letters + 1))) {
            return true;
        }
    }
    return false;
}

static void read_trailing_lines(LineReader *reader, const Grid *grid, const Grid *plain,
                                Caption *caption)
{
    Buffer *part = &caption->above;
    size_t blank_lines = 0;
    bool is_in_drawing = false;
    char *line = NULL;
    Error ignored;
    while (reader_next(reader, &line, &ignored) == READ_OK) {
        const bool has_text = !draws(line, "");
        if (line[strspn(line, " \t")] == '\0') {
            blank_lines++;
            is_in_drawing = false;
        } else if (is_drawing(line, grid) || is_drawing(line, plain) ||
                   (is_in_drawing && !has_text)) {
            part = &caption->below;
            is_in_drawing = true; /* where a line with no text is a border */
        } else {
            buffer_repeat(part, "\n", part->length > 0 ? blank_lines : 1);
            buffer_printf(part, "%s\n", line);
            blank_lines = 0;
            is_in_drawing = false;
            caption->has_text |= has_text;
        }
    }
}

/* False when the file is no board. Either way, free the caption's two parts. */
static bool read_caption(const char *path, Caption *caption)
{
    *caption = (Caption){0};
    WordBoard board;
    Error ignored;
    if (!file_has_contents(path) || !wordboard_load(path, &board, &ignored)) {
        return false;
    }
    const Grid plain = board.letters; /* as a drawing that is older than its accents has them */
    letters_take_accents(&board, &ignored);
    LineReader *reader = reader_open(path, &ignored);
    bool is_read = reader != NULL;
    char *line = NULL;
    for (int left = 1 + board.word_count; is_read && left > 0; left--) {
        is_read = reader_next_filled(reader, &line, &ignored) == READ_OK;
    }
    if (is_read) {
        read_trailing_lines(reader, &board.letters, &plain, caption);
    }
    reader_close(reader);
    return is_read;
}

static void free_caption(Caption *caption)
{
    buffer_free(&caption->above);
    buffer_free(&caption->below);
}

void files_add_board(Buffer *out, const WordBoard *board, const char *own_path)
{
    Caption caption;
    const bool has_caption = read_caption(own_path, &caption) && caption.has_text;
    accents_write_board(out, board);
    buffer_printf(out, "%s\n", has_caption ? buffer_text(&caption.above) : "");
    letters_draw(out, &board->letters, &board->letters, false);
    buffer_add(out, has_caption ? buffer_text(&caption.below) : "");
    out->failed = out->failed || caption.above.failed || caption.below.failed;
    free_caption(&caption);
}

static bool is_board(const char *path)
{
    WordBoard board;
    Error ignored;
    return wordboard_load(path, &board, &ignored);
}

/* Any notes that start with `3 x 4` read as a board, with all the rest for a caption. */
static bool is_board_and_no_more(const char *path)
{
    Caption caption;
    const bool is_bare = read_caption(path, &caption) && !caption.has_text;
    free_caption(&caption);
    return is_bare;
}

bool files_save_board(Program *program, const char *path, const WordBoard *board,
                      const char *own_path, Error *error)
{
    Buffer text = {0};
    files_add_board(&text, board, own_path);
    const bool keeps_caption = file_is_same(path, own_path);
    const bool is_saved =
        program_save(program, path, &text, keeps_caption ? is_board : is_board_and_no_more, error);
    buffer_free(&text);
    return is_saved;
}

static bool is_sheet(const char *path)
{
    Error ignored;
    LineReader *reader = reader_open(path, &ignored);
    char *line = NULL;
    bool is_read = reader != NULL;
    for (int i = 0; is_read && i < SHEET_MARK_LINE; i++) {
        is_read = reader_next(reader, &line, &ignored) == READ_OK;
    }
    const bool is_marked = is_read && text_is_one_of(line, SHEET_SVG_MARK "|" SHEET_HTML_MARK);
    reader_close(reader);
    return is_marked;
}

bool files_save_sheet(Program *program, const char *path, const Buffer *sheet, Error *error)
{
    return program_save(program, path, sheet, is_sheet, error);
}
