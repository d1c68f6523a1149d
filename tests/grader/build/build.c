#include "build/build.h"

#include <stdlib.h>
#include <string.h>

#include "board/file.h"
#include "board/text.h"
#include "judge/verdict.h"
#include "run/process.h"
#include "shipped.h"

static const Limits COMPILER_LIMITS = {.milliseconds = 120000, .memory_mib = 2048, .file_mib = 128};

/* The options let newer compilers accept what the one that a student has at home may have. */
#define C_COMPILER                                                                                 \
    "cc", "-std=gnu17", "-fcommon", "-Wno-error=implicit-function-declaration",                    \
        "-Wno-error=implicit-int", "-Wno-error=int-conversion", "-Wno-error=return-type",          \
        "-Wno-error=incompatible-pointer-types"
#define CPP_COMPILER(standard) "c++", standard, "-fpermissive"

typedef struct {
    const char *name;
    Path preprocessed;
    Path object;
    bool is_cpp;
    bool is_compiled;
    bool has_main;
    List defined; /* symbols */
    List needed;
} Unit;

/* One try at the whole submission. */
typedef struct {
    Path source;
    Path built;
    const char *assignment;
    const char *tools;
    bool is_all_cpp; /* the second try, for C++ in a .c file, a mixture, or C++20 */
    Unit *units;
    size_t count;
    Buffer errors;
    Error *error;
} Attempt;

/* Runs a tool, and fails if it is missing. When it does not succeed, `errors` gets its words. */
static bool run_tool(const char *const tool[], const char *const arguments[], const char *folder,
                     Outcome *outcome, Buffer *errors, Error *error)
{
    List argv = {0};
    *outcome = (Outcome){0};
    const bool ok =
        list_add_all(&argv, tool, error) && list_add_all(&argv, arguments, error) &&
        process_run(
            &(Launch){.argv = list_texts(&argv), .folder = folder, .limits = COMPILER_LIMITS},
            outcome, error) &&
        (outcome->ending != PROCESS_NOT_STARTED ||
         error_set(error, "cannot run %s; install gcc and g++ (under /usr, for the sandbox)",
                   tool[0]));
    if (ok && !process_succeeded(outcome)) {
        buffer_add(errors, buffer_text(&outcome->behaviour.errors));
        buffer_add(errors, outcome->ending != PROCESS_EXITED ? "the compiler: " : "");
        verdict_check_ending(errors, outcome, COMPILER_LIMITS);
    }
    list_free(&argv);
    return ok;
}

static bool run_step(Attempt *attempt, const char *const tool[], const char *const arguments[],
                     bool *succeeded)
{
    Outcome outcome;
    const bool ok =
        run_tool(tool, arguments, attempt->source.text, &outcome, &attempt->errors, attempt->error);
    *succeeded = ok && process_succeeded(&outcome);
    behaviour_free(&outcome.behaviour);
    return ok;
}

/* Each line of `nm -P` is a symbol and its kind, which is U for one that the file needs. */
static bool read_symbols(Attempt *attempt, Unit *unit)
{
    Outcome outcome;
    bool ok = run_tool(TEXTS("nm", "-P", "-g"), TEXTS(unit->object.text), NULL, &outcome,
                       &attempt->errors, attempt->error);
    char *lines = outcome.behaviour.output.bytes;
    for (char *line = NULL; ok && lines != NULL && (line = strtok_r(lines, "\n", &lines));) {
        const char *symbol = text_next_word(&line);
        const char *kind = text_next_word(&line);
        ok = kind == NULL ||
             list_add(*kind == 'U' ? &unit->needed : &unit->defined, symbol, attempt->error);
    }
    behaviour_free(&outcome.behaviour);
    unit->has_main = list_has(&unit->defined, "main");
    return ok;
}

static Path numbered_path(const Attempt *attempt, size_t number, const char *ending)
{
    char name[64];
    snprintf(name, sizeof name, "%zu.%s", number, ending);
    return path_join(attempt->built.text, name);
}

static bool compile(Attempt *attempt, size_t index, const char *name)
{
    Unit *unit = &attempt->units[index];
    *unit = (Unit){.name = name, .is_cpp = attempt->is_all_cpp || !path_has_ending(name, "c")};
    unit->preprocessed = numbered_path(attempt, index, unit->is_cpp ? "ii" : "i");
    unit->object = numbered_path(attempt, index, "o");
    const char *const *c = TEXTS(C_COMPILER, "-w");
    const char *const *cpp =
        TEXTS(CPP_COMPILER(attempt->is_all_cpp ? "-std=gnu++2a" : "-std=gnu++17"), "-w");
    const Path dotted = path_join(".", name); /* which cannot be taken for an option */
    const bool ok =
        run_step(attempt, unit->is_cpp ? cpp : c,
                 TEXTS("-isystem", path_join(attempt->tools, "include").text, "-E", "-x",
                       unit->is_cpp ? "c++" : "c", strchr("-@", name[0]) ? dotted.text : name, "-o",
                       unit->preprocessed.text),
                 &unit->is_compiled) &&
        (!unit->is_compiled ||
         run_step(attempt, unit->is_cpp ? cpp : c,
                  TEXTS("-c", unit->preprocessed.text, "-o", unit->object.text),
                  &unit->is_compiled));
    unit->has_main = unit->is_compiled; /* of a lone file, the linker will tell */
    return ok && (!unit->is_compiled || attempt->count == 1 || read_symbols(attempt, unit));
}

