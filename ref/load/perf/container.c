#include "ref/load/perf/contents.h"
#include "support/terminal.h"

#include <inttypes.h>
#include <zstd.h>

enum { HEADER_SIZE = sizeof(struct perf_event_header) };

/* Real recordings shrink far less than this. */
enum { MAX_EXPANSION = 1024 };

/* Compressed records are parts of one zstd stream, and a record inside may span two of them. */
struct inflater {
    ZSTD_DCtx *stream;
    uint8_t window[2 * (UINT16_MAX + 1)];
    size_t filled;
    uint64_t allowance;
    const char *problem;
};

static struct perf_event_header peek_header(struct cursor at)
{
    struct perf_event_header header;
    take_into(&at, &header, sizeof header);
    return header;
}

static bool is_header(struct perf_event_header header)
{
    return header.type > 0 && header.type < PERF_TOOL_LIMIT && header.size >= HEADER_SIZE;
}

static void read_inflated(struct perf_contents *contents, struct inflater *inflater)
{
    struct cursor rest = {inflater->window, inflater->filled, false};
    while (rest.left >= HEADER_SIZE) {
        struct perf_event_header header = peek_header(rest);
        if (!is_header(header))
            inflater->problem = "they hold bytes that are no record";
        if (inflater->problem || header.size > rest.left)
            break;
        take(&rest, HEADER_SIZE);
        ptref_perf_read_record(contents, header, take(&rest, header.size - HEADER_SIZE), false);
    }
    memmove(inflater->window, rest.at, rest.left);
    inflater->filled = rest.left;
}

static void inflate(struct perf_contents *contents, struct inflater *inflater, struct cursor body)
{
    ZSTD_inBuffer in = {body.at, body.left, 0};
    for (bool full = false; !inflater->problem && (full || in.pos < in.size);) {
        ZSTD_outBuffer out = {inflater->window, sizeof inflater->window, inflater->filled};
        size_t status = ZSTD_decompressStream(inflater->stream, &out, &in);
        size_t gained = out.pos - inflater->filled;
        if (ZSTD_isError(status)) {
            inflater->problem = ZSTD_getErrorName(status);
        } else if (gained > inflater->allowance) {
            inflater->problem = "they grow to over 1024 times the size of the file";
        } else {
            inflater->allowance -= gained;
            inflater->filled = out.pos;
            full = out.pos == out.size;
            read_inflated(contents, inflater);
        }
    }
}

static void read_auxtrace(struct perf_contents *contents, struct cursor body, struct cursor *data)
{
    struct perf_auxtrace record;
    take_into(&body, &record, sizeof record);
    struct cursor trace = take(data, record.size);
    struct perf_piece piece = {
        .origin = {.pid = PERF_NOBODY,
                   .tid = record.tid,
                   .cpu = record.cpu,
                   .order = contents->records},
        .position = record.position,
        .bytes = trace.at,
        .size = trace.left,
    };
    g_array_append_val(contents->pieces, piece);
    if (!contents->reference_tsc)
        contents->reference_tsc = record.reference;
}

/* After damage, two headers in a row or one of AUXTRACE are taken as the next record. */
static void find_record(struct cursor *data)
{
    for (; data->left > 0; take(data, 1)) {
        struct perf_event_header header = peek_header(*data);
        if (!is_header(header) || header.size % 8 || header.size > data->left)
            continue;
        struct cursor next = *data;
        take(&next, header.size);
        if (header.type == PERF_TOOL_AUXTRACE ? header.size == PERF_AUXTRACE_SIZE
                                              : is_header(peek_header(next)))
            return;
    }
}

/* Returns where to look for a record if the next one turns out to be none: this one's size may
 * have been wrong. */
static struct cursor read_one(struct perf_contents *contents, struct inflater *inflater,
                              struct cursor *data)
{
    struct perf_event_header header = peek_header(*data);
    take(data, HEADER_SIZE);
    struct cursor inside = *data, body = take(data, header.size - HEADER_SIZE);
    switch (header.type) {
    case PERF_TOOL_AUXTRACE:
        read_auxtrace(contents, body, data);
        return *data;
    case PERF_TOOL_TRACING_DATA:
        take(data, take32(&body));
        return *data;
    case PERF_TOOL_COMPRESSED:
        inflate(contents, inflater, body);
        break;
    case PERF_TOOL_COMPRESSED2: /* padded, so it states the size of its data */
        inflate(contents, inflater, take(&body, take64(&body)));
        break;
    default:
        if (!body.cut)
            ptref_perf_read_record(contents, header, body, true);
    }
    return inside;
}

