#include "fuzz/recorder/stepper.h"

#include "support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CODE_SEGMENT_32 = 0x23, SYSCALL_SIZE = 2, CANNOT_TRACE = 126 };

static void become_traced(void *unused)
{
    (void)unused;
    if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0)
        _exit(CANNOT_TRACE);
}

static char *proc_path(const struct ptc_stepper *stepper, const char *name)
{
    return g_strdup_printf("/proc/%d/%s", stepper->pid, name);
}

static char *read_proc(const struct ptc_stepper *stepper, const char *name)
{
    g_autofree char *path = proc_path(stepper, name);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static void open_memory(struct ptc_stepper *stepper)
{
    g_autofree char *path = proc_path(stepper, "mem");
    if (stepper->memory >= 0)
        close(stepper->memory);
    stepper->memory = open(path, O_RDONLY | O_CLOEXEC);
}

/* The kernel's own codes for a system call that it will run again unless a handler intervenes. */
static bool will_restart(const struct user_regs_struct *registers)
{
    enum { RESTARTSYS = 512, RESTARTNOINTR, RESTARTNOHAND, RESTART_RESTARTBLOCK = 516 };
    uint64_t code = registers->cs == CODE_SEGMENT_32 ? (uint32_t)-registers->rax : -registers->rax;
    return (int32_t)registers->orig_rax != -1 &&
           ((code >= RESTARTSYS && code <= RESTARTNOHAND) || code == RESTART_RESTARTBLOCK);
}

static bool has_spawned(const struct user_regs_struct *registers)
{
    enum { FORK_32 = 2, CLONE_32 = 120, VFORK_32 = 190 };
    uint64_t call = registers->orig_rax;
    bool spawns = registers->cs == CODE_SEGMENT_32
                      ? call == FORK_32 || call == CLONE_32 || call == VFORK_32
                      : call == SYS_fork || call == SYS_clone || call == SYS_vfork;
    return (spawns || call == SYS_clone3) && (int32_t)registers->rax > 0;
}

static bool read_registers(struct ptc_stepper *stepper, bool in_handler)
{
    struct user_regs_struct registers;
    if (ptrace(PTRACE_GETREGS, stepper->pid, NULL, &registers) != 0)
        return false;
    stepper->ip = registers.rip - (!in_handler && will_restart(&registers) ? SYSCALL_SIZE : 0);
    stepper->bits = registers.cs == CODE_SEGMENT_32 ? 32 : 64;
    stepper->spawned |= has_spawned(&registers);
    return true;
}

bool ptc_stepper_start(struct ptc_stepper *stepper, char **argv, GError **error)
{
    *stepper = (struct ptc_stepper){.memory = -1};
    if (!g_spawn_async(NULL, argv, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                           G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                       become_traced, NULL, &stepper->pid, error))
        return false;
    if (waitpid(stepper->pid, &stepper->status, 0) == stepper->pid &&
        !WIFSTOPPED(stepper->status)) {
        stepper->pid = 0;
        return ptc_fail(error, "this system does not allow ptrace");
    }
    open_memory(stepper);
    if (stepper->memory < 0 ||
        ptrace(PTRACE_SETOPTIONS, stepper->pid, NULL,
               (long)(PTRACE_O_EXITKILL | PTRACE_O_TRACEEXEC)) ||
        !read_registers(stepper, false))
        return ptc_fail(error, "cannot trace %s: %s", argv[0], g_strerror(errno));
    return true;
}

static bool has_handler(const struct ptc_stepper *stepper, int signal)
{
    static const char label[] = "\nSigCgt:";
    g_autofree char *status = read_proc(stepper, "status");
    const char *caught = strstr(status, label);
    return caught && g_ascii_strtoull(caught + strlen(label), NULL, 16) >> (signal - 1) & 1;
}

/* Waits for the next stop. The one inside execve is passed over. */
static bool resume(struct ptc_stepper *stepper, long signal)
{
    for (;; signal = 0) {
        ptrace(PTRACE_SINGLESTEP, stepper->pid, NULL,
               signal); /* if it was killed, waitpid says so */
        if (waitpid(stepper->pid, &stepper->status, 0) != stepper->pid)
            return false;
        if (stepper->status >> 16 != PTRACE_EVENT_EXEC)
            return true;
        open_memory(stepper);
    }
}

/* Tells the trap of a step from a signal for the program, which it keeps for the next step. */
static enum ptc_stop classify_stop(struct ptc_stepper *stepper, bool moved, bool enters_kernel)
{
    siginfo_t info;
    if (ptrace(PTRACE_GETSIGINFO, stepper->pid, NULL, &info) != 0)
        return PTC_SIGNALLED; /* a stop for job control */
    if (info.si_signo == SIGTRAP && info.si_code == TRAP_TRACE)
        return PTC_STEPPED;
    if (info.si_signo == SIGTRAP && info.si_code == TRAP_BRKPT && enters_kernel)
        return PTC_STEPPED;
    stepper->signal = info.si_signo;
    return moved ? PTC_STEPPED : PTC_SIGNALLED;
}

enum ptc_stop ptc_stepper_step(struct ptc_stepper *stepper, bool enters_kernel)
{
    int signal = stepper->signal;
    uint64_t from = stepper->ip;
    bool to_handler = signal && has_handler(stepper, signal);
    stepper->signal = 0;
    do {
        if (!resume(stepper, signal))
            return PTC_CUT_OFF;
        if (!WIFSTOPPED(stepper->status)) {
            stepper->pid = 0;
            bool by_signal = WIFSIGNALED(stepper->status) && WTERMSIG(stepper->status) == signal;
            return enters_kernel && !to_handler && !by_signal ? PTC_EXITED : PTC_KILLED;
        }
    } while (!read_registers(stepper, to_handler));

    bool trapped = WSTOPSIG(stepper->status) == SIGTRAP;
    if (to_handler) {
        stepper->signal = trapped ? 0 : WSTOPSIG(stepper->status);
        return PTC_SIGNALLED;
    }
    if (trapped && stepper->ip != from && !enters_kernel)
        return PTC_STEPPED;
    return classify_stop(stepper, stepper->ip != from, enters_kernel);
}

size_t ptc_stepper_read(const struct ptc_stepper *stepper, uint64_t address, void *bytes,
                        size_t size)
{
    ssize_t count = pread(stepper->memory, bytes, size, address);
    return MAX(count, 0);
}

const char *ptc_stepper_file_at(const struct ptc_stepper *stepper, uint64_t address,
                                uint64_t *offset)
{
    g_autofree char *maps = read_proc(stepper, "maps");
    g_auto(GStrv) lines = g_strsplit(maps, "\n", -1);
    for (char **line = lines; *line; line++) {
        uint64_t start, end;
        const char *path = strchr(*line, '/');
        if (path &&
            sscanf(*line, "%" SCNx64 "-%" SCNx64 " %*s %" SCNx64, &start, &end, offset) == 3 &&
            start <= address && address < end) {
            *offset += address - start;
            return g_intern_string(path);
        }
    }
    return NULL;
}

void ptc_stepper_end(struct ptc_stepper *stepper)
{
    if (stepper->pid) {
        kill(stepper->pid, SIGKILL);
        while (waitpid(stepper->pid, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    if (stepper->memory >= 0)
        close(stepper->memory);
    stepper->pid = 0;
    stepper->memory = -1;
}
