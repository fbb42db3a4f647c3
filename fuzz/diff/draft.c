#include "fuzz/diff/draft.h"

#include "conformance/expect/reference.h"
#include "conformance/rules/level.h"
#include "conformance/vectors/defines.h"
#include "fuzz/diff/windows.h"
#include "fuzz/reduce/shrink.h"
#include "ref/check/check.h"

#include <errno.h>
#include <ptref/ptref.h>

/* What stays after the error: flow packets, and bytes of code at each of their addresses. */
enum { PACKETS_AFTER = 3, CODE_AFTER = 2 * PTREF_MAX_INSN_SIZE };

static bool skip_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    (void)context, (void)state, (void)insns, (void)count;
    return true;
}

static bool stop_at_error(void *error, struct ptref_state *state, const struct ptref_record *record)
{
    (void)state;
    if (record->kind != PTREF_ERROR ||
        !ptref_may_be_new_erratum(ptref_get(record, PTREF_KEY_CAUSE)))
        return true;
    *(struct ptref_record *)error = *record;
    ((struct ptref_record *)error)->note = NULL;
    return false;
}

static struct ptref_record first_error(const struct ptc_case *test)
{
    struct ptref_record error = {0};
    struct ptref_image *image = ptc_case_image(test);
    ptref_decode(test->trace->data, test->trace->len, image, &test->config, 0,
                 &(struct ptref_sink){&error, skip_run, stop_at_error});
    ptref_image_free(image);
    return error;
}

static bool is_same_error(const struct ptref_record *a, const struct ptref_record *b)
{
    const enum ptref_key keys[] = {PTREF_KEY_CAUSE, PTREF_KEY_RULE, PTREF_KEY_IP};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (ptref_get(a, keys[i]) != ptref_get(b, keys[i]))
            return false;
    return a->kind == b->kind;
}

struct cutting {
    struct ptref_record error;
    struct ptc_case *best;
    int64_t deadline;
    size_t flow_bytes; /* of the sequel, which must stay */
    GArray *wanted;    /* records whose `ip` must keep its code */
    size_t wanted_code;
};

/* The packet that the error is at, and the few flow packets after it. */
struct sequel {
    size_t start, end;
    size_t flow_packets, flow_bytes; /* bytes that are no packet count as one long one */
    GArray *wanted;                  /* may be NULL */
};

static void want_code(GArray *wanted, const struct ptref_record *record)
{
    const uint64_t *ip = wanted ? ptref_find(record, PTREF_KEY_IP) : NULL;
    for (size_t ahead = 0; ip && ahead < CODE_AFTER; ahead += PTREF_MAX_INSN_SIZE)
        g_array_append_vals(wanted, &PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, *ip + ahead}), 1);
}

static bool extend_sequel(void *context, const struct ptref_record *packet)
{
    struct sequel *self = context;
    size_t offset = ptref_get(packet, PTREF_KEY_OFFSET);
    bool is_bad = packet->kind == PTREF_ERROR;
    bool is_flow = packet->kind >= PTREF_TNT && packet->kind <= PTREF_FUP;
    if (offset < self->start || (offset > self->start && !is_flow && !is_bad))
        return true;
    size_t size = is_bad ? PTREF_MAX_PACKET_SIZE : ptref_get(packet, PTREF_KEY_SIZE);
    self->end = offset + size;
    self->flow_bytes += size;
    want_code(self->wanted, packet);
    return !is_bad && ++self->flow_packets <= PACKETS_AFTER;
}

static struct sequel sequel_of(const struct ptc_case *test, const struct ptref_record *error,
                               GArray *wanted)
{
    size_t size = test->trace->len;
    struct sequel self = {ptref_get(error, PTREF_KEY_OFFSET), size, .wanted = wanted};
    want_code(wanted, error);
    ptref_dump(test->trace->data, size, &test->config, true, extend_sequel, &self);
    self.flow_bytes -= MAX(self.end, size) - size;
    self.end = MIN(self.end, size);
    return self;
}

static size_t wanted_code_in(const struct cutting *self, const struct ptc_case *test)
{
    size_t found = 0;
    for (size_t i = 0; i < self->wanted->len; i++)
        for (size_t s = 0; s < test->sections->len; s++) {
            struct ptref_section code = g_array_index(test->sections, struct ptref_section, s);
            uint64_t ip = ptref_get(ptc_record_at(self->wanted, i), PTREF_KEY_IP);
            found += ip - code.address < code.size;
        }
    return found;
}

