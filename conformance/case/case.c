#include "conformance/case/case.h"

#include "conformance/recording/recording.h"

const char *ptc_level_name(enum ptc_level level)
{
    static const char *const names[PTC_LEVEL_COUNT] = {"required", "recommended", "unspecified"};
    return names[level];
}

struct ptref_image *ptc_case_image(const struct ptc_case *test)
{
    struct ptref_image *image = ptref_image_new();
    if (!image)
        g_error("out of memory");
    for (size_t i = 0; i < test->sections->len; i++)
        ptref_image_add(image, &g_array_index(test->sections, struct ptref_section, i));
    return image;
}

GArray *ptc_records_new(void)
{
    return g_array_new(false, false, sizeof(struct ptref_record));
}

static void free_section_bytes(void *section)
{
    g_free((void *)((struct ptref_section *)section)->bytes);
}

struct ptc_case *ptc_case_new(void)
{
    struct ptc_case *test = g_new0(struct ptc_case, 1);
    test->trace = g_byte_array_new();
    test->sections = g_array_new(false, false, sizeof(struct ptref_section));
    g_array_set_clear_func(test->sections, free_section_bytes);
    return test;
}

void ptc_case_add_section(struct ptc_case *test, const struct ptref_section *section)
{
    struct ptref_section copy = *section;
    copy.bytes = g_memdup2(section->bytes, section->size);
    g_array_append_val(test->sections, copy);
}

void ptc_case_add_earlier(struct ptc_case *test, const uint8_t *trace, size_t size)
{
    if (!test->earlier)
        test->earlier = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    g_ptr_array_add(test->earlier, g_byte_array_append(g_byte_array_sized_new(1), trace, size));
}

static GArray *copy_records(const GArray *records)
{
    return records ? g_array_append_vals(ptc_records_new(), records->data, records->len) : NULL;
}

struct ptc_case *ptc_case_copy(const struct ptc_case *original)
{
    struct ptc_case *copy = ptc_case_new();
    copy->level = original->level;
    copy->needs = original->needs;
    copy->rule = original->rule;
    copy->config = original->config;
    copy->errata = original->errata;
    g_byte_array_append(copy->trace, original->trace->data, original->trace->len);
    for (size_t i = 0; i < original->sections->len; i++)
        ptc_case_add_section(copy, &g_array_index(original->sections, struct ptref_section, i));
    for (size_t i = 0; i < ptc_earlier_count(original); i++) {
        const GByteArray *trace = original->earlier->pdata[i];
        ptc_case_add_earlier(copy, trace->data, trace->len);
    }
    copy->packets = copy_records(original->packets);
    copy->flow = copy_records(original->flow);
    copy->recording = ptc_recording_ref(original->recording);
    return copy;
}

size_t ptc_trace_size(const struct ptc_case *test)
{
    size_t size = test->trace->len;
    for (guint i = 0; test->recording && i < test->recording->records->len; i++) {
        const struct ptref_perf_record *record = ptc_recording_at(test->recording, i);
        size += ptc_holds_trace(record) ? record->count : 0;
    }
    return size;
}

void ptc_case_free(struct ptc_case *test)
{
    if (!test)
        return;
    g_byte_array_unref(test->trace);
    g_clear_pointer(&test->earlier, g_ptr_array_unref);
    g_array_unref(test->sections);
    g_clear_pointer(&test->packets, g_array_unref);
    g_clear_pointer(&test->flow, g_array_unref);
    ptc_recording_unref(test->recording);
    g_free(test);
}

const GArray *ptc_case_expected(const struct ptc_case *test, enum ptc_view view)
{
    return view == PTC_VIEW_PACKETS ? test->packets : test->flow;
}

/* What an expectation holds, as far as views and budgets depend on it. */
struct census {
    uint64_t kinds; /* PTC_BIT(enum ptref_kind) */
    size_t records, loop_records, loop_branches;
    bool requires_error;
};

static struct census take_census(const GArray *expected)
{
    struct census census = {.records = expected ? expected->len : 0};
    for (size_t i = 0; i < census.records; i++) {
        const struct ptref_record *record = ptc_record_at(expected, i);
        census.kinds |= PTC_BIT(record->kind);
        census.loop_records += record->kind == PTREF_LOOP;
        census.loop_branches +=
            record->kind == PTREF_LOOP && ptref_get(record, PTREF_KEY_CLASS) >= PTREF_CLASS_JUMP;
        if (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL))
            census.requires_error = true;
    }
    return census;
}

