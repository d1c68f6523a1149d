#include "class/sources.h"

#include <errno.h>
#include <regex.h>
#include <string.h>
#include <sys/stat.h>

#include "assignments/list.h"
#include "board/file.h"
#include "board/text.h"
#include "class/archive.h"
#include "judge/phrases.h"
#include "settings.h"
#include "shipped.h"

enum {
    MIB = 1024 * 1024,
    UNPACKED_MIB = 100,
    UNPACKED_FILES = 10000,
    MOST_NESTING = 4, /* of archives */
    MOST_SOURCES = 300,
    FILE_MIB = 4,
    DATA_MIB = 32,
};

typedef struct {
    Sources *sources;
    const char *folder;
    Allowance allowance;
    size_t data_bytes;
    int nesting;
    Error *error;
} Gathering;

static bool note_damage(Gathering *gathering, const char *name, const char *reason)
{
    buffer_printf(&gathering->sources->notes, "%s could not be read: %s.\n", name, reason);
    gathering->sources->is_damaged = true;
    return true;
}

static bool add_code(Gathering *gathering, const char *path, const char *name, off_t size)
{
    List *code = &gathering->sources->code;
    if (size > FILE_MIB * MIB || code->count >= MOST_SOURCES) {
        return (code->count >= MOST_SOURCES && gathering->sources->is_damaged) ||
               note_damage(gathering, name, "the limit is 300 source files of 4 MiB each");
    }
    Buffer text = {0};
    Error fault;
    const bool ok =
        tree_read_text(path, &text, &fault)
            ? tree_write_and_free(path_join(gathering->folder, name).text, &text, &fault) &&
                  (list_has(code, name) || list_add(code, name, &fault))
            : false;
    buffer_free(&text);
    return ok || note_damage(gathering, name, fault.message);
}

/* A program may open a file that came with it. One that cannot be copied costs it no more than the
 * file, so that is no failure. */
static void add_data(Gathering *gathering, const char *path, const char *name, off_t size)
{
    enum { LEAST_BYTES = 16 * 1024 }; /* so that the allowance limits their number too */
    const size_t bytes = gathering->data_bytes + LEAST_BYTES + (size_t)size;
    Error ignored;
    if (size <= FILE_MIB * MIB && bytes <= DATA_MIB * MIB && !path_is_program(path)) {
        tree_copy(path, path_join(gathering->folder, name).text, &ignored);
        gathering->data_bytes = bytes;
    }
}

static bool add_entry(Gathering *gathering, const char *path, const char *name, bool follows_link);

static bool add_folder(Gathering *gathering, const char *path, const char *name)
{
    List names = {0};
    Error fault;
    bool ok = tree_list(path, &names, &fault) || note_damage(gathering, name, fault.message);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *inner = names.items[i];
        ok = roster_is_leftover(inner) ||
             add_entry(gathering, path_join(path, inner).text,
                       strcmp(name, ".") == 0 ? inner : path_join(name, inner).text, false);
    }
    list_free(&names);
    return ok;
}

/* Its files go into a folder that has the archive's own name. */
static bool add_archive(Gathering *gathering, const char *path, const char *name)
{
    if (gathering->nesting >= MOST_NESTING) {
        return note_damage(gathering, name, "it lies within too many other archives");
    }
    Path unpacked;
    Buffer refusal = {0};
    gathering->nesting++;
    const bool ok = tree_make_temporary(&unpacked, gathering->error) &&
                    archive_unpack(path, NULL, unpacked.text, &gathering->allowance, &refusal,
                                   gathering->error) &&
                    (refusal.length > 0 ? note_damage(gathering, name, buffer_text(&refusal))
                                        : add_folder(gathering, unpacked.text, name));
    gathering->nesting--;
    buffer_free(&refusal);
    tree_remove(unpacked.text);
    return ok;
}

static bool add_entry(Gathering *gathering, const char *path, const char *name, bool follows_link)
{
    struct stat status;
    if ((follows_link ? stat(path, &status) : lstat(path, &status)) != 0) {
        Error fault;
        error_from_errno(&fault, "", "open", errno);
        return note_damage(gathering, name, fault.message);
    }
    if (S_ISDIR(status.st_mode)) {
        return add_folder(gathering, path, name);
    }
    if (!S_ISREG(status.st_mode)) {
        buffer_printf(&gathering->sources->notes, "%s is a link or a device, and was left out.\n",
                      name);
        return true;
    }
    if (path_has_ending(name, ARCHIVE_ENDINGS)) {
        return add_archive(gathering, path, name);
    }
    /* Notepad saves main.c as main.c.txt. */
    Path code = path_trimmed(name);
    code.text[strlen(code.text) - (path_has_ending(name, "txt") ? strlen(".txt") : 0)] = '\0';
    if (path_has_ending(code.text, CODE_ENDINGS)) {
        return add_code(gathering, path, code.text, status.st_size);
    }
    add_data(gathering, path, name, status.st_size);
    return true;
}

