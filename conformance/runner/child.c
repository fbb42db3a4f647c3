#include "conformance/runner/child.h"

#include "support/claims.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_CHILDREN = 1024,
    KEPT_ERRORS = 2048,
    PIPE_SIZE = 1 << 18,
    EXIT_CHECK_MS = 20, /* a grandchild may hold the pipes open after the child has died */
    LAST_WORDS_MICROSECONDS = 1000000, /* or flood them */
    LONGEST_REPORT_HEAD = 512,
};

struct ptc_child {
    pid_t pid;
    int input, output, errors; /* -1 once closed */
    int input_reader;          /* we hold the child's end too, so writing never raises SIGPIPE */
    const char *unsent;
    size_t unsent_size;
    bool exited;
    siginfo_t fate;
    GString *error_text;
    GString *last_errors; /* the end of what it wrote there, to search for a report */
    bool has_report;      /* `error_text` starts with a sanitizer's report */
    size_t start, end;    /* the unread part of `buffer` */
    char buffer[PTC_MAX_LINE + 1];
};

/* Children have process groups of their own, so a signal that ends us must be passed on. */
static _Atomic pid_t groups[MAX_CHILDREN];

static atomic_bool interrupted;

void ptc_interrupt_children(void)
{
    interrupted = true;
    for (size_t i = 0; i < MAX_CHILDREN; i++) {
        pid_t group = groups[i];
        if (group)
            kill(-group, SIGKILL);
    }
}

bool ptc_children_interrupted(void)
{
    return interrupted;
}

static void kill_groups_and_die(int number)
{
    ptc_interrupt_children();
    signal(number, SIG_DFL);
    raise(number);
}

static void replace_group(pid_t old, pid_t new)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++) {
        pid_t expected = old;
        if (atomic_compare_exchange_strong(&groups[i], &expected, new))
            return;
    }
}

static void catch_fatal_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            signal(numbers[i], kill_groups_and_die);
    }
}

/* Returns 0, or why the program did not start. A decoder that crashes is started thousands of
 * times, and fork would copy our page tables for each. posix_spawn does not, but it cannot tie the
 * child's life to ours. */