void ptref_perf_read_records(struct perf_contents *contents, struct cursor file, struct cursor data)
{
    struct inflater *inflater = g_new0(struct inflater, 1);
    inflater->stream = ZSTD_createDCtx();
    inflater->allowance = (uint64_t)file.left * MAX_EXPANSION;
    bool cut = data.cut, damaged = false;
    for (struct cursor fallback = data; data.left >= HEADER_SIZE;) {
        struct perf_event_header header = peek_header(data);
        if (is_header(header) &&
            (header.type != PERF_TOOL_AUXTRACE || header.size == PERF_AUXTRACE_SIZE)) {
            fallback = read_one(contents, inflater, &data);
            continue;
        }
        if (!damaged)
            ptref_perf_warn(contents, "damaged: the bytes at offset 0x%tx are no record",
                            data.at - file.at);
        damaged = true;
        data = fallback;
        find_record(&data);
        fallback = data;
    }
    if (cut || data.cut || data.left > 0)
        ptref_perf_warn(contents, "cut short: its records break off at offset 0x%tx",
                        data.at + data.left - file.at);
    if (inflater->problem || inflater->filled)
        ptref_perf_warn(contents, "cannot read all its compressed records: %s",
                        inflater->problem ? inflater->problem : "the last one is incomplete");
    ZSTD_freeDCtx(inflater->stream);
    g_free(inflater);
}

static struct cursor span_of(struct cursor file, struct perf_span span)
{
    take(&file, span.offset);
    return take(&file, span.size);
}

static struct cursor take_span(struct cursor *table, struct cursor file)
{
    struct perf_span span;
    take_into(table, &span, sizeof span);
    struct cursor part = span_of(file, span);
    part.cut |= table->cut;
    return part;
}

static void read_attrs(struct perf_contents *contents, struct cursor file,
                       const struct perf_header *header)
{
    struct cursor table = span_of(file, header->attrs);
    bool whole = !table.cut && header->attr_size >= PERF_ATTR_SIZE_VER0 + sizeof(struct perf_span);
    size_t room = file.left; /* the lists of ids do not overlap */
    while (whole && table.left > 0) {
        struct cursor attr = take(&table, header->attr_size - sizeof(struct perf_span));
        struct cursor ids = take_span(&table, file);
        whole = !ids.cut && ids.left <= room;
        if (whole) {
            ptref_perf_add_attr(contents, attr, ids);
            room -= ids.left;
        }
    }
    if (!whole)
        ptref_perf_warn(contents, "its list of events is cut or damaged");
}

static void read_features(struct perf_contents *contents, struct cursor file,
                          const struct perf_header *header)
{
    struct cursor table = file;
    take(&table, header->data.offset);
    take(&table, header->data.size);
    for (unsigned feature = 0; feature < 8 * sizeof header->features; feature++) {
        if (!(header->features[feature / 64] >> feature % 64 & 1))
            continue;
        struct cursor body = take_span(&table, file);
        if (body.cut)
            ptref_perf_warn(contents, "the headers at its end are cut or damaged, so the CPU and "
                                      "the build ids may be unknown");
        ptref_perf_read_feature(contents, feature, body);
    }
}

bool ptref_perf_read_container(struct perf_contents *contents, struct cursor file, GError **error)
{
    struct perf_header header;
    struct cursor rest = file;
    take_into(&rest, &header, sizeof header);
    if (memcmp(header.magic, PERF_MAGIC, sizeof header.magic) != 0)
        return ptc_fail(error, "%s: a big-endian or version 1 perf.data file cannot hold Intel PT",
                        contents->path);
    if (header.size == PERF_PIPE_HEADER_SIZE && file.left >= PERF_PIPE_HEADER_SIZE) {
        rest = file;
        take(&rest, PERF_PIPE_HEADER_SIZE);
        ptref_perf_read_records(contents, file, rest);
        return true;
    }
    if (rest.cut)
        return ptc_fail(error, "%s: cut short inside the perf.data header", contents->path);
    if (header.size != sizeof header)
        ptref_perf_warn(contents, "damaged: its header claims a size of %" PRIu64, header.size);

    read_attrs(contents, file, &header);
    if (header.data.size == 0 && header.data.offset < file.left) {
        ptref_perf_warn(contents, "perf record did not finish it, so the CPU and the build ids are "
                                  "unknown");
        header.data.size = file.left - header.data.offset;
    } else {
        read_features(contents, file, &header);
    }
    ptref_perf_read_records(contents, file, span_of(file, header.data));
    return true;
}