/* What is left of a file's name whatever a download does to it: "My Board (2).h", "my_board-1.h"
 * and "my%20board.h" all give "myboard.h". */
static Path loose_name(const char *name)
{
    const size_t stem = path_stem_length(name);
    const size_t bracket = stem > 0 && name[stem - 1] == ')' ? 1 : 0;
    size_t end = stem - bracket;
    while (end > 0 && text_is_digit(name[end - 1])) {
        end--;
    }
    end = end > 0 && name[end - 1] == (bracket > 0 ? '(' : '-') ? end : stem;
    Path loose = {""};
    for (size_t i = 0, length = 0; name[i] != '\0' && length + 1 < sizeof loose.text; i++) {
        if (strncmp(name + i, "20", 2) == 0) {
            i++;
        } else if (i >= stem || (i < end && (text_is_letter(name[i]) || text_is_digit(name[i])))) {
            loose.text[length++] = text_lower(name[i]);
        }
    }
    return loose;
}

/* The student's file that an #include means: the best name, and of those the nearest. */
static const char *find_included(const List *code, const char *includer, const char *wanted,
                                 bool is_strict)
{
    const char *best = NULL;
    size_t best_score = 0;
    const Path loose = loose_name(path_name(wanted));
    for (size_t i = 0; i < code->count; i++) {
        const char *file = code->items[i];
        const bool is_whole = text_ends_with(path_join("", file).text, path_join("", wanted).text);
        const bool is_named = !is_strict && strcmp(path_name(file), path_name(wanted)) == 0;
        const bool is_like =
            !is_strict && strcmp(loose_name(path_name(file)).text, loose.text) == 0;
        const size_t score = ((size_t)is_whole + is_named + is_like) * sizeof(Path) +
                             path_shared_length(file, includer, '/');
        if ((is_whole || is_like) && score > best_score && strcmp(file, includer) != 0) {
            best = file;
            best_score = score;
        }
    }
    return best;
}

/* Finds the name in an #include line. */
static bool parse_include(const char *line, const char **name, size_t *length)
{
    line += strspn(line, " \t");
    if (*line++ != '#') {
        return false;
    }
    line += strspn(line, " \t");
    if (!text_starts_with(line, "include")) {
        return false;
    }
    line += strlen("include");
    line += strspn(line, " \t");
    *name = line + 1;
    *length = *line == '"' || *line == '<' ? strcspn(*name, "\">\n") : 0;
    return *length > 0 && *length < ROSTER_NAME_SIZE && (*name)[*length] != '\n';
}

/* Writes what should stand for the name in an #include, with its quotes or brackets. Returns the
 * student's file that it leads to, if any. */
static const char *mend_include(Buffer *out, Gathering *gathering, const char *includer,
                                const char *name, size_t length)
{
    Path wanted = {""};
    Path lower = {""};
    for (size_t i = 0; i < length; i++) {
        wanted.text[i] = (char)(name[i] == '\\' ? '/' : name[i]);
        lower.text[i] = text_lower(wanted.text[i]);
    }
    const bool is_library = *shipped_text(path_join("libboard/include", wanted.text).text) != '\0';
    const bool is_system = file_exists(path_join("/usr/include", lower.text).text);
    gathering->sources->needs_libboard |= is_library;
    const char *file =
        is_system && name[-1] == '<'
            ? NULL
            : find_included(&gathering->sources->code, includer, wanted.text, is_library);
    /* Visual Studio puts these in every new project, and a first program needs only stdio.h. */
    if (file == NULL &&
        text_is_one_of(wanted.text, "stdafx.h|pch.h|targetver.h|SDKDDKVer.h|tchar.h")) {
        buffer_add(out, "<stdio.h>");
        return NULL;
    }
    const Path beside =
        path_join(path_parent(path_join(gathering->folder, includer).text).text, wanted.text);
    if (file == NULL || (name[-1] == '"' && file_exists(beside.text))) {
        /* Windows and macOS find <Stdio.h> too. */
        buffer_printf(out, "%c%s%c", name[-1], is_system && file == NULL ? lower.text : wanted.text,
                      name[length]);
        return file;
    }
    const size_t shared = path_shared_length(file, includer, '/');
    buffer_add_char(out, '"');
    for (const char *c = includer + shared; *c != '\0'; c++) {
        buffer_add(out, *c == '/' ? "../" : "");
    }
    buffer_printf(out, "%s\"", file + shared);
    return file;
}

static bool mend_file(Gathering *gathering, const char *name, List *included)
{
    const Path path = path_join(gathering->folder, name);
    Buffer old = {0};
    Buffer mended = {0};
    bool ok = tree_read(path.text, &old, gathering->error);
    for (const char *line = buffer_text(&old); ok && *line != '\0';) {
        const char *end = line + strcspn(line, "\n");
        end += *end == '\n';
        const char *wanted = NULL;
        size_t length = 0;
        if (parse_include(line, &wanted, &length)) {
            buffer_add_bytes(&mended, line, (size_t)(wanted - 1 - line));
            const char *file = mend_include(&mended, gathering, name, wanted, length);
            ok = file == NULL || list_add(included, file, gathering->error);
            line = wanted + length + 1;
        } else if (text_starts_with(line, "void main(") || text_starts_with(line, "void main (")) {
            buffer_add(&mended, "int "); /* Visual Studio allows `void`, but g++ does not */
            line += strlen("void");
        }
        buffer_add_bytes(&mended, line, (size_t)(end - line));
        line = end;
    }
    buffer_free(&old);
    return tree_write_and_free(path.text, &mended, gathering->error) && ok;
}