static bool mentions(const char *text, const char *word)
{
    while (*text != '\0' && !text_starts_with(text, word)) {
        text++;
    }
    return *text != '\0';
}

/* Higher for a name that is more like that of the finished work. */
static long promise_of(const Attempt *attempt, const char *name)
{
    enum { WEIGHT = 1000 };
    const bool is_spare = mentions(name, "old") || mentions(name, "copy") ||
                          mentions(name, "backup") || mentions(name, "test") ||
                          mentions(name, "given");
    const bool is_named = mentions(name, attempt->assignment) || mentions(name, "main.");
    return WEIGHT * ((long)is_named - 2 * (long)is_spare) - (long)strlen(name);
}

static bool defines(const Attempt *attempt, const List *files, const char *symbol)
{
    for (const Unit *unit = attempt->units; unit < attempt->units + attempt->count; unit++) {
        if (list_has(files, unit->name) && list_has(&unit->defined, symbol)) {
            return true;
        }
    }
    return false;
}

/* The file that best provides a symbol: the nearest to main's, and then the most promising. */
static const Unit *find_provider(const Attempt *attempt, const char *main_file, const char *symbol)
{
    enum { NEARNESS = 10000 };
    const Unit *best = NULL;
    long best_score = 0;
    for (const Unit *unit = attempt->units; unit < attempt->units + attempt->count; unit++) {
        const long score = NEARNESS * (long)path_shared_length(unit->name, main_file, '/') +
                           promise_of(attempt, unit->name);
        if (!unit->has_main && list_has(&unit->defined, symbol) && (!best || score > best_score)) {
            best = unit;
            best_score = score;
        }
    }
    return best;
}

/* Adds the unit and all that it needs to the program and to the linker's arguments. */
static bool add_unit(const Attempt *attempt, const Unit *unit, Built *program, List *objects,
                     bool *is_cpp)
{
    *is_cpp |= unit->is_cpp;
    bool ok = list_add(&program->files, unit->name, attempt->error) &&
              list_add(objects, unit->object.text, attempt->error) &&
              tree_read(unit->preprocessed.text, &program->source, attempt->error);
    for (size_t i = 0; ok && i < unit->needed.count; i++) {
        const char *symbol = unit->needed.items[i];
        const Unit *provider = find_provider(attempt, program->files.items[0], symbol);
        ok = provider == NULL || defines(attempt, &program->files, symbol) ||
             add_unit(attempt, provider, program, objects, is_cpp);
    }
    return ok;
}

static void free_program(Built *program)
{
    list_free(&program->files);
    buffer_free(&program->source);
}

static bool link_program(Attempt *attempt, const Unit *main_unit, Build *build)
{
    Built *program = &build->programs[build->count];
    program->path = numbered_path(attempt, build->count, "out");
    const Path library = path_join(attempt->tools, "libboard.a");
    List arguments = {0};
    bool is_cpp = false;
    bool is_linked = false;
    const bool ok =
        add_unit(attempt, main_unit, program, &arguments, &is_cpp) &&
        (!file_exists(library.text) || list_add(&arguments, library.text, attempt->error)) &&
        list_add_all(&arguments, TEXTS("-lm", "-pthread", "-o", program->path.text),
                     attempt->error) &&
        run_step(attempt, TEXTS(is_cpp ? "c++" : "cc"), list_texts(&arguments), &is_linked);
    list_free(&arguments);
    if (is_linked) {
        build->count++;
    } else {
        free_program(program);
    }
    return ok;
}

static bool link_programs(Attempt *attempt, Build *build)
{
    List tried = {0};
    bool ok = true;
    while (ok && build->count < BUILD_MAX_PROGRAMS) {
        const Unit *best = NULL;
        for (const Unit *unit = attempt->units; unit < attempt->units + attempt->count; unit++) {
            if (unit->has_main && !list_has(&tried, unit->name) &&
                (!best || promise_of(attempt, unit->name) > promise_of(attempt, best->name))) {
                best = unit;
            }
        }
        if (best == NULL) {
            break;
        }
        ok = list_add(&tried, best->name, attempt->error) && link_program(attempt, best, build);
    }
    list_free(&tried);
    return ok;
}