static int spawn(char *const *argv, const int streams[3], pid_t *pid)
{
    volatile int error = 0; /* the child shares our memory until it has started the program */
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    pid_t child = vfork();
    if (child == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        signal(SIGPIPE, SIG_DFL);
        for (int stream = 0; stream < 3; stream++)
            dup2(streams[stream], stream);
        closefrom(3);
        execvp(argv[0], argv);
        error = errno;
        _exit(1);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    if (child < 0)
        return errno;
    if (error)
        waitpid(child, NULL, 0);
    *pid = child;
    return error;
}

/* Both ends lie above the standard streams, even if we were started without one of those. */
static bool open_pipe(int ends[2])
{
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    for (int i = 0; i < 2; i++)
        if (ends[i] <= STDERR_FILENO) {
            int low = ends[i];
            ends[i] = fcntl(low, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
            close(low);
        }
    return ends[0] >= 0 && ends[1] >= 0;
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

struct ptc_child *ptc_child_start(char *const *argv, char **problem)
{
    if (interrupted) {
        *problem = g_strdup("interrupted");
        return NULL;
    }
    if (!ptc_claim_command(argv, problem))
        return NULL;
    catch_fatal_signals();
    int input[2] = {-1, -1}, output[2] = {-1, -1}, errors[2] = {-1, -1};
    pid_t pid = 0;
    int error = open_pipe(input) && open_pipe(output) && open_pipe(errors)
                    ? spawn(argv, (int[]){input[0], output[1], errors[1]}, &pid)
                    : errno;
    close_once(&output[1]);
    close_once(&errors[1]);
    if (error) {
        *problem = g_strdup_printf("cannot start it: %s", g_strerror(error));
        close_once(&input[0]);
        close_once(&input[1]);
        close_once(&output[0]);
        close_once(&errors[0]);
        return NULL;
    }
    struct ptc_child *child = g_new0(struct ptc_child, 1);
    child->pid = pid;
    child->output = output[0];
    child->errors = errors[0];
    replace_group(0, child->pid);
    if (interrupted) /* while it started */
        ptc_interrupt_children();
    child->input_reader = input[0];
    child->input = input[1];
    fcntl(child->input, F_SETFL, O_NONBLOCK);
    fcntl(child->input, F_SETPIPE_SZ, PIPE_SIZE); /* fewer switches, if it is allowed */
    fcntl(child->output, F_SETPIPE_SZ, PIPE_SIZE);
    child->error_text = g_string_new(NULL);
    child->last_errors = g_string_new(NULL);
    return child;
}

static void send_some(struct ptc_child *child)
{
    ssize_t written = write(child->input, child->unsent, child->unsent_size);
    if (written > 0) {
        child->unsent += written;
        child->unsent_size -= written;
    }
}

void ptc_child_say(struct ptc_child *child, const char *text, size_t size)
{
    if (!child->has_report)
        g_string_truncate(child->error_text, 0);
    child->unsent = text;
    child->unsent_size = size;
    send_some(child);
}

size_t ptc_child_unread(const struct ptc_child *child)
{
    int waiting = 0;
    ioctl(child->input_reader, FIONREAD, &waiting);
    return child->unsent_size + waiting;
}

void ptc_child_close_input(struct ptc_child *child)
{
    child->unsent_size = 0;
    close_once(&child->input);
}

static size_t receive(int *descriptor, char *buffer, size_t room)
{
    ssize_t size = read(*descriptor, buffer, room);
    if (size == 0 || (size < 0 && errno != EINTR))
        close_once(descriptor);
    /* Keep the text whole for the string functions. */
    for (char *nul = buffer; size > 0 && (nul = memchr(nul, 0, buffer + size - nul));)
        *nul = '?';
    return MAX(size, 0);
}

/* Where the first line of a sanitizer's report starts, or NULL. */
static const char *find_report(const char *text)
{
    static const char pattern[] = "(==[0-9]+==ERROR: [A-Za-z]+|WARNING: (Memory|Thread))Sanitizer|"
                                  "(:[0-9]+|<unknown>|\\)): runtime error: ";
    if (!strstr(text, "Sanitizer") && !strstr(text, "runtime error"))
        return NULL;
    g_autoptr(GRegex) head = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(head, text, 0, &match) || !g_match_info_fetch_pos(match, 0, &start, NULL))
        return NULL;
    const char *newline = memrchr(text, '\n', start);
    return newline ? newline + 1 : text;
}

/* Keeps the start of the text, or of a sanitizer's report however much came before it. */
static void receive_errors(struct ptc_child *child)
{
    char block[1 << 16];
    const char *text = block;
    size_t size = receive(&child->errors, block, sizeof block);
    GString *last = child->last_errors;
    g_string_erase(last, 0, last->len - MIN(last->len, LONGEST_REPORT_HEAD));
    const char *report =
        child->has_report ? NULL : find_report(g_string_append_len(last, text, size)->str);
    if (report) {
        child->has_report = true;
        g_string_truncate(child->error_text, 0);
        text = report;
        size = strlen(report);
    }
    g_string_append_len(child->error_text, text, MIN(size, KEPT_ERRORS - child->error_text->len));
}

/* Moves whatever bytes can be moved. False if there were none for this long. */
static bool exchange(struct ptc_child *child, int milliseconds)
{
    struct pollfd watched[] = {
        {.fd = child->unsent_size ? child->input : -1, .events = POLLOUT},
        {.fd = child->output, .events = POLLIN},
        {.fd = child->errors, .events = POLLIN},
    };
    if (poll(watched, G_N_ELEMENTS(watched), milliseconds) <= 0)
        return false;
    if (watched[0].revents)
        send_some(child);
    if (watched[1].revents)
        child->end +=
            receive(&child->output, child->buffer + child->end, PTC_MAX_LINE - child->end);
    if (watched[2].revents)
        receive_errors(child);
    return true;
}

/* Leaves the zombie, so that its id still names our process group when we kill that. */
static bool has_exited(struct ptc_child *child)
{
    child->fate.si_pid = 0;
    return waitid(P_PID, child->pid, &child->fate, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           child->fate.si_pid != 0;
}

static char *take_line(struct ptc_child *child)
{
    char *line = child->buffer + child->start;
    char *newline = memchr(line, '\n', child->end - child->start);
    if (newline) {
        child->start = newline + 1 - child->buffer;
        while (newline > line && g_ascii_isspace(newline[-1]))
            newline--;
        *newline = 0;
        while (g_ascii_isspace(*line))
            line++;
        return line;
    }
    child->end -= child->start;
    child->start = 0;
    memmove(child->buffer, line, child->end);
    return NULL;
}

enum ptc_heard ptc_child_listen(struct ptc_child *child, gint64 deadline, char **line)
{
    while (!(*line = take_line(child))) {
        if (child->end == PTC_MAX_LINE)
            return PTC_HEARD_LONG_LINE;
        gint64 left = deadline - g_get_monotonic_time();
        if (left < 0 && !child->exited)
            return PTC_HEARD_NOTHING;
        int milliseconds = child->output < 0 ? 1 : MIN(left / 1000 + 1, EXIT_CHECK_MS);
        if (exchange(child, child->exited ? 0 : milliseconds) && left > -LAST_WORDS_MICROSECONDS)
            continue;
        if (child->exited)
            return PTC_HEARD_EXIT;
        child->exited = has_exited(child);
    }
    return PTC_HEARD_LINE;
}

bool ptc_child_is_idle(struct ptc_child *child, gint64 deadline)
{
    child->unsent = " "; /* only a reader would take it */
    child->unsent_size = 1;
    bool taken = false;
    while (!taken && g_get_monotonic_time() < deadline) {
        taken = ptc_child_unread(child) == 0;
        char *line;
        gint64 soon = g_get_monotonic_time() + EXIT_CHECK_MS * G_TIME_SPAN_MILLISECOND;
        if (ptc_child_listen(child, soon, &line) != PTC_HEARD_NOTHING)
            return false;
    }
    return taken;
}

char *ptc_child_unheard(const struct ptc_child *child)
{
    return g_strstrip(g_strndup(child->buffer + child->start, child->end - child->start));
}

char *ptc_child_fate(const struct ptc_child *child)
{
    int status = child->fate.si_status;
    if (child->fate.si_code == CLD_EXITED)
        return g_strdup_printf("exited with status %d", status);
    return g_strdup_printf("was killed by signal %d (%s)", status, g_strsignal(status));
}

const char *ptc_child_errors(const struct ptc_child *child)
{
    return child->error_text->str;
}

bool ptc_child_has_report(struct ptc_child *child)
{
    enum { MOST_BLOCKS = 16 }; /* more than the pipe holds */
    struct pollfd errors = {.fd = child->errors, .events = POLLIN};
    for (int i = 0; i < MOST_BLOCKS && child->errors >= 0 && poll(&errors, 1, 0) > 0; i++)
        receive_errors(child);
    return child->has_report;
}

bool ptc_child_ended_well(const struct ptc_child *child)
{
    return child->fate.si_code == CLD_EXITED && child->fate.si_status == 0;
}

pid_t ptc_child_pid(const struct ptc_child *child)
{
    return child->pid;
}

void ptc_child_stop(struct ptc_child *child)
{
    if (!child)
        return;
    ptc_child_close_input(child);

    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* it may have left its group */
    replace_group(child->pid, 0);
    while (waitpid(child->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_once(&child->input_reader);
    close_once(&child->output);
    close_once(&child->errors);
    g_string_free(child->error_text, true);
    g_string_free(child->last_errors, true);
    g_free(child);
}
