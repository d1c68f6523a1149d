#include "run/running.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif
#if __has_include(<linux/seccomp.h>)
#include <linux/filter.h>
#include <linux/seccomp.h>
#endif

#include "board/terminal.h"
#include "tree.h"

enum {
    REPORT_DESCRIPTOR = 63, /* as in shim.c */
    REPLY_LIMIT = 256 * 1024,
    PATIENCE_FACTOR = 20, /* time on the clock for each second of the processor's */
    FILE_LIMIT = PROCESS_OUTPUT_MIB * 1024 * 1024,
};

/* In microseconds. */
enum {
    FIRST_PAUSE = 50,
    LONGEST_PAUSE = 4000,
    MEMORY_INTERVAL = 20000,
    ASLEEP_PATIENCE = 3000,
    BLIND_PATIENCE = 200000,
    TIMER_PATIENCE = 3000000,
};

/* Makes every sleep return at once, in a program that the shim cannot enter too. */
static void skip_sleeps(void)
{
#ifdef SECCOMP_MODE_FILTER
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_nanosleep, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clock_nanosleep, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO), /* an errno of 0 is success */
    };
    const struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
#endif
}

static bool add_variable(List *environment, const char *name, const char *value, Error *error)
{
    Buffer text = {0};
    buffer_printf(&text, "%s=%s", name, value);
    const bool ok = !text.failed && list_add(environment, buffer_text(&text), error);
    buffer_free(&text);
    return ok;
}

static bool make_environment(List *environment, const RunPlan *plan)
{
    char number[16];
    snprintf(number, sizeof number, "%d", plan->number);
    Error error;
    return list_add_all(environment,
                        TEXTS("PATH=/usr/bin:/bin", "TERM=dumb", "LC_ALL=C.UTF-8",
                              "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0"),
                        &error) &&
           add_variable(environment, "HOME", plan->folder, &error) &&
           add_variable(environment, "GRADER_RUN", number, &error) &&
           (plan->shim == NULL || add_variable(environment, "LD_PRELOAD", plan->shim, &error));
}

/* Runs in the child, and returns only if the program cannot be started. */
static void become_program(const Running *running, const RunPlan *plan, int reports)
{
    const int errors = plan->keeps_errors_apart ? fileno(running->error_file) : running->its_side;
    List environment = {0};
    if (dup2(reports, REPORT_DESCRIPTOR) < 0 || dup2(running->its_side, STDIN_FILENO) < 0 ||
        dup2(running->its_side, STDOUT_FILENO) < 0 || dup2(errors, STDERR_FILENO) < 0 ||
        setsid() < 0 || chdir(plan->folder) != 0 || !make_environment(&environment, plan)) {
        return;
    }
    for (int descriptor = STDERR_FILENO + 1; descriptor < REPORT_DESCRIPTOR; descriptor++) {
        close(descriptor);
    }
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)plan->seconds, (rlim_t)plan->seconds + 1});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_LIMIT, FILE_LIMIT});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    skip_sleeps();
    const char *const none = NULL;
    if (plan->argument != NULL) {
        execle(plan->program, plan->program, plan->argument, none, environment.items);
    } else {
        execle(plan->program, plan->program, none, environment.items);
    }
}

/* The terminal neither echoes nor changes line ends, so we read just what the program printed. */
static bool open_terminal(Running *running)
{
    running->our_side = posix_openpt(O_RDWR | O_NOCTTY);
    if (running->our_side < 0 || grantpt(running->our_side) != 0 ||
        unlockpt(running->our_side) != 0 || fcntl(running->our_side, F_SETFL, O_NONBLOCK) != 0) {
        return false;
    }
    const char *name = ptsname(running->our_side);
    running->its_side = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;
    struct termios modes;
    if (running->its_side < 0 || tcgetattr(running->its_side, &modes) != 0) {
        return false;
    }
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    return tcsetattr(running->its_side, TCSANOW, &modes) == 0;
}

