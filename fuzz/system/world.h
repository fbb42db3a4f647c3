/* A generated system as it runs. One CPU acts at a time, and the others stand still meanwhile. */
#ifndef PTCONFORM_WORLD_H
#define PTCONFORM_WORLD_H

#include "conformance/recording/recording.h"
#include "fuzz/system/code.h"
#include "fuzz/system/session.h"

enum ptc_system_trait {
#define PTC_SYSTEM_TRAIT(constant, ...) PTC_SYSTEM_##constant,
#include "fuzz/system/traits.def"
#undef PTC_SYSTEM_TRAIT
    PTC_SYSTEM_TRAIT_COUNT
};

#define HAS(trait) PTC_BIT(PTC_SYSTEM_##trait)

enum { PTC_MOST_CPUS = 4, PTC_MOST_THREADS = 8, PTC_MOST_CALLS = 4 };

struct ptc_mapping {
    struct ptc_code_file *file;
    uint64_t address; /* of its code */
    bool in_kernel;
};

/* An instruction, as some thread has it mapped. */
struct ptc_place {
    const struct ptc_mapping *mapping;
    unsigned line;
};

/* A process has at most one mapping of each of these. */
enum ptc_slot { PTC_PROGRAM, PTC_LIBRARY, PTC_JIT, PTC_VDSO, PTC_MISSING, PTC_SLOT_COUNT };

struct ptc_process {
    uint32_t pid;
    uint64_t cr3;
    const struct ptc_mapping *mappings[PTC_SLOT_COUNT];
};

struct ptc_thread {
    struct ptc_who who; /* with the CPU that it was on last */
    struct ptc_process *process;
    struct ptc_place place;                   /* in user code, while it is not there */
    struct ptc_place returns[PTC_MOST_CALLS]; /* all in its program */
    unsigned calls;
    bool is_running, has_ended, was_interrupted;
    enum ptref_rule rule; /* what a tool must get right to follow it now */
};

struct ptc_cpu {
    struct ptc_thread *thread; /* the host's; never NULL */
    struct ptc_thread *guest;  /* while a guest runs */
    struct ptc_thread idle;
    struct ptc_place at;
    uint64_t cr3, vmcs;
};

/* An instruction that a CPU ran or was about to. The hardware model's facts point to its site. */
struct ptc_visit {
    struct ptc_site site;
    uint64_t order;
    struct ptc_who who;
    unsigned run; /* of its buffer */
    enum ptref_rule rule;
    bool in_kernel, is_missing;
};

/* A time in which the records allow that a thread was the one traced in a buffer. At a switch,
 * those of two threads overlap. */
struct ptc_stay {
    const struct ptc_buffer *buffer;
    unsigned run;
    struct ptc_who who;
    uint64_t from, to;
};

struct ptc_world {
    uint64_t traits; /* HAS(...) */
    struct ptc_plan plan;
    struct ptc_choices choices; /* of what happens; each row renews them */
    struct ptc_recording *recording;
    struct ptc_session session;
    size_t round_start; /* the first record that perf has not read yet */

    struct ptc_cpu cpus[PTC_MOST_CPUS];
    unsigned cpu_count;
    GPtrArray *threads; /* of the host, that have not ended */
    struct ptc_thread *guests[2], *guest, *hypervisor;
    uint32_t next_id;

    GPtrArray *files, *owned;
    const struct ptc_mapping *kernel, *guest_kernel;
    const struct ptc_mapping *made[2]; /* the kernel's trampoline and its BPF program */
    struct ptc_code_file *vdso;
    bool is_patched;
    unsigned mapping_count;
    struct ptc_area area;

    GArray *stays;
    uint64_t visits;
    bool has_lost_data;
};

static inline bool ptc_world_has(const struct ptc_world *world, uint64_t traits)
{
    return world->traits & traits;
}

/* The world frees it. */
#define ptc_world_new(world, type) ((type *)ptc_world_own(world, g_new0(type, 1)))
void *ptc_world_own(struct ptc_world *world, void *memory);