static bool take_window(void *context, struct ptc_window window)
{
    struct cutting *self = context;
    struct ptref_record error = first_error(window.test);
    if (is_same_error(&error, &self->error) &&
        window.offset + window.test->trace->len > ptref_get(&self->error, PTREF_KEY_OFFSET))
        self->best = window.test;
    else
        ptc_case_free(window.test);
    return !self->best;
}

static bool keep_if_it_shows(void *context, struct ptc_case *candidate)
{
    struct cutting *self = context;
    struct ptref_record error = first_error(candidate);
    bool shows = is_same_error(&error, &self->error) &&
                 sequel_of(candidate, &error, NULL).flow_bytes >= self->flow_bytes &&
                 wanted_code_in(self, candidate) == self->wanted_code;
    ptc_case_free(shows ? self->best : candidate);
    if (shows)
        self->best = candidate;
    return shows;
}

static bool has_time(void *context)
{
    return g_get_monotonic_time() < ((const struct cutting *)context)->deadline;
}

static void cut_down(struct cutting *self)
{
    struct ptc_case *window = self->best;
    g_autoptr(GArray) wanted = self->wanted = ptc_records_new();
    struct ptref_record error = first_error(window);
    struct sequel sequel = sequel_of(window, &error, wanted);
    g_byte_array_set_size(window->trace, sequel.end);
    self->flow_bytes = sequel.flow_bytes;
    self->wanted_code = wanted_code_in(self, window);
    self->best = NULL;
    ptc_shrink(window, &(struct ptc_shrinker){PTC_VIEW_INSTRUCTIONS, self, keep_if_it_shows,
                                              has_time, &wanted});
    ptc_case_free(window);
}

struct ptc_draft ptc_cut_draft(struct ptref_input *input, double seconds)
{
    for (size_t i = 0; i < input->traces->len; i++) {
        struct ptref_trace *trace = input->traces->pdata[i];
        struct cutting self = {0};
        ptref_input_decode(input, trace, 0,
                           &(struct ptref_sink){&self.error, skip_run, stop_at_error});
        if (self.error.kind)
            ptc_each_window(input, trace, take_window, &self);
        self.deadline = g_get_monotonic_time() + (int64_t)(seconds * G_USEC_PER_SEC);
        if (self.best)
            cut_down(&self);
        if (self.best)
            return (struct ptc_draft){self.best, self.error, trace};
    }
    return (struct ptc_draft){0};
}

static void mark_what_to_replace(GArray *flow)
{
    for (size_t i = 0; i < flow->len; i++) {
        struct ptref_record *record = &g_array_index(flow, struct ptref_record, i);
        if (record->kind >= PTREF_ERROR) {
            record->note = "the reference gives up: from here on, write what really ran";
            return;
        }
    }
}

char *ptc_save_draft(struct ptc_draft *draft, const char *folder, char **problem)
{
    struct ptc_case *test = draft->test;
    unsigned erratum = 0;
    ptc_define_rule("ERR-NEW001", PTC_SOURCE_TO_FILL_IN, PTC_TEXT_TO_FILL_IN, &test->rule);
    ptc_define_erratum("new001", &erratum);
    test->needs = (test->needs & ~(PTC_BIT(PTC_ERRORS) | PTC_BIT(PTC_RECOVERY))) | PTC_BIT(erratum);
    ptc_drop_attributions(test);
    test->level = ptc_case_level(test);
    mark_what_to_replace(test->flow);

    const struct ptref_rule_info *broken =
        ptref_rule_info(ptref_get(&draft->error, PTREF_KEY_RULE));
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, test->trace->data, test->trace->len);
    g_autofree char *id = g_strdup_printf("draft/%.8s", digest);
    g_autofree char *path = g_strdup_printf("%s/draft-%.8s.yaml", folder, digest);
    g_autofree char *about =
        g_strdup_printf("Cut from a capture that breaks %s. %s", broken->id, broken->sentence);
    struct ptc_label label = {.id = id, .about = about, .origin = PTC_ORIGIN_REFERENCE};
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        *problem = g_strdup_printf("%s: %s", folder, g_strerror(errno));
        return NULL;
    }
    bool saved =
        g_file_test(path, G_FILE_TEST_EXISTS) || ptc_save_vector(path, &label, test, problem);
    return saved ? g_steal_pointer(&path) : NULL;
}
