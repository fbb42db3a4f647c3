#include "fuzz/recorder/stepper.h"

#include "support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CODE_SEGMENT_32 = 0x23, SYSCALL_SIZE = 2, CANNOT_TRACE = 126, TRAP_FLAG = 1 << 8 };
enum { SYSCALL_STOP = SIGTRAP | 0x80, TRAP_BIT = 1 << (SIGTRAP - 1) };

static void become_traced(void *unused)
{
    (void)unused;
    if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0)
        _exit(CANNOT_TRACE);
}

char *ptc_task_proc(const struct ptc_task *task, const char *name)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", task->id, name);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static uint64_t status_field(const struct ptc_task *task, const char *label, unsigned base)
{
    g_autofree char *status = ptc_task_proc(task, "status");
    const char *line = strstr(status, label);
    return line ? g_ascii_strtoull(line + strlen(label), NULL, base) : 0;
}

size_t ptc_stepper_read(struct ptc_stepper *stepper, const struct ptc_task *task, uint64_t address,
                        void *bytes, size_t size)
{
    if (stepper->memory_of != task->id) {
        g_autofree char *path = g_strdup_printf("/proc/%d/mem", task->id);
        if (stepper->memory >= 0)
            close(stepper->memory);
        stepper->memory = open(path, O_RDONLY | O_CLOEXEC);
        stepper->memory_of = task->id;
    }
    ssize_t count = pread(stepper->memory, bytes, size, address);
    return MAX(count, 0);
}

static uint64_t error_code(const struct user_regs_struct *registers)
{
    if ((int32_t)registers->orig_rax == -1)
        return 0;
    return registers->cs == CODE_SEGMENT_32 ? (uint32_t)-registers->rax : -registers->rax;
}

/* The kernel's own codes for a system call that it will run again unless a handler intervenes. */
static bool will_restart(const struct user_regs_struct *registers)
{
    enum { RESTARTSYS = 512, RESTARTNOINTR, RESTARTNOHAND, RESTART_RESTARTBLOCK = 516 };
    uint64_t code = error_code(registers);
    return (code >= RESTARTSYS && code <= RESTARTNOHAND) || code == RESTART_RESTARTBLOCK;
}

/* False if the task has been killed, which a later wait will tell. */
static bool read_registers(struct ptc_task *task, struct user_regs_struct *registers)
{
    if (ptrace(PTRACE_GETREGS, task->id, NULL, registers) != 0)
        return false;
    bool restarts = !task->enters_handler && will_restart(registers);
    task->ip = registers->rip - (restarts ? SYSCALL_SIZE : 0);
    task->bits = registers->cs == CODE_SEGMENT_32 ? 32 : 64;
    if (task->ip == task->flag_leaks_at && registers->eflags & TRAP_FLAG) {
        registers->eflags &= ~(uint64_t)TRAP_FLAG;
        ptrace(PTRACE_SETREGS, task->id, NULL, registers);
    }
    task->traps_itself = registers->eflags & TRAP_FLAG; /* the kernel hides the stepper's */
    return true;
}

static struct ptc_task *add_task(struct ptc_stepper *stepper, GPid id)
{
    struct ptc_task *task = g_new(struct ptc_task, 1);
    *task = (struct ptc_task){.id = id, .is_new = true};
    task->process = (GPid)status_field(task, "\nTgid:", 10);
    task->ignores_trap = status_field(task, "\nSigIgn:", 16) & TRAP_BIT;
    g_hash_table_insert(stepper->tasks, &task->id, task);
    return task;
}

