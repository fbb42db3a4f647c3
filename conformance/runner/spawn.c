/* A decoder behind an adapter in another process. */
#include "conformance/runner/child.h"
#include "conformance/runner/patience.h"
#include "conformance/runner/reply.h"
#include "conformance/runner/request.h"
#include "support/text.h"

#include <unistd.h>

/* What an answer may cost in memory, whatever its budget. */
enum { LONGEST_NOTE = 200, MOST_NOTES = 1 << 16, SPARE_RECORDS = 1 << 20 };

/* A JVM starts far more slowly than it answers. A leak check at exit takes time too. */
enum { START_SECONDS = 10, LOADING_SECONDS = 60, EXIT_SECONDS = 10, LINGERING_SECONDS = 1 };

struct spawned {
    struct ptc_decoder decoder;
    char **argv;
    struct ptc_patience patience;
    struct ptc_child *child; /* NULL until it is next needed */
};

static gint64 deadline_after(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static double seconds_of(const struct spawned *self)
{
    return (double)self->patience.timeout / G_USEC_PER_SEC;
}

static void stop(struct spawned *self)
{
    ptc_child_stop(g_steal_pointer(&self->child));
    self->patience.process_answered = 0;
}

/* Takes `cause`, and adds what the adapter itself had to say. */
static char *with_errors(const struct ptc_child *child, char *cause)
{
    g_autofree char *errors = g_strstrip(g_strdup(ptc_child_errors(child)));
    g_autofree char *taken = cause;
    return g_strconcat(taken, *errors ? "; on standard error:\n" : "", errors, NULL);
}

/* Passes over blank lines and comments, and takes a microsecond for each from `earned`. An adapter
 * that floods us with them mostly waits for us to read, which its stopwatch does not count. */
static enum ptc_heard next_line(struct ptc_child *child, gint64 deadline, const char **text,
                                gint64 *earned)
{
    for (;; --*earned) {
        char *line;
        enum ptc_heard heard = ptc_child_listen(child, deadline, &line);
        if (heard != PTC_HEARD_LINE)
            return heard;
        *text = line + ptc_bom_size(line, *line == '\xef' ? strlen(line) : 0);
        if (**text && **text != '#')
            return heard;
    }
}

/* A reader of JSON streams may stop at the closing brace, before the newline. */
static bool has_left_input(const struct ptc_child *child)
{
    return ptc_child_unread(child) > 1;
}

/* A line of the reply to `hello`. */
static enum ptc_heard next_greeting(struct ptc_child *child, double seconds, const char **line)
{
    struct ptc_stopwatch watch = {.pid = ptc_child_pid(child)};
    enum ptc_heard heard;
    gint64 earned = 0;
    while ((heard = next_line(child, deadline_after(0.02), line, &earned)) == PTC_HEARD_NOTHING &&
           ptc_stopwatch_look(&watch) - earned <
               (seconds + (has_left_input(child) ? LOADING_SECONDS : 0)) * G_USEC_PER_SEC)
        continue;
    return heard;
}

/* Buffered output appears once the input ends. */
static bool ends_when_closed(struct ptc_child *child)
{
    ptc_child_close_input(child);
    gint64 deadline = deadline_after(START_SECONDS);
    for (const char *line; next_line(child, deadline, &line, &(gint64){0}) == PTC_HEARD_LINE;)
        if (ptc_is_end(line))
            return true;
    return false;
}

/* Sets `decoders` if the decoder may be to blame, and not the adapter's use of the protocol. */
static char *why_no_line(struct ptc_child *child, enum ptc_heard heard, double timeout,
                         bool *decoders)
{
    *decoders = heard == PTC_HEARD_EXIT;
    if (heard == PTC_HEARD_LONG_LINE)
        return g_strdup_printf("printed a line of more than %d bytes", PTC_MAX_LINE - 1);
    if (heard == PTC_HEARD_EXIT) {
        g_autofree char *fate = ptc_child_fate(child);
        return g_strdup_printf("%s before 'end'", fate);
    }
    g_autofree char *unheard = ptc_child_unheard(child);
    if (ptc_is_end(unheard))
        return g_strdup("printed no newline after 'end'");
    if (has_left_input(child))
        return g_strdup_printf("did not read the request in %g s", timeout);
    *decoders = !ptc_child_is_idle(child, deadline_after(MIN(timeout, 0.1)));
    if (*decoders)
        return g_strdup_printf("gave no 'end' in %g s", timeout);
    if (!ends_when_closed(child))
        return g_strdup("waits for the next request, but printed no 'end'");
    return g_strdup(PTC_NO_FLUSH " after 'end', or reads all input before it answers");
}

static char *greet(struct ptc_child *child, double timeout, struct ptc_decoder *decoder)
{
    ptc_child_say(child, PTC_HELLO_REQUEST, strlen(PTC_HELLO_REQUEST));
    const char *line;
    enum ptc_heard heard = next_greeting(child, timeout, &line);
    if (heard != PTC_HEARD_LINE)
        return why_no_line(child, heard, timeout, &(bool){0});
    char *problem = ptc_parse_hello(line, decoder);
    if (problem)
        return problem;
    heard = next_greeting(child, timeout, &line);
    if (heard != PTC_HEARD_LINE)
        return why_no_line(child, heard, timeout, &(bool){0});
    return ptc_is_end(line) ? NULL : g_strdup_printf("expected 'end' but got '%.100s'", line);
}

/* Returns NULL or a problem. The first hello is the one that counts. */
static char *start(struct spawned *self)
{
    char *problem = NULL;
    self->child = ptc_child_start(self->argv, &problem);
    if (!self->child)
        return problem;
    struct ptc_decoder again = {0};
    problem = greet(self->child, MAX(seconds_of(self), START_SECONDS),
                    self->decoder.name ? &again : &self->decoder);
    g_free(again.name);
    g_free(again.version);
    if (!problem)
        return NULL;
    g_autofree char *cause = with_errors(self->child, problem);
    stop(self);
    return g_strdup_printf("asked for hello: %s", cause);
}

/* Takes `cause`. The process cannot be trusted with another request. */
static void give_up(struct spawned *self, struct ptc_answer *answer, enum ptc_ending ending,
                    char *cause)
{
    g_autofree char *detail = self->child ? with_errors(self->child, cause) : cause;
    answer->ending = ending;
    answer->detail = g_string_chunk_insert(answer->notes, detail);
    stop(self);
}

/* The fault is the adapter's, and not the decoder's. */
static void refuse(struct spawned *self, struct ptc_answer *answer, char *cause)
{
    answer->breaks_protocol = true;
    give_up(self, answer, PTC_CRASHED, cause);
}

static void finish(struct spawned *self, struct ptc_answer *answer, bool spent)
{
    g_autofree char *unheard = ptc_child_unheard(self->child);
    if (*unheard && *unheard != '#')
        refuse(self, answer, g_strdup_printf("printed after 'end': %.200s", unheard));
    else if (has_left_input(self->child))
        refuse(self, answer, g_strdup("answered without reading the request"));
    else if (ptc_child_has_report(self->child)) /* UBSan reports each place once in a process */
        give_up(self, answer, PTC_CRASHED, g_strdup("answered, but a sanitizer found a fault"));
    else
        answer->ending = spent ? PTC_OVER_BUDGET : PTC_ENDED;
    if (self->child && *ptc_child_errors(self->child)) {
        g_autofree char *detail = with_errors(self->child, g_strdup("answered"));
        answer->detail = g_string_chunk_insert(answer->notes, detail);
    }
}

/* Cuts the note, or a flood of long ones would fill the memory. */
static bool keep(struct ptc_answer *answer, const struct ptref_record *record, size_t *notes)
{
    if (!record->note)
        return ptc_answer_add(answer, record);
    char note[LONGEST_NOTE + 1];
    g_strlcpy(note, record->note, sizeof note);
    struct ptref_record cut = *record;
    cut.note = ++*notes <= MOST_NOTES ? note : NULL;
    return ptc_answer_add(answer, &cut);
}

/* A budget leaves room for many turns of a loop, which fold away. Records that do not repeat stay,
 * so they get less room: half a fold window is still six times a right answer. */
static bool is_flood(const struct ptc_answer *answer)
{
    size_t room = SPARE_RECORDS + answer->fold_window / 2, kept = answer->records->len;
    return answer->fold_window && kept >= room && kept % room == 0 &&
           !ptc_answer_period(answer, room / 2);
}

/* The next line of an answer. NULL, after giving up, if there is none. `tick` is when to look at
 * the stopwatch next. */
static const char *await_line(struct spawned *self, struct ptc_wait *wait, gint64 *tick,
                              struct ptc_answer *answer)
{
    const char *line;
    enum ptc_heard heard;
    enum ptc_waiting waiting = PTC_KEEP_WAITING;
    while (!waiting &&
           (heard = next_line(self->child, *tick, &line, &wait->earned)) == PTC_HEARD_NOTHING) {
        waiting = ptc_keep_waiting(&self->patience, wait, !self->decoder.patient);
        gint64 waited = wait->watch.looked_at - wait->watch.started_at;
        *tick =
            wait->watch.looked_at + CLAMP(waited / 8, PTC_STOPWATCH_TICK, 10 * PTC_STOPWATCH_TICK);
    }
    if (heard == PTC_HEARD_LINE)
        return line;
    bool decoders = true;
    answer->given_up_early = waiting == PTC_GIVE_UP_EARLY;
    give_up(self, answer, waiting ? PTC_TIMED_OUT : PTC_CRASHED,
            answer->given_up_early ? g_strdup("gave no 'end' in many times its usual time")
                                   : why_no_line(self->child, heard, seconds_of(self), &decoders));
    answer->breaks_protocol = !decoders;
    return NULL;
}

static void collect(struct spawned *self, const struct ptc_input *input, struct ptc_answer *answer)
{
    struct ptc_wait wait = ptc_wait_for(ptc_child_pid(self->child), input);
    gint64 tick = g_get_monotonic_time() + PTC_STOPWATCH_TICK;
    size_t notes = 0, errors = 0;
    for (uint64_t count = 0;; count++, wait.earned += PTC_MICROSECONDS_A_RECORD) {
        const char *line = await_line(self, &wait, &tick, answer);
        if (!line)
            return;
        if (ptc_is_end(line)) {
            ptc_note_answer(&self->patience, &wait);
            finish(self, answer, count >= input->budget);
            return;
        }
        if (count >= input->budget || is_flood(answer)) {
            give_up(self, answer, PTC_OVER_BUDGET, g_strdup(PTC_PAST_BUDGET));
            return;
        }
        struct ptref_record record;
        char *problem = ptc_parse_reply(line, &record);
        if (problem) {
            refuse(self, answer, problem);
            return;
        }
        /* A loop in the code may take long to notice, but it gives one error, and not thousands. */
        if (record.kind == PTREF_ERROR && answer->fold_window &&
            ++errors > 4 * answer->fold_window) {
            give_up(self, answer, PTC_OVER_BUDGET, g_strdup("listed errors without end"));
            return;
        }
        if (record.kind && !keep(answer, &record, &notes)) {
            stop(self);
            return;
        }
    }
}

static void ask(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer)
{
    struct spawned *self = (struct spawned *)decoder;
    ptc_answer_reset(answer);
    char *problem = self->child ? NULL : start(self);
    if (problem) {
        give_up(self, answer, PTC_CRASHED, problem);
        return;
    }
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(int));
    g_autoptr(GString) request = ptc_decode_request(input, files);
    ptc_child_say(self->child, request->str, request->len);
    collect(self, input, answer);
    for (size_t i = 0; i < files->len; i++)
        close(g_array_index(files, int, i));
}

