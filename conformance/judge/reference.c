#include "judge/reference.h"

#include <ptref/ptref.h>

struct listener {
    GArray *records;
    uint64_t causes;
    size_t base;         /* where in the trace this decoding started */
    size_t error_offset; /* SIZE_MAX until there is an error */
};

static void add(struct listener *self, struct ptref_record record)
{
    record.note = NULL;
    g_array_append_val(self->records, record);
}

static void add_error(struct listener *self, bool optional)
{
    add(self, optional ? PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OPTIONAL, 1})
                       : (struct ptref_record){.kind = PTREF_ERROR});
}

static bool expect_packet(void *context, const struct ptref_record *record)
{
    struct listener *self = context;
    if (record->kind != PTREF_ERROR) {
        add(self, *record);
        return true;
    }
    enum ptref_cause cause = ptref_get(record, PTREF_KEY_CAUSE);
    self->causes |= PTC_BIT(cause);
    add_error(self, cause != PTREF_CAUSE_BAD_PACKET);
    return false;
}

static bool expect_run(void *context, const struct ptref_state *state,
                       const struct ptref_insn *insns, size_t count)
{
    struct listener *self = context;
    for (const struct ptref_insn *insn = insns; insn < insns + count; insn++)
        add(self, PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, insn->ip}, {PTREF_KEY_SIZE, insn->size},
                               {PTREF_KEY_CLASS, insn->class_}, {PTREF_KEY_BITS, state->bits}));
    return true;
}

static void demote_unproven(struct listener *self, uint64_t count)
{
    for (size_t i = self->records->len; count && i--;) {
        struct ptref_record *record = &g_array_index(self->records, struct ptref_record, i);
        if (record->kind == PTREF_INSN) {
            record->kind = PTREF_MAYBE;
            count--;
        }
    }
}

/* The tail may end at a branch whose deferred TIP was lost. */
static void close_tail(struct listener *self)
{
    const struct ptref_record *last =
        self->records->len ? ptc_record_at(self->records, self->records->len - 1) : NULL;
    if (last && last->kind == PTREF_MAYBE &&
        ptref_get(last, PTREF_KEY_CLASS) >= PTREF_CLASS_INDIRECT_JUMP)
        add_error(self, true);
}

static void expect_error(struct listener *self, const struct ptref_record *error)
{
    enum ptref_cause cause = ptref_get(error, PTREF_KEY_CAUSE);
    self->causes |= PTC_BIT(cause);
    self->error_offset = self->base + ptref_get(error, PTREF_KEY_OFFSET);
    if (cause == PTREF_CAUSE_MISSING_CODE) {
        add(self, PTREF_RECORD(PTREF_MAYBE, {PTREF_KEY_IP, ptref_get(error, PTREF_KEY_IP)}));
        add_error(self, false);
    } else if (cause == PTREF_CAUSE_BAD_PACKET) {
        add_error(self, false);
    }
    add(self, (struct ptref_record){.kind = PTREF_GAP});
}

static bool expect_record(void *context, struct ptref_state *state,
                          const struct ptref_record *record)
{
    struct listener *self = context;
    if (record->kind == PTREF_ERROR && !ptref_get(record, PTREF_KEY_OPTIONAL)) {
        demote_unproven(self, state->listed - state->proven);
        expect_error(self, record);
        return false;
    }
    if (record->kind == PTREF_OVF)
        close_tail(self);
    if (record->kind != PTREF_ERRATUM)
        add(self, *record);
    return true;
}

static bool ends_inside_packet(const struct ptc_case *test, size_t from)
{
    struct ptref_layout_memo memo = {0};
    struct ptref_reader reader =
        ptref_reader(test->trace->data, test->trace->len, &test->config, &memo);
    reader.offset = ptref_find_psb(reader.trace, reader.size, from);
    struct ptref_packet packet;
    enum ptref_read read;
    while ((read = ptref_read_packet(&reader, &packet)) == PTREF_READ_PACKET)
        ;
    return read == PTREF_READ_CUT;
}

static void expect_flow(const struct ptc_case *test, struct listener *self)
{
    const uint8_t *trace = ptc_case_input(test, PTC_VIEW_PACKETS).trace;
    size_t size = test->trace->len;
    struct ptref_image *image = ptref_image_new();
    for (size_t i = 0; i < test->sections->len; i++)
        ptref_image_add(image, &g_array_index(test->sections, struct ptref_section, i));

    struct ptref_sink sink = {self, expect_run, expect_record};
    do {
        self->error_offset = SIZE_MAX;
        ptref_decode(trace + self->base, size - self->base, image, &test->config, PTREF_WITH_TAIL,
                     &sink);
        if (self->error_offset == SIZE_MAX) {
            close_tail(self);
            if (ends_inside_packet(test, self->base))
                add_error(self, true);
            break;
        }
        /* A decoder may have read past the very next PSB. */
        size_t next = ptref_find_psb(trace, size, MIN(self->error_offset + 1, size));
        self->base = ptref_find_psb(trace, size, MIN(next + PTREF_PSB_SIZE, size));
    } while (self->base < size);
    ptref_image_free(image);
}

uint64_t ptc_expect_as_reference(struct ptc_case *test, enum ptc_view view)
{
    struct listener listener = {.records = ptc_records_new()};
    g_clear_pointer(&test->packets, g_array_unref);
    g_clear_pointer(&test->flow, g_array_unref);
    if (view == PTC_VIEW_PACKETS) {
        ptref_dump(test->trace->data, test->trace->len, &test->config, true, expect_packet,
                   &listener);
        test->packets = listener.records;
    } else {
        expect_flow(test, &listener);
        test->flow = listener.records;
    }
    return listener.causes;
}