static bool try_building(Attempt *attempt, const char *const names[], Build *build)
{
    attempt->units = calloc(attempt->count + 1, sizeof *attempt->units);
    if (attempt->units == NULL) {
        return error_no_memory(attempt->error);
    }
    bool ok = tree_make(attempt->built.text, attempt->error);
    for (size_t i = 0; ok && names[i] != NULL; i++) {
        ok = compile(attempt, i, names[i]);
    }
    ok = ok && link_programs(attempt, build);
    for (size_t i = 0; i < attempt->count; i++) {
        list_free(&attempt->units[i].defined);
        list_free(&attempt->units[i].needed);
    }
    free(attempt->units);
    return ok;
}

/* Says first, in plain words, what the commonest errors mean. */
static void explain(Buffer *out, const char *errors, const char *built)
{
    enum { MOST_LINES = 40, MOST_COLUMNS = 300 };
    static const char *const headers[] = {"windows.h", "conio.h", "direct.h"};
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        if (mentions(errors, headers[i])) {
            buffer_printf(out,
                          "This program needs %s, which only Windows has, and it is marked on "
                          "Linux.\nRemove that #include and the calls that need it.\n",
                          headers[i]);
        }
    }
    if (mentions(errors, "scanf_s") || mentions(errors, "fopen_s") || mentions(errors, "cpy_s")) {
        buffer_add(out,
                   "Only Visual Studio has scanf_s and the other functions that end in _s.\n"
                   "Use the plain ones, such as scanf, with #define _CRT_SECURE_NO_WARNINGS on "
                   "the first line.\n");
    }
    if (*errors == '\0' || strstr(errors, "undefined reference to `main'") != NULL) {
        buffer_add(out, "No source file has a function named main.\n");
        return;
    }
    buffer_add(out, "The compiler said:\n");
    for (int number = 0; *errors != '\0' && number < MOST_LINES; number++) {
        const char *end = errors + strcspn(errors, "\n");
        const char *ours = strstr(errors, built); /* the linker names our temporary files */
        errors = ours != NULL && ours < end ? ours + strlen(built) + 1 : errors;
        buffer_printf(out, "    %.*s\n",
                      end - errors < MOST_COLUMNS ? (int)(end - errors) : MOST_COLUMNS, errors);
        errors = end + (*end == '\n');
    }
    buffer_add(out, *errors != '\0' ? "    (and more; fix the first error first)\n" : "");
}

bool build_programs(Build *build, const char *folder, const char *const units[],
                    const char *assignment, const char *tools, Error *error)
{
    *build = (Build){0};
    Attempt first = {.source = path_join(folder, "source"),
                     .built = path_join(folder, "built"),
                     .assignment = assignment,
                     .tools = tools,
                     .error = error};
    while (units[first.count] != NULL) {
        first.count++;
    }
    Attempt second = first;
    second.built = path_join(folder, "built-again");
    second.is_all_cpp = true;
    const bool ok = try_building(&first, units, build);
    Build other = {0};
    if (ok && first.errors.length > 0) {
        try_building(&second, units, &other); /* without a C++ compiler, the first try stands */
    }
    const Attempt *kept = other.count > build->count ? &second : &first;
    build_free(kept == &second ? build : &other);
    *build = kept == &second ? other : *build;
    if (build->count == 0 || kept->errors.length > 0) {
        explain(&build->errors, buffer_text(&kept->errors), kept->built.text);
    }
    buffer_free(&first.errors);
    buffer_free(&second.errors);
    return ok;
}

void build_free(Build *build)
{
    for (size_t i = 0; i < build->count; i++) {
        free_program(&build->programs[i]);
    }
    buffer_free(&build->errors);
}

static bool build_ours(const char *command, const char *tools, Error *error)
{
    Outcome outcome;
    Buffer errors = {0};
    const bool ok = run_tool(TEXTS("sh", "-c"), TEXTS(command), tools, &outcome, &errors, error) &&
                    (process_succeeded(&outcome) ||
                     error_set(error, "the C compiler does not work: %s", buffer_text(&errors)));
    behaviour_free(&outcome.behaviour);
    buffer_free(&errors);
    return ok;
}

bool build_shim(const char *tools, Error *error)
{
    const char *source = shipped_text("tests/grader/run/shim.c");
    return tree_write(path_join(tools, "shim.c").text, source, strlen(source), error) &&
           build_ours("cc -shared -fPIC -w shim.c -o shim.so -ldl", tools, error);
}

bool build_libboard(const char *tools, Error *error)
{
    FileLock lock;
    Buffer unused = {0};
    if (!file_lock(&lock, path_join(tools, "lock").text, 1, &unused, error)) {
        return false;
    }
    const bool ok =
        file_exists(path_join(tools, "libboard.a").text) ||
        (shipped_copy("libboard/", tools, error) &&
         build_ours("cc -w -std=c11 -D_XOPEN_SOURCE=700 -DBOARD_VERSION='\"\"' -Iinclude"
                    " -c src/*.c && ar rcs new.a *.o && mv new.a libboard.a",
                    tools, error));
    file_unlock(lock);
    buffer_free(&unused);
    return ok;
}