struct ptc_task *ptc_stepper_start(struct ptc_stepper *stepper, char **argv, bool follows,
                                   GError **error)
{
    *stepper = (struct ptc_stepper){
        .tasks = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, g_free),
        .unannounced = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free),
        .follows = follows,
        .memory = -1};
    if (!g_spawn_async(NULL, argv, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                           G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                       become_traced, NULL, &stepper->first, error))
        return NULL;
    if (waitpid(stepper->first, &stepper->status, 0) == stepper->first &&
        !WIFSTOPPED(stepper->status)) {
        ptc_fail(error, "this system does not allow ptrace");
        return NULL;
    }
    struct ptc_task *task = add_task(stepper, stepper->first);
    task->is_new = false;
    long options = PTRACE_O_EXITKILL | PTRACE_O_TRACEEXEC | PTRACE_O_TRACESYSGOOD |
                   (follows ? PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK : 0);
    struct user_regs_struct registers;
    uint8_t byte;
    if (ptrace(PTRACE_SETOPTIONS, task->id, NULL, options) == 0 &&
        read_registers(task, &registers) && ptc_stepper_read(stepper, task, task->ip, &byte, 1))
        return task;
    ptc_fail(error, "cannot trace %s: %s", argv[0], g_strerror(errno));
    return NULL;
}

/* If SIGTRAP is blocked at the trap of a step, the kernel unblocks it for good and drops its
 * handler. So it is unblocked for the steps, and blocked again whenever the kernel might look. */
static void lend_trap(struct ptc_task *task, bool for_step)
{
    uint64_t mask;
    if (for_step ? task->mask_is_known || task->was_interrupted : !task->mask_is_altered) {
        task->mask_is_known &= for_step;
        return;
    }
    ptrace(PTRACE_GETSIGMASK, task->id, sizeof mask, &mask);
    task->mask_is_known = for_step;
    task->mask_is_altered = for_step && mask & TRAP_BIT;
    mask ^= TRAP_BIT;
    if (task->mask_is_altered || !for_step)
        ptrace(PTRACE_SETSIGMASK, task->id, sizeof mask, &mask);
}

/* After a step over POPF, the kernel takes the trap flag of the next steps for the program's own,
 * and leaves it set. A resumption that is no step mends that; the signal ends it at once. */
static void restart_stepping(struct ptc_task *task)
{
    task->popped_flags = false;
    task->step = PTC_PLAIN_STEP;
    if (tgkill(task->process, task->id, SIGTRAP) == 0)
        ptrace(PTRACE_CONT, task->id, NULL, NULL);
}

/* A system call runs from one stop of its own to another, since a trap after it would come before
 * the stepper could see the signal mask that the call has set. */
void ptc_stepper_resume(struct ptc_task *task, enum ptc_step step)
{
    int signal = task->signal;
    if (task->popped_flags && !signal) {
        restart_stepping(task);
        return;
    }
    task->step = step;
    /* Before POPF the kernel does not hide its trap flag, which shows if a signal comes first. */
    if (step == PTC_POPS_FLAGS && !task->traps_itself)
        task->flag_leaks_at = task->ip;
    task->enters_handler = signal && status_field(task, "\nSigCgt:", 16) >> (signal - 1) & 1;
    bool calls = step == PTC_CALLS_KERNEL && !task->enters_handler;
    lend_trap(task, step < PTC_TRAPS && !task->enters_handler);
    if (calls && !signal && task->held_trap.si_signo) { /* it is blocked, so the kernel keeps it */
        ptrace(PTRACE_SETSIGINFO, task->id, NULL, &task->held_trap);
        signal = SIGTRAP;
        task->held_trap.si_signo = 0;
    }
    task->signal = 0;
    task->was_interrupted = false;
    ptrace(calls ? PTRACE_SYSCALL : PTRACE_SINGLESTEP, task->id, NULL, (long)signal);
}

/* PUSHF would show the trap flag to the program, and a later POPF would set it for good. */
static void hide_trap_flag(const struct ptc_task *task, const struct user_regs_struct *registers)
{
    long word = ptrace(PTRACE_PEEKDATA, task->id, registers->rsp, NULL);
    ptrace(PTRACE_POKEDATA, task->id, registers->rsp, word & ~TRAP_FLAG);
}

