/* Writes a perf.data file as `perf record` would. The layouts are those of <linux/perf_event.h>,
 * and of format.h for the parts that perf adds. */
#ifndef PTREF_PERFDATA_WRITER_H
#define PTREF_PERFDATA_WRITER_H

#include <glib.h>
#include <ptref/config.h>
#include <stdio.h>

/* How perf was asked to record. Each number is a word, so that one table can name them all; a
 * choice is 0 or 1. */
struct ptref_perf_setup {
    struct ptref_config config; /* with a crystal ratio, MTC packets are on */
    uint64_t cpus;              /* each has a buffer. With none, each of `threads` has one. */
    uint64_t threads;
    uint64_t tid; /* the first traced thread, after which the others are numbered; 0 for all */
    uint64_t has_time, time_zero; /* the records have a time; what it was when the TSC read 0 */
    uint64_t switches, cpu_wide;  /* switches are recorded; those of untraced threads too */
    uint64_t kernel, cycles;      /* the kernel is traced; CYC packets are on */
    uint64_t snapshots, samples, pipe, compressed;
    uint64_t mmap_ids;         /* build ids are in the mappings, and not in a table */
    uint64_t guest, guest_tid; /* the process and thread that run a guest whose records are added */
    const char *release;       /* of the kernel; may be NULL */

    /* For a trace that perf did not make: its settings are noted, and its end is not padded. */
    bool is_converted;
    const char *filter; /* in perf's words; may be NULL */
};

enum ptref_perf_kind {
    PTREF_PERF_COMM,
    PTREF_PERF_EXEC,
    PTREF_PERF_FORK, /* `other` is the parent */
    PTREF_PERF_EXIT,
    PTREF_PERF_MMAP,
    PTREF_PERF_KERNEL_MMAP,
    PTREF_PERF_SWITCH_IN,  /* `other` is the thread before */
    PTREF_PERF_SWITCH_OUT, /* and here the next one */
    PTREF_PERF_ITRACE_START,
    PTREF_PERF_AUX,       /* tracing paused after `size` more bytes from `offset` */
    PTREF_PERF_KSYMBOL,   /* memory for a trampoline */
    PTREF_PERF_BPF,       /* a program, whose code is `bytes` */
    PTREF_PERF_TEXT_POKE, /* `bytes` are `size` old ones, and then the new ones */
    PTREF_PERF_SAMPLE,    /* `bytes` are the end of the buffer */
    /* perf's own. */
    PTREF_PERF_TRACE, /* `bytes` from `offset` in the buffer, copied at `tsc` */
    PTREF_PERF_ROUND,
    /* Files. The writer notes only their build ids. */
    PTREF_PERF_FILE,
    PTREF_PERF_VMLINUX,
    PTREF_PERF_KCORE,
    PTREF_PERF_KIND_COUNT
};

struct ptref_perf_record {
    enum ptref_perf_kind kind;
    uint64_t time; /* in nanoseconds; 0 for what perf found in place when it began */
    uint64_t cpu, pid, tid, other_pid, other_tid;
    uint64_t in_guest;
    uint64_t address, size, offset, tsc;
    uint64_t is_lost; /* the buffer was full */
    uint64_t is_gone; /* the symbol or program is removed */
    const char *name;
    uint64_t build_id; /* 0 for none; see ptref_perf_build_id */
    const uint8_t *bytes;
    size_t count;
};

enum { PTREF_PERF_BUILD_ID_SIZE = 20 };

/* The id that a number stands for. */
void ptref_perf_build_id(uint64_t number, uint8_t id[PTREF_PERF_BUILD_ID_SIZE]);

/* The time that a record has at this TSC. It needs the nominal frequency. */
uint64_t ptref_perf_nanoseconds(const struct ptref_perf_setup *setup, uint64_t tsc);

struct ptref_perf_writer;

/* `file` must be empty and able to seek, and stays open. */
struct ptref_perf_writer *ptref_perf_begin(FILE *file, const struct ptref_perf_setup *setup);

/* If a trace has a `count` but no `bytes`, the caller writes them to the file next. */
void ptref_perf_add(struct ptref_perf_writer *writer, const struct ptref_perf_record *record);

/* Frees the writer. False, with errno set, if a write failed or a record was too long. */
bool ptref_perf_end(struct ptref_perf_writer *writer);

#endif
