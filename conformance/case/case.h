/* A case: a trace, its code, and what a decoder should make of them. Vectors,
 * the generator and `diff` all produce cases, and one judge reads them. */
#ifndef PTCONFORM_CASE_H
#define PTCONFORM_CASE_H

#include "conformance/case/capabilities.h"

#include <glib.h>

enum ptc_level { PTC_REQUIRED, PTC_RECOMMENDED, PTC_UNSPECIFIED, PTC_LEVEL_COUNT };

struct ptc_case {
    enum ptc_level level;
    uint64_t needs;       /* PTC_BIT(enum ptc_feature) */
    enum ptref_rule rule; /* blamed where the expected record names none */
    struct ptref_config config;
    const char *errata; /* as in struct ptc_input; an interned string */
    GByteArray *trace;
    /* Traces over the same image that the decoder gets first, to warm its caches. They are not
     * judged. An array of GByteArray *, or NULL. */
    GPtrArray *earlier;
    GArray *sections; /* struct ptref_section; the case owns their bytes */
    /* Arrays of struct ptref_record, or NULL where the case says nothing. Each `insn`, `maybe`,
     * `loop` and `gap` with an address also has `size` and `class` if its code is known. */
    GArray *packets, *flow;
    /* A whole recording in place of the trace and the image, or NULL. `flow` then goes by thread.
     */
    struct ptc_recording *recording;
};

const char *ptc_level_name(enum ptc_level level);

/* With an empty trace and image, and no expectation. A case never owns its records' notes. */
struct ptc_case *ptc_case_new(void);
struct ptc_case *ptc_case_copy(const struct ptc_case *original);
void ptc_case_free(struct ptc_case *test);

typedef struct ptc_case PtcCase; /* for g_autoptr */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtcCase, ptc_case_free)

/* Both copy the bytes. */
void ptc_case_add_section(struct ptc_case *test, const struct ptref_section *section);
void ptc_case_add_earlier(struct ptc_case *test, const uint8_t *trace, size_t size);

static inline size_t ptc_earlier_count(const struct ptc_case *test)
{
    return test->earlier ? test->earlier->len : 0;
}

/* Of a recording, that of all its buffers. */
size_t ptc_trace_size(const struct ptc_case *test);

/* The case's code, for ptref_decode. It borrows the bytes. */
struct ptref_image *ptc_case_image(const struct ptc_case *test);

GArray *ptc_records_new(void);

static inline const struct ptref_record *ptc_record_at(const GArray *records, size_t index)
{
    const struct ptref_record *record = &g_array_index(records, struct ptref_record, index);
    /* Records are read in order, and lie too far apart for the processor to notice. */
    __builtin_prefetch((const void *)((uintptr_t)record + 16 * sizeof *record));
    return record;
}

/* The case's `packets` or `flow`. */
const GArray *ptc_case_expected(const struct ptc_case *test, enum ptc_view view);

/* The views to ask this decoder for; none if the case is unsupported. */
uint64_t ptc_case_views(const struct ptc_case *test, const struct ptc_capabilities *capabilities);

/* The request for one view, with a budget well above any right answer. It borrows from the case. */
struct ptc_input ptc_case_input(const struct ptc_case *test, enum ptc_view view);

/* Enough for an answer that neither strays nor turns in a loop. To exceed it proves nothing. */
uint64_t ptc_case_small_budget(const struct ptc_case *test, enum ptc_view view);

#endif
