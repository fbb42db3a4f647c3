/* An event's `sample_type` says which fields its samples have, and which of them end the event's
 * other records. <linux/perf_event.h> gives their order. */
#include "ref/load/perf/contents.h"

/* Newer than the oldest kernel headers that we build with. */
#define BRANCH_COUNTERS (1U << 19)

static const uint64_t leading_fields[] = {PERF_SAMPLE_IDENTIFIER, PERF_SAMPLE_IP,
                                          PERF_SAMPLE_TID,        PERF_SAMPLE_TIME,
                                          PERF_SAMPLE_ADDR,       PERF_SAMPLE_ID,
                                          PERF_SAMPLE_STREAM_ID,  PERF_SAMPLE_CPU,
                                          PERF_SAMPLE_PERIOD,     0};
static const uint64_t trailing_fields[] = {PERF_SAMPLE_TID,
                                           PERF_SAMPLE_TIME,
                                           PERF_SAMPLE_ID,
                                           PERF_SAMPLE_STREAM_ID,
                                           PERF_SAMPLE_CPU,
                                           PERF_SAMPLE_IDENTIFIER,
                                           0};

static const struct perf_origin unknown = {
    .pid = PERF_NOBODY, .tid = PERF_NOBODY, .cpu = PERF_NOBODY};

void ptref_perf_add_attr(struct perf_contents *contents, struct cursor attr, struct cursor ids)
{
    struct perf_event_attr *copy = g_new(struct perf_event_attr, 1);
    take_into(&attr, copy, sizeof *copy);
    g_ptr_array_add(contents->attrs, copy);
    while (ids.left >= sizeof(uint64_t)) {
        uint64_t id = take64(&ids);
        g_hash_table_insert(contents->attr_of_id, g_memdup2(&id, sizeof id), copy);
    }
}

static unsigned count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

static struct perf_origin read_fields(const struct perf_contents *contents, const uint64_t *fields,
                                      uint64_t present, struct cursor *from, uint64_t *id)
{
    struct perf_origin origin = unknown;
    origin.order = contents->records;
    for (; *fields; fields++) {
        if (!(present & *fields))
            continue;
        uint64_t word = take64(from);
        if (*fields == PERF_SAMPLE_TID) {
            origin.pid = (int32_t)word;
            origin.tid = (int32_t)(word >> 32);
        } else if (*fields == PERF_SAMPLE_TIME) {
            origin.time = word == UINT64_MAX ? 0 : word;
        } else if (*fields == PERF_SAMPLE_CPU) {
            origin.cpu = (int32_t)word;
        } else if (*fields & (PERF_SAMPLE_ID | PERF_SAMPLE_IDENTIFIER)) {
            *id = word;
        }
    }
    const struct perf_id *known = g_hash_table_lookup(contents->ids, id);
    if (known && (known->machine || origin.cpu == PERF_NOBODY))
        origin.cpu = known->cpu;
    origin.machine = known ? known->machine : PERF_HOST;
    return origin;
}

/* The records that perf makes up itself have id 0 and the layout of the first event. */
static const struct perf_event_attr *attr_of(const struct perf_contents *contents, uint64_t id)
{
    const struct perf_event_attr *attr = g_hash_table_lookup(contents->attr_of_id, &id);
    return attr ? attr : contents->attrs->pdata[0];
}

static struct perf_origin take_trailer(const struct perf_contents *contents,
                                       const struct perf_event_attr *attr, struct cursor *body,
                                       uint64_t *id)
{
    size_t size = 0;
    for (const uint64_t *field = trailing_fields; *field; field++)
        size += attr->sample_type & *field ? sizeof(uint64_t) : 0;
    if (!attr->sample_id_all || size > body->left)
        return unknown;
    struct cursor trailer = *body;
    *body = take(&trailer, body->left - size);
    return read_fields(contents, trailing_fields, attr->sample_type, &trailer, id);
}