/* cpu.c: running code. */

/* NULL if the CPU's thread is not one that perf follows. */
struct ptc_buffer *ptc_buffer_of(struct ptc_world *world, const struct ptc_cpu *cpu);

/* Where the CPU stands, or NULL if that is not traced. */
struct ptc_site *ptc_traced_site(struct ptc_world *world, struct ptc_cpu *cpu);

/* Runs to the end of this block, jumps to the other, and stops before what matters in it. */
void ptc_go_to(struct ptc_world *world, struct ptc_cpu *cpu, const struct ptc_mapping *mapping,
               enum ptc_block block);
void ptc_run_plain(struct ptc_world *world, struct ptc_cpu *cpu);
void ptc_run_loop(struct ptc_world *world, struct ptc_cpu *cpu, const struct ptc_mapping *mapping);
void ptc_run_patch_site(struct ptc_world *world, struct ptc_cpu *cpu);

/* Returns the place after the call. */
struct ptc_place ptc_call(struct ptc_world *world, struct ptc_cpu *cpu,
                          const struct ptc_mapping *from, const struct ptc_mapping *to);
void ptc_return(struct ptc_world *world, struct ptc_cpu *cpu, const struct ptc_mapping *from,
                struct ptc_place to);

/* Of the host or the guest, whichever runs. The idle thread never leaves the kernel. */
void ptc_enter_by_call(struct ptc_world *world, struct ptc_cpu *cpu);
void ptc_enter_by_interrupt(struct ptc_world *world, struct ptc_cpu *cpu);
void ptc_leave_kernel(struct ptc_world *world, struct ptc_cpu *cpu);
void ptc_load_cr3(struct ptc_world *world, struct ptc_cpu *cpu, uint64_t cr3);

void ptc_enter_guest(struct ptc_world *world, struct ptc_cpu *cpu);
void ptc_leave_guest(struct ptc_world *world, struct ptc_cpu *cpu);

void ptc_send_psb_on(struct ptc_world *world, struct ptc_cpu *cpu);

/* scheduler.c: switches, and what perf does. The CPU is in the kernel. */

/* Sees to it that timing packets part what comes before from what comes after, on every CPU. */
void ptc_settle(struct ptc_world *world, struct ptc_cpu *cpu);

/* The same around a change of code, which may have to be told without a clock. */
void ptc_settle_code(struct ptc_world *world, struct ptc_cpu *cpu);

void ptc_begin_stay(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_who who,
                    uint64_t from);
void ptc_end_stay(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_who who, uint64_t to);

void ptc_start_on(struct ptc_world *world, struct ptc_cpu *cpu);
void ptc_stop_on(struct ptc_world *world, struct ptc_cpu *cpu, uint64_t lost);
void ptc_switch_to(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_thread *next);

/* perf reads all buffers. Here the CPUs may be anywhere. */
void ptc_collect(struct ptc_world *world, bool is_last);

/* memory.c: processes, files and mappings. */

/* With `cpu`, its thread maps the file now. Otherwise perf finds the mapping when it begins. */
void ptc_map(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_thread *thread,
             enum ptc_slot slot);
bool ptc_can_map(const struct ptc_world *world, const struct ptc_process *process,
                 enum ptc_slot slot);

/* Gives the thread a new process with only a program mapped, and stands it at the start. */
void ptc_load_program(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_thread *thread);
struct ptc_process *ptc_new_process(struct ptc_world *world, uint32_t pid);
const struct ptc_mapping *ptc_new_kernel(struct ptc_world *world, bool in_guest);
struct ptc_code_file *ptc_new_file(struct ptc_world *world);

/* Puts the files before the other records, once all their code is written. */
void ptc_add_files(struct ptc_world *world);

/* actions.c */
void ptc_world_begin(struct ptc_world *world);
void ptc_world_act(struct ptc_world *world, unsigned kind);

/* truth.c: the expectation of the threads view. */
GArray *ptc_world_truth(const struct ptc_world *world);

#endif
