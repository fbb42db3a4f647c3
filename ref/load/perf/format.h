/* The parts of the perf.data format that perf adds to <linux/perf_event.h>. The kernel describes
 * them in tools/perf/Documentation/perf.data-file-format.txt. */
#ifndef PTREF_PERFDATA_FORMAT_H
#define PTREF_PERFDATA_FORMAT_H

#include <glib.h>
#include <linux/perf_event.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define PERF_MAGIC "PERFILE2"

struct perf_span {
    uint64_t offset, size;
};

/* The pipe form stops after `size`, and sends attributes and features as records. */
struct perf_header {
    char magic[8];
    uint64_t size, attr_size;
    struct perf_span attrs, data, event_types;
    uint64_t features[4]; /* each set bit has a span, in a table that follows the data */
};

enum { PERF_PIPE_HEADER_SIZE = 16 };

enum perf_feature {
    PERF_FEATURE_BUILD_ID = 2,
    PERF_FEATURE_HOST_NAME = 3,
    PERF_FEATURE_OS_RELEASE = 4,
    PERF_FEATURE_ARCH = 6,
    PERF_FEATURE_CPUID = 9,
    PERF_FEATURE_COMMAND_LINE = 11,
    PERF_FEATURE_AUXTRACE = 18,
    PERF_FEATURE_BPF_PROGRAMS = 25,
    PERF_FEATURE_COMPRESSED = 27,
};

/* A file that ptconform wrote has this command, followed by options that state its settings. */
#define PERF_OWN_COMMAND "ptconform"

enum { PERF_BUILD_ID_SIZE = 20, PERF_BUILD_ID_ROOM = 24, PERF_BUILD_ID_HAS_SIZE = 1 << 15 };

/* Each BPF program is this, a struct bpf_prog_info, and the arrays that it points to. */
struct perf_bpf_head {
    uint32_t info_size, data_size;
    uint64_t arrays;
};

/* The bits of `arrays` for the code, and for the addresses and sizes of its functions. */
enum { PERF_BPF_CODE_ARRAYS = 1 << 0 | 1 << 3 | 1 << 4 };

/* ID_INDEX has a count and these. If there are guests, one of the second kind follows for each. */
struct perf_id_entry {
    uint64_t id, buffer, cpu, tid;
};
struct perf_guest_id_entry {
    uint64_t machine, virtual_cpu;
};

enum perf_tool_record {
    PERF_TOOL_ATTR = 64,
    PERF_TOOL_TRACING_DATA = 66,
    PERF_TOOL_BUILD_ID = 67,
    PERF_TOOL_ROUND = 68,
    PERF_TOOL_ID_INDEX = 69,
    PERF_TOOL_AUXTRACE_INFO = 70,
    PERF_TOOL_AUXTRACE = 71,
    PERF_TOOL_FEATURE = 80,
    PERF_TOOL_COMPRESSED = 81,
    PERF_TOOL_COMPRESSED2 = 83,
    PERF_TOOL_LIMIT = 128, /* leaves room for types to come */
};

/* `size` bytes of trace follow this record, outside the size in its header. */
struct perf_auxtrace {
    uint64_t size;
    uint64_t position;  /* how much the kernel had written to this buffer before */
    uint64_t reference; /* the TSC when perf copied the piece */
    uint32_t buffer, tid, cpu, reserved;
};

enum { PERF_AUXTRACE_SIZE = sizeof(struct perf_event_header) + sizeof(struct perf_auxtrace) };
enum { PERF_AUXTRACE_INTEL_PT = 1 };

/* How context switches are recorded: not at all, as samples of sched_switch, for the traced
 * threads only, or for all threads. */
enum { PT_NO_SWITCHES, PT_SWITCH_BY_TRACEPOINT, PT_SWITCH_BY_THREAD, PT_SWITCH_BY_CPU };

/* The words of AUXTRACE_INFO. Old versions of perf stop after PT_INFO_PER_CPU. */
enum perf_pt_info {
    PT_INFO_PMU_TYPE,
    PT_INFO_TIME_SHIFT,
    PT_INFO_TIME_MULT,
    PT_INFO_TIME_ZERO,
    PT_INFO_HAS_TIME_ZERO,
    PT_INFO_TSC_BIT,
    PT_INFO_NORETCOMP_BIT,
    PT_INFO_SWITCH_KIND,
    PT_INFO_SNAPSHOT,
    PT_INFO_PER_CPU,
    PT_INFO_MTC_BIT,
    PT_INFO_MTC_FREQ_BITS,
    PT_INFO_CPUID_15_EBX,
    PT_INFO_CPUID_15_EAX,
    PT_INFO_CYC_BIT,
    PT_INFO_NOM_FREQ,
    PT_INFO_FILTER_LENGTH, /* the filter's text follows */
    PT_INFO_WORDS
};

/* The PT event's `config` follows IA32_RTIT_CTL (CFG-2), except that bit 0 says whether the
 * BranchEn bit is to be obeyed. */
enum perf_pt_config {
    PT_CONFIG_EXPLICIT_BRANCH = 1 << 0,
    PT_CONFIG_CYC = 1 << 1,
    PT_CONFIG_MTC = 1 << 9,
    PT_CONFIG_TSC = 1 << 10,
    PT_CONFIG_NORETCOMP = 1 << 11,
    PT_CONFIG_BRANCH = 1 << 13,
    PT_CONFIG_MTC_FREQ_SHIFT = 14,
    PT_CONFIG_MTC_FREQ = 0xf << PT_CONFIG_MTC_FREQ_SHIFT,
};
#define PT_CONFIG_NO_TNT (UINT64_C(1) << 55)

/* perf takes the upper half of the address space to be the kernel's. */
#define PERF_KERNEL_START (UINT64_C(1) << 63)

#define PERF_KERNEL_NAME "[kernel.kallsyms]"
#define PERF_VDSO_NAME "[vdso]"

/* In a mapping, the name of the kernel is followed by that of the symbol at its start. */
static inline bool perf_names_kernel(const char *name)
{
    return strstr(name, PERF_KERNEL_NAME) == name || strstr(name, "[guest.kernel.kallsyms") == name;
}

/* Tells the files of different machines apart. To g_free. */
static inline char *ptref_perf_file_key(int32_t machine, const char *name)
{
    return g_strdup_printf("%d %s", machine, perf_names_kernel(name) ? PERF_KERNEL_NAME : name);
}

#endif