/* perf sees to it that all events have their id in the same place, so any layout finds it. */
struct perf_origin ptref_perf_take_origin(const struct perf_contents *contents, struct cursor *body)
{
    if (contents->attrs->len == 0)
        return unknown;
    const struct perf_event_attr *first = contents->attrs->pdata[0];
    struct cursor probe = *body;
    uint64_t id = 0;
    if (first->sample_type & PERF_SAMPLE_IDENTIFIER) {
        take(&probe, probe.left - MIN(probe.left, sizeof id));
        id = take64(&probe);
    } else {
        take_trailer(contents, first, &probe, &id);
    }
    return take_trailer(contents, attr_of(contents, id), body, &id);
}

static void skip_counts(struct cursor *body, uint64_t format)
{
    uint64_t members = format & PERF_FORMAT_GROUP ? take64(body) : 1;
    skip_words(body, count_bits(format &
                                (PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING)));
    skip_words(body, members * (1 + count_bits(format & (PERF_FORMAT_ID | PERF_FORMAT_LOST))));
}

static void skip_branches(struct cursor *body, uint64_t type)
{
    uint64_t count = take64(body);
    skip_words(body, count_bits(type & PERF_SAMPLE_BRANCH_HW_INDEX));
    skip_words(body, count * (type & BRANCH_COUNTERS ? 4 : 3));
}

static struct cursor take_raw(struct cursor *body, const struct perf_event_attr *attr)
{
    uint64_t type = attr->sample_type;
    if (type & PERF_SAMPLE_READ)
        skip_counts(body, attr->read_format);
    if (type & PERF_SAMPLE_CALLCHAIN)
        skip_words(body, take64(body));
    return take(body, type & PERF_SAMPLE_RAW ? take32(body) : 0);
}

static void skip_to_aux(struct cursor *body, const struct perf_event_attr *attr)
{
    uint64_t type = attr->sample_type;
    if (type & PERF_SAMPLE_BRANCH_STACK)
        skip_branches(body, attr->branch_sample_type);
    if ((type & PERF_SAMPLE_REGS_USER) && take64(body))
        skip_words(body, count_bits(attr->sample_regs_user));
    if ((type & PERF_SAMPLE_STACK_USER) && take(body, take64(body)).left)
        skip_words(body, 1);
    skip_words(body, count_bits(type & (PERF_SAMPLE_WEIGHT_TYPE | PERF_SAMPLE_DATA_SRC |
                                        PERF_SAMPLE_TRANSACTION)));
    if ((type & PERF_SAMPLE_REGS_INTR) && take64(body))
        skip_words(body, count_bits(attr->sample_regs_intr));
    skip_words(body, count_bits(type & (PERF_SAMPLE_PHYS_ADDR | PERF_SAMPLE_CGROUP |
                                        PERF_SAMPLE_DATA_PAGE_SIZE | PERF_SAMPLE_CODE_PAGE_SIZE)));
}

struct perf_sample ptref_perf_parse_sample(const struct perf_contents *contents, struct cursor body)
{
    if (contents->attrs->len == 0)
        return (struct perf_sample){0};
    const struct perf_event_attr *attr = contents->attrs->pdata[0];
    struct cursor probe = body;
    uint64_t id = 0, type = attr->sample_type;
    read_fields(contents, leading_fields,
                type & PERF_SAMPLE_IDENTIFIER ? PERF_SAMPLE_IDENTIFIER : type, &probe, &id);
    attr = attr_of(contents, id);

    struct perf_sample sample = {.attr = attr};
    sample.origin = read_fields(contents, leading_fields, attr->sample_type, &body, &id);
    sample.raw = take_raw(&body, attr);
    if (attr->sample_type & PERF_SAMPLE_AUX) {
        skip_to_aux(&body, attr);
        sample.trace = take(&body, take64(&body));
        sample.trace.cut = body.cut;
    }
    return sample;
}