/* Ends the adapter's input. Returns NULL, or how it then went wrong. It need not exit at all. */
static char *let_exit(struct ptc_child *child)
{
    struct ptc_stopwatch watch = {.pid = ptc_child_pid(child)};
    ptc_child_say(child, "", 0);
    ptc_child_close_input(child);
    enum ptc_heard heard;
    do {
        gint64 tick = deadline_after(0.02);
        for (char *line; (heard = ptc_child_listen(child, tick, &line)) == PTC_HEARD_LINE;)
            continue;
    } while (heard == PTC_HEARD_NOTHING &&
             ptc_stopwatch_look(&watch) < EXIT_SECONDS * G_USEC_PER_SEC &&
             watch.asleep < LINGERING_SECONDS * G_USEC_PER_SEC);

    if (ptc_child_has_report(child))
        return with_errors(child, g_strdup("a sanitizer found a fault when the input ended"));
    if (heard != PTC_HEARD_EXIT || ptc_child_ended_well(child) || ptc_children_interrupted())
        return NULL;
    g_autofree char *fate = ptc_child_fate(child);
    return with_errors(child, g_strdup_printf("%s when the input ended", fate));
}

static void restart(struct ptc_decoder *decoder)
{
    struct spawned *self = (struct spawned *)decoder;
    g_autofree char *report = self->child ? let_exit(self->child) : NULL;
    if (!decoder->exit_report)
        decoder->exit_report = g_steal_pointer(&report);
    stop(self);
}