/* Tells the trap of a step from a signal for the program, which it keeps for the next step. */
static enum ptc_stop_kind classify_signal(struct ptc_task *task, bool moved, bool trapped_itself)
{
    siginfo_t info;
    if (ptrace(PTRACE_GETSIGINFO, task->id, NULL, &info) != 0)
        return PTC_SIGNALLED; /* a stop for job control */
    bool is_trap = info.si_signo == SIGTRAP, was_sent = info.si_code <= 0;
    if (is_trap && info.si_code == TRAP_TRACE) {
        task->signal = trapped_itself ? SIGTRAP : 0;
        return PTC_STEPPED;
    }
    if (is_trap && info.si_code == SI_TKILL && info.si_pid == getpid())
        return PTC_SIGNALLED; /* from restart_stepping */
    if (is_trap && was_sent && task->mask_is_altered)
        task->held_trap = info;
    else if (!(is_trap && was_sent && task->ignores_trap))
        task->signal = info.si_signo;
    return moved ? PTC_STEPPED : PTC_SIGNALLED;
}

static enum ptc_stop_kind finish_step(struct ptc_task *task, int signal)
{
    struct user_regs_struct registers;
    uint64_t from = task->ip;
    bool trapped_itself = task->traps_itself;
    if (!read_registers(task, &registers))
        return PTC_CUT_OFF;
    if (task->enters_handler) {
        task->signal = signal == SIGTRAP ? 0 : signal;
        return PTC_SIGNALLED;
    }
    bool moved = task->ip != from;
    if (moved && from == task->flag_leaks_at)
        task->flag_leaks_at = 0;
    task->popped_flags = moved && task->step == PTC_POPS_FLAGS && !task->traps_itself;
    if (moved && task->step == PTC_PUSHES_FLAGS && !trapped_itself)
        hide_trap_flag(task, &registers);
    if (signal == SIGTRAP && moved && task->step < PTC_TRAPS && !trapped_itself)
        return PTC_STEPPED;
    return classify_signal(task, moved, trapped_itself);
}

static bool is_call(const struct user_regs_struct *registers, uint64_t number, uint64_t number32)
{
    return registers->orig_rax == (registers->cs == CODE_SEGMENT_32 ? number32 : number);
}

static bool has_spawned(const struct user_regs_struct *registers)
{
    enum { FORK_32 = 2, CLONE_32 = 120, VFORK_32 = 190 };
    return (is_call(registers, SYS_fork, FORK_32) || is_call(registers, SYS_clone, CLONE_32) ||
            is_call(registers, SYS_vfork, VFORK_32) || registers->orig_rax == SYS_clone3) &&
           (int32_t)registers->rax > 0;
}

/* The trap of a step also makes the kernel forget that SIGTRAP is ignored. */
static void note_trap_action(struct ptc_stepper *stepper, const struct ptc_task *task,
                             const struct user_regs_struct *registers)
{
    enum { SIGACTION_32 = 174 };
    bool narrow = task->bits == 32;
    if (!is_call(registers, SYS_rt_sigaction, SIGACTION_32) ||
        (narrow ? registers->rbx : registers->rdi) != SIGTRAP ||
        !(narrow ? registers->rcx : registers->rsi))
        return;
    bool ignores = status_field(task, "\nSigIgn:", 16) & TRAP_BIT;
    GHashTableIter each;
    g_hash_table_iter_init(&each, stepper->tasks);
    for (struct ptc_task *other; g_hash_table_iter_next(&each, NULL, (void **)&other);)
        if (other->process == task->process)
            other->ignores_trap = ignores;
}

static enum ptc_stop_kind finish_call(struct ptc_stepper *stepper, struct ptc_task *task)
{
    struct user_regs_struct registers;
    bool is_new = task->is_new;
    task->in_kernel = task->is_new = false;
    if (!read_registers(task, &registers))
        return PTC_CUT_OFF;
    /* The call may have a signal mask of its own until the signal is delivered. */
    task->was_interrupted = error_code(&registers) == EINTR;
    stepper->spawned |= !stepper->follows && has_spawned(&registers);
    if (!is_new)
        note_trap_action(stepper, task, &registers);
    return PTC_READY;
}

static struct ptc_task *take_task(struct ptc_stepper *stepper, GPid id)
{
    stepper->memory_of = 0;
    g_hash_table_steal_extended(stepper->tasks, &id, NULL, (void **)&stepper->ended);
    return stepper->ended;
}