bool running_start(Running *running, const RunPlan *plan, Error *error)
{
    *running = (Running){.plan = *plan, .our_side = -1, .its_side = -1, .reports = -1};
    if (plan->keeps_errors_apart && (running->error_file = process_open_temporary(error)) == NULL) {
        return false;
    }
    int ends[2];
    if (!open_terminal(running) || pipe(ends) != 0) {
        return error_from_errno(error, "", "open a pseudo-terminal", errno);
    }
    running->reports = ends[0];
    process_adopt_orphans();
    running->id = fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 ? fork() : -1;
    if (running->id == 0) {
        become_program(running, plan, ends[1]);
        const char failure[] = {'E', (char)errno};
        _exit(write(REPORT_DESCRIPTOR, failure, sizeof failure) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    running->is_alive = running->id > 0 || error_from_errno(error, "", "start a process", errno);
    close(ends[1]);
    return running->is_alive;
}

bool running_type(Running *running, const char *line, Error *error)
{
    return dprintf(running->our_side, "%s\n", line) > 0 ||
           error_from_errno(error, "", "type on a pseudo-terminal", errno);
}

static void read_reports(Running *running)
{
    char letters[64] = "";
    if (read(running->reports, letters, sizeof letters - 1) <= 0) {
        return;
    }
    if (letters[0] == 'E') {
        running->ending = PROCESS_NOT_STARTED;
        running->cause = (unsigned char)letters[1];
    } else {
        running->has_shim |= strchr(letters, 'S') != NULL;
        running->left_file_open |= strchr(letters, 'F') != NULL;
    }
}

/* Reaps the program, after killing it unless it has ended by itself. */
static void stop(Running *running, ProcessEnding ending)
{
    int status = 0;
    kill(-running->id, SIGKILL);
    kill(running->id, SIGKILL);
    while (waitpid(running->id, &status, 0) < 0 && errno == EINTR) {
    }
    process_end_descendants();
    running->is_alive = false;
    running->ending = ending;
    if (ending == PROCESS_EXITED && WIFSIGNALED(status)) {
        running->cause = WTERMSIG(status);
        running->ending = running->cause == SIGXCPU   ? PROCESS_TIMED_OUT
                          : running->cause == SIGXFSZ ? PROCESS_FLOODED
                                                      : PROCESS_SIGNALLED;
    }
    read_reports(running);
}

static bool has_ended(const Running *running)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)running->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

#ifdef __linux__
/* Is this call a read of descriptor 0, or a select on that one alone? */
static bool reads_input(long call, const char *arguments)
{
    const unsigned long first = strtoul(arguments, NULL, 16);
    bool selects = call == SYS_pselect6;
#ifdef SYS_select
    selects = selects || call == SYS_select;
#endif
    return selects ? first == 1 : (call == SYS_read || call == SYS_readv) && first == 0;
}
#endif

/* Linux names the system call that a process is blocked in, and one that reads is waiting for us.
 * In any other state it gets time: `quiet` is how long it has printed nothing. */
static bool is_blocked(const Running *running, int64_t quiet)
{
#ifdef __linux__
    char path[64];
    char call[32] = "";
    snprintf(path, sizeof path, "/proc/%d/syscall", (int)running->id);
    const int file = open(path, O_RDONLY);
    const bool is_known = file >= 0 && read(file, call, sizeof call - 1) > 0;
    if (file >= 0) {
        close(file);
    }
    char *rest = NULL;
    const long number = strtol(call, &rest, 10);
    if (is_known && rest == call) {
        return false; /* the file says "running" */
    }
    if (is_known && reads_input(number, rest)) {
        return true;
    }
    const bool may_be_timer = is_known && number != SYS_wait4;
    /* One look can be fooled by a child that ends during it, and so wakes its parent. */
    bool is_asleep = quiet >= (may_be_timer ? TIMER_PATIENCE : ASLEEP_PATIENCE);
    for (int look = 0; look < 2; look++) {
        is_asleep = is_asleep && process_all_asleep();
    }
    return is_asleep;
#else
    (void)running;
    return quiet >= BLIND_PATIENCE;
#endif
}

static bool is_waiting(const Running *running, int64_t quiet)
{
    struct pollfd unread = {.fd = running->its_side, .events = POLLIN};
    return (poll(&unread, 1, 0) == 0 || quiet >= TIMER_PATIENCE) && is_blocked(running, quiet);
}

/* Returns how many bytes there were. */
static size_t take_output(const Running *running, Buffer *output)
{
    char bytes[4096];
    size_t total = 0;
    for (ssize_t count = 0;
         total <= REPLY_LIMIT && (count = read(running->our_side, bytes, sizeof bytes)) > 0;) {
        buffer_add_bytes(output, bytes, (size_t)count);
        total += (size_t)count;
    }
    return total;
}

static void pause_for(int64_t microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)microseconds * 1000}, NULL);
}

bool running_listen(Running *running, Buffer *output, Error *error)
{
    const int64_t patience = (int64_t)running->plan.seconds * PATIENCE_FACTOR * 1000000;
    const size_t start = output->length;
    for (int64_t waited = 0, quiet = 0; running->is_alive;) {
        const int64_t pause = quiet / 4 < LONGEST_PAUSE ? FIRST_PAUSE + quiet / 4 : LONGEST_PAUSE;
        pause_for(pause);
        const bool looks_at_memory = waited / MEMORY_INTERVAL != (waited + pause) / MEMORY_INTERVAL;
        waited += pause;
        /* The state is taken before the output, so that nothing printed ahead of it is missed. */
        const bool ended = has_ended(running);
        const bool waits = !ended && is_waiting(running, quiet);
        const size_t count = take_output(running, output);
        quiet = count > 0 ? 0 : quiet + pause;
        if (terminal_was_interrupted() || output->failed) {
            return output->failed ? error_no_memory(error) : error_set(error, "interrupted");
        }
        if (output->length - start > REPLY_LIMIT) {
            stop(running, PROCESS_FLOODED);
        } else if (ended || waited > patience) {
            stop(running, ended ? PROCESS_EXITED : PROCESS_TIMED_OUT);
        } else if (looks_at_memory && running->plan.memory_mib > 0 &&
                   process_memory_mib() > running->plan.memory_mib) {
            stop(running, PROCESS_TOO_LARGE);
        } else if (waits) {
            read_reports(running);
            return true;
        }
    }
    return true;
}

bool running_read_errors(Running *running, Buffer *errors, Error *error)
{
    rewind(running->error_file);
    return tree_read_stream(running->error_file, "a temporary file", errors, error);
}

void running_free(Running *running)
{
    if (running->is_alive) {
        stop(running, PROCESS_TIMED_OUT);
    }
    const int descriptors[] = {running->our_side, running->its_side, running->reports};
    for (size_t i = 0; i < sizeof descriptors / sizeof *descriptors; i++) {
        if (descriptors[i] > 0) {
            close(descriptors[i]);
        }
    }
    if (running->error_file != NULL) {
        fclose(running->error_file);
    }
    *running = (Running){0};
}
