#include "fuzz/targets/contain.h"

#include <ptconform/guard.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/time.h>

enum { TICKS_A_SECOND = 20, SIGNAL_STACK_SIZE = 1 << 18 };
/* Each record earns 10 microseconds, so a decoder that only trickles them out is stopped too. */
enum { RECORDS_A_TICK = G_USEC_PER_SEC / TICKS_A_SECOND / 10, FLOOD = 100000 };

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

static struct {
    const struct ptc_adapter *adapter;
    struct ptc_adapter wrapped;
    void (*ask)(struct ptc_decoder *, const struct ptc_input *, struct ptc_answer *);
    struct ptc_guard *guard;
    struct ptc_sink *sink;
    struct sigaction previous[NSIG];
    sigjmp_buf escape;
    int tick_limit;
    unsigned records;
    bool armed;
    volatile sig_atomic_t in_decoder, late_ticks, escapes;
} self;

/* LeakSanitizer asks this. A decoder that was left half-way had no chance to free its memory. */
int __lsan_is_turned_off(void); // NOLINT(bugprone-reserved-identifier)
int __lsan_is_turned_off(void)  // NOLINT(bugprone-reserved-identifier)
{
    return self.escapes;
}

static _Noreturn void escape(int number)
{
    self.in_decoder = false;
    self.escapes = true;
    siglongjmp(self.escape, number);
}

static void on_tick(int number)
{
    if (self.in_decoder && ++self.late_ticks > self.tick_limit)
        escape(number);
}

/* A fault outside the decoder is ours, and goes to the engine or the sanitizer. */
static void on_fatal_signal(int number, siginfo_t *info, void *context)
{
    (void)context;
    if (self.in_decoder)
        escape(number);
    sigaction(number, &self.previous[number], NULL);
    if (info->si_code <= 0 || number == SIGTRAP) /* the others recur on return */
        raise(number);
}

/* A sanitizer aborts in the middle of a report, holding locks, so there is no going on from it. */
static void on_sanitizer_report(void)
{
    self.in_decoder = false;
}

void __asan_on_error(void); // NOLINT(bugprone-reserved-identifier)
void __asan_on_error(void)  // NOLINT(bugprone-reserved-identifier)
{
    on_sanitizer_report();
}

void __ubsan_on_report(void); // NOLINT(bugprone-reserved-identifier)
void __ubsan_on_report(void)  // NOLINT(bugprone-reserved-identifier)
{
    on_sanitizer_report();
}

/* Handlers leave their signal unblocked, so a jump has no mask to restore. */
static void install_handlers(void)
{
    static char stack[SIGNAL_STACK_SIZE];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction fatal = {.sa_sigaction = on_fatal_signal,
                              .sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK};
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++)
        sigaction(fatal_signals[i], &fatal, &self.previous[fatal_signals[i]]);
    sigaction(SIGPROF,
              &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_NODEFER | SA_RESTART},
              NULL);
}

/* The timer counts CPU time, so a busy machine makes no hang. A child does not inherit it. */
static void arm(void)
{
    struct timeval tick = {.tv_usec = G_USEC_PER_SEC / TICKS_A_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
    self.armed = true;
}

static void disarm(void)
{
    self.armed = false;
}

static bool forward(struct ptc_sink *sink, const struct ptref_record *record)
{
    (void)sink;
    self.in_decoder = false;
    bool more = self.sink->emit(self.sink, record);
    if (more && ++self.records % RECORDS_A_TICK == 0 && self.late_ticks)
        self.late_ticks--;
    self.in_decoder = true;
    return more;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    const struct ptc_input *guarded = ptc_guard_input(self.guard, input);
    if (!guarded)
        g_error("out of memory");
    self.sink = sink;
    self.late_ticks = 0;
    self.records = 0;
    self.in_decoder = true;
    enum ptc_status status = self.adapter->decode(guarded, &(struct ptc_sink){forward});
    self.in_decoder = false;
    return status;
}

static void ask(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer)
{
    if (!self.armed)
        arm();
    int number = sigsetjmp(self.escape, false);
    if (!number) {
        self.ask(decoder, input, answer);
    } else if (number != SIGPROF) {
        g_autofree char *detail = g_strdup_printf("signal %d", number);
        answer->ending = PTC_CRASHED;
        answer->detail = g_string_chunk_insert(answer->notes, detail);
    } else if (answer->ending != PTC_OVER_BUDGET) {
        answer->ending = self.records > FLOOD ? PTC_OVER_BUDGET : PTC_TIMED_OUT;
    }
}

struct ptc_decoder *ptc_decoder_contained(const struct ptc_adapter *adapter, double seconds,
                                          char **problem)
{
    self.adapter = adapter;
    self.wrapped = *adapter;
    self.wrapped.decode = decode;
    struct ptc_decoder *decoder = ptc_decoder_linked(&self.wrapped, problem);
    if (!decoder)
        return NULL;
    self.guard = ptc_guard_new();
    if (!self.guard)
        g_error("out of memory");
    self.tick_limit = MAX(1, (int)(seconds * TICKS_A_SECOND));
    self.ask = decoder->ask;
    decoder->ask = ask;
    install_handlers();
    pthread_atfork(NULL, NULL, disarm);
    return decoder;
}