static struct ptc_stop see_event(struct ptc_stepper *stepper, struct ptc_task *task, int event)
{
    unsigned long message = 0;
    if (ptrace(PTRACE_GETEVENTMSG, task->id, NULL, &message) != 0)
        return (struct ptc_stop){.kind = PTC_CUT_OFF};
    GPid id = (GPid)message;
    struct ptc_stop stop = {event == PTRACE_EVENT_EXEC ? PTC_EXECED : PTC_SPAWNED, task, NULL};
    stepper->memory_of = 0;
    if (stop.kind == PTC_SPAWNED) {
        stop.other = add_task(stepper, id);
        stop.other->ignores_trap = task->ignores_trap;
    } else if (id != task->id) { /* `id` is the one that the thread had before */
        stop.other = take_task(stepper, task->id);
        g_hash_table_steal_extended(stepper->tasks, &id, NULL, (void **)&stop.task);
        stop.task->id = stop.other->id;
        g_hash_table_insert(stepper->tasks, &stop.task->id, stop.task);
    }
    ptrace(PTRACE_SYSCALL, stop.task->id, NULL, NULL);
    return stop;
}

/* A stop of the kind PTC_CUT_OFF is none: the task is being killed. */
static struct ptc_stop see_status(struct ptc_stepper *stepper, struct ptc_task *task, int status)
{
    struct ptc_stop stop = {PTC_CALLED, task, NULL};
    if (!WIFSTOPPED(status)) {
        stepper->status = task->id == stepper->first ? status : stepper->status;
        return (struct ptc_stop){PTC_ENDED_TASK, take_task(stepper, task->id), NULL};
    }
    if (status >> 16)
        return see_event(stepper, task, status >> 16);
    if (task->is_new || task->in_kernel) {
        stop.kind = finish_call(stepper, task);
    } else if (WSTOPSIG(status) == SYSCALL_STOP) {
        task->in_kernel = true;
        ptrace(PTRACE_SYSCALL, task->id, NULL, NULL);
    } else {
        stop.kind = finish_step(task, WSTOPSIG(status));
    }
    return stop;
}

/* A new task may stop before its parent has told of it. Its status is kept until then. */
static GPid next_status(struct ptc_stepper *stepper, int *status)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, stepper->unannounced);
    for (void *id, *kept; g_hash_table_iter_next(&each, &id, &kept);) {
        if (g_hash_table_contains(stepper->tasks, id)) {
            GPid announced = *(GPid *)id;
            *status = *(int *)kept;
            g_hash_table_iter_remove(&each);
            return announced;
        }
    }
    return waitpid(-1, status, __WALL);
}

struct ptc_stop ptc_stepper_wait(struct ptc_stepper *stepper)
{
    g_clear_pointer(&stepper->ended, g_free);
    struct ptc_stop stop = {.kind = PTC_CUT_OFF};
    int status;
    for (GPid id; stop.kind == PTC_CUT_OFF && (id = next_status(stepper, &status)) > 0;) {
        struct ptc_task *task = g_hash_table_lookup(stepper->tasks, &id);
        if (task)
            stop = see_status(stepper, task, status);
        else
            g_hash_table_insert(stepper->unannounced, g_memdup2(&id, sizeof id),
                                g_memdup2(&status, sizeof status));
    }
    return stop;
}

void ptc_stepper_end(struct ptc_stepper *stepper)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, stepper->tasks);
    for (void *id; g_hash_table_iter_next(&each, &id, NULL);)
        if (!g_hash_table_contains(stepper->unannounced, id))
            kill(*(GPid *)id, SIGKILL);
    g_hash_table_iter_init(&each, stepper->unannounced);
    for (void *id, *kept; g_hash_table_iter_next(&each, &id, &kept);)
        if (WIFSTOPPED(*(int *)kept))
            kill(*(GPid *)id, SIGKILL);
    int status;
    for (GPid id; (id = waitpid(-1, &status, __WALL)) > 0 || errno == EINTR;)
        if (id > 0 && WIFSTOPPED(status)) /* it was started in the meantime */
            kill(id, SIGKILL);
    if (stepper->memory >= 0)
        close(stepper->memory);
    g_hash_table_unref(stepper->tasks);
    g_hash_table_unref(stepper->unannounced);
    g_free(stepper->ended);
}