uint64_t ptc_case_views(const struct ptc_case *test, const struct ptc_capabilities *capabilities)
{
    if (test->needs & ~capabilities->features)
        return 0;
    bool reports_errors = capabilities->features & PTC_BIT(PTC_ERRORS);
    bool in_range = test->config.filter.count || capabilities->features & PTC_BIT(PTC_UNFILTERED);

    uint64_t views = 0;
    struct census flow = take_census(test->flow);
    if (test->recording)
        return reports_errors || !flow.requires_error
                   ? capabilities->views & PTC_BIT(PTC_VIEW_THREADS)
                   : 0;
    if (test->flow && in_range && (reports_errors || !flow.requires_error))
        views = capabilities->views & ~(PTC_BIT(PTC_VIEW_PACKETS) | PTC_BIT(PTC_VIEW_THREADS));
    /* With no clock to judge, the time view would only repeat another. */
    if (!(flow.kinds & (PTC_BIT(PTREF_TIME) | PTC_BIT(PTREF_CYC))) &&
        views != PTC_BIT(PTC_VIEW_TIME))
        views &= ~PTC_BIT(PTC_VIEW_TIME);
    if (test->packets && (reports_errors || !take_census(test->packets).requires_error))
        views |= capabilities->views & PTC_BIT(PTC_VIEW_PACKETS);
    return views;
}

enum {
    SPARE_RECORDS = 256,
    RECORDS_PER_EXPECTED = 3,
    RECORDS_PER_BYTE = 2,
    /* perf gives up on a loop after 100,000 branches (LOOP-4). */
    LOOP_BRANCHES = 200000,
    FEWEST_RECORDS_A_BRANCH = 3,
    MOST_RECORDS_A_BRANCH = 128,
    LONGEST_STRAY_WALK = 1 << 20,
};

uint64_t ptc_case_small_budget(const struct ptc_case *test, enum ptc_view view)
{
    const GArray *expected = ptc_case_expected(test, view);
    return SPARE_RECORDS + RECORDS_PER_EXPECTED * (uint64_t)(expected ? expected->len : 0) +
           RECORDS_PER_BYTE * (uint64_t)test->trace->len;
}

/* A decoder that has lost its way may walk all the code for each bit of trace. */
static uint64_t stray_walk(const struct ptc_case *test)
{
    uint64_t code = 0;
    for (size_t i = 0; i < test->sections->len; i++)
        code += g_array_index(test->sections, struct ptref_section, i).size;
    return MIN(MIN(code, LONGEST_STRAY_WALK) * 8 * test->trace->len, LONGEST_STRAY_WALK);
}

static uint64_t budget(const struct ptc_case *test, enum ptc_view view)
{
    const uint64_t open_ended = PTC_BIT(PTREF_LOOP) | PTC_BIT(PTREF_GAP) | PTC_BIT(PTREF_ERROR);
    uint64_t finite = 16 * ptc_case_small_budget(test, view);
    if (view == PTC_VIEW_PACKETS)
        return finite;
    struct census flow = take_census(test->flow);
    if (test->level == PTC_REQUIRED && flow.records && !(flow.kinds & open_ended))
        return finite;
    uint64_t stride = flow.loop_records / MAX(flow.loop_branches, 1);
    return finite + stray_walk(test) +
           LOOP_BRANCHES * CLAMP(stride, FEWEST_RECORDS_A_BRANCH, MOST_RECORDS_A_BRANCH);
}

struct ptc_input ptc_case_input(const struct ptc_case *test, enum ptc_view view)
{
    static const uint8_t no_bytes[1]; /* an empty GByteArray has no data */
    return (struct ptc_input){
        .view = view,
        .trace = test->trace->len ? test->trace->data : no_bytes,
        .trace_size = test->trace->len,
        .sections = (const struct ptref_section *)test->sections->data,
        .section_count = test->sections->len,
        .config = test->config,
        .budget = budget(test, view),
        .errata = test->errata,
    };
}