/* Does any of the student's files include one of these headers? */
static bool includes_any(const Gathering *gathering, const List *names)
{
    const List *code = &gathering->sources->code;
    bool found = false;
    for (size_t i = 0; !found && i < code->count; i++) {
        Buffer text = {0};
        Error ignored; /* mend_file meets it again */
        tree_read(path_join(gathering->folder, code->items[i]).text, &text, &ignored);
        const char *cursor = buffer_text(&text);
        for (TextLine line; !found && text_next_line(&cursor, &line);) {
            const char *name = NULL;
            size_t length = 0;
            if (parse_include(line.text, &name, &length)) {
                line.text[(size_t)(name - line.text) + length] = '\0';
                found = list_has(names, path_name(name));
            }
        }
        buffer_free(&text);
    }
    return found;
}

/* A student who builds on the starter may hand in only the files that are new. */
static bool add_given_files(Gathering *gathering, const Assignment *assignment)
{
    Path starter;
    List names = {0};
    bool ok = tree_make_temporary(&starter, gathering->error) &&
              assignments_copy(assignment, "starter", starter.text, gathering->error) &&
              tree_list(starter.text, &names, gathering->error);
    const bool is_wanted = ok && names.count > 0 && includes_any(gathering, &names);
    for (size_t i = 0; ok && is_wanted && i < names.count; i++) {
        const char *name = names.items[i];
        if (path_has_ending(name, CODE_ENDINGS) &&
            !find_included(&gathering->sources->code, "", name, false)) {
            ok = add_entry(gathering, path_join(starter.text, name).text, name, false);
        }
    }
    list_free(&names);
    tree_remove(starter.text);
    return ok;
}

static bool choose_units(Gathering *gathering)
{
    Sources *sources = gathering->sources;
    List included = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < sources->code.count; i++) {
        ok = mend_file(gathering, sources->code.items[i], &included);
    }
    for (size_t i = 0; ok && i < sources->code.count; i++) {
        const char *name = sources->code.items[i];
        /* The compiler sees an included source through the file that includes it. */
        if (path_has_ending(name, "c|cc|cpp|cxx|c++") &&
            (!list_has(&included, name) || text_starts_with(path_name(name), "main."))) {
            ok = list_add(&sources->units, name, gathering->error);
        }
    }
    list_free(&included);
    return ok;
}

bool sources_has_main(const char *path)
{
    Buffer text = {0};
    Error ignored;
    regex_t pattern;
    bool found = false;
    if (path_has_ending(path, CODE_ENDINGS) && tree_read_text(path, &text, &ignored) &&
        regcomp(&pattern, "^[[:alpha:][:blank:]]*main *\\(", REG_EXTENDED | REG_NEWLINE) == 0) {
        found = regexec(&pattern, buffer_text(&text), 0, NULL, 0) == 0;
        regfree(&pattern);
    }
    buffer_free(&text);
    return found;
}

static bool add_upload(Gathering *gathering, const Upload *upload, const Upload *later)
{
    if (later == NULL) {
        return add_entry(gathering, upload->path.text, upload->name, true);
    }
    /* part-1.c and part-2.c look like two uploads of one file, but not if only one has a main. */
    if (upload->system == SYSTEM_CANVAS &&
        sources_has_main(upload->path.text) != sources_has_main(later->path.text)) {
        return add_entry(gathering, upload->path.text, path_name(upload->path.text), true);
    }
    buffer_printf(&gathering->sources->notes, "A later upload took the place of %s.\n",
                  path_name(upload->path.text));
    return true;
}

bool sources_gather(Sources *sources, const Student *student, const Assignment *assignment,
                    const char *folder, Error *error)
{
    Gathering gathering = {.sources = sources,
                           .folder = folder,
                           .allowance = {.mib = UNPACKED_MIB, .files = UNPACKED_FILES},
                           .error = error};
    bool ok = tree_make(folder, error);
    for (size_t i = 0; ok && i < student->count; i++) {
        const Upload *upload = &student->uploads[i];
        ok = upload->name[0] == '\0' ||
             add_upload(&gathering, upload, roster_replacement(student, upload));
    }
    if (assignment == NULL) {
        return ok;
    }
    return ok && add_given_files(&gathering, assignment) && choose_units(&gathering) &&
           (!sources->notes.failed || error_no_memory(error));
}

void sources_free(Sources *sources)
{
    list_free(&sources->code);
    list_free(&sources->units);
    buffer_free(&sources->notes);
}