static void free_spawned(struct ptc_decoder *decoder)
{
    struct spawned *self = (struct spawned *)decoder;
    restart(decoder);
    g_free(decoder->exit_report);
    g_strfreev(self->argv);
    g_free(decoder->name);
    g_free(decoder->version);
    g_free(self);
}

struct ptc_decoder *ptc_decoder_spawn_unchecked(char *const *argv, double timeout_seconds,
                                                char **problem)
{
    struct spawned *self = g_new(struct spawned, 1);
    *self = (struct spawned){
        .decoder = {.ask = ask, .restart = restart, .free = free_spawned},
        .argv = g_strdupv((char **)argv),
        .patience.timeout = (gint64)(timeout_seconds * G_USEC_PER_SEC),
    };
    g_autofree char *cause = start(self);
    if (!cause)
        return &self->decoder;
    *problem = g_strdup_printf("adapter %s: %s", argv[0], cause);
    free_spawned(&self->decoder);
    return NULL;
}

struct ptc_decoder *ptc_decoder_spawn(char *const *argv, double timeout_seconds, char **problem)
{
    struct ptc_decoder *decoder = ptc_decoder_spawn_unchecked(argv, timeout_seconds, problem);
    const char *contradiction = decoder ? ptc_contradiction_in(&decoder->capabilities) : NULL;
    if (!contradiction)
        return decoder;
    *problem = g_strdup_printf("adapter %s: its hello is wrong: %s", argv[0], contradiction);
    decoder->free(decoder);
    return NULL;
}

struct ptc_patience *ptc_patience_of(struct ptc_decoder *decoder)
{
    return &((struct spawned *)decoder)->patience;
}
