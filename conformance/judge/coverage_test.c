/* The views targets and coverage, with decoders that give a list of edges and hash it in each of
 * the ways that fuzzers do. */
#include "conformance/judge/route.h"
#include "fuzz/generator/generator.h"
#include "testing/check_main.h"
#include "testing/judge_rows.h"

#include <stdio.h>

/* The weak ones chain bare addresses, so that edges close to one another share cells. */
enum style {
    WRAPS,
    SATURATES,
    SETS_A_BIT,
    CHAINS,
    CHAINS_BITS,
    TARGETS_ONLY,
    WEAK,
    WEAK_BITS,
    STYLES
};

enum { MAP_SIZE = 1 << 16 };

#define BRANCHES (PTC_BIT(PTC_EDGE_START) - 1)

struct hasher {
    struct ptc_decoder decoder;
    enum style style;
    GArray *edges; /* struct ptc_path_edge: what it makes of any trace */
    bool errs;
    unsigned cells_requests;
};

static uint64_t mix(uint64_t value)
{
    value *= UINT64_C(0x9e3779b97f4a7c15);
    return (value ^ value >> 29) * UINT64_C(0xbf58476d1ce4e5b9) >> 48;
}

static bool has_bits(enum style style)
{
    return style == SETS_A_BIT || style == CHAINS_BITS || style == TARGETS_ONLY ||
           style == WEAK_BITS;
}

static void answer_with_map(enum style style, const struct ptc_path *path,
                            struct ptc_answer *answer)
{
    static uint8_t map[MAP_SIZE];
    g_autoptr(GArray) touched = g_array_new(false, false, sizeof(uint64_t));
    uint64_t previous = 0;
    for (const struct ptc_path_edge *edge = path->edges; edge < path->edges + path->count; edge++) {
        uint64_t from = style == TARGETS_ONLY ? 0 : style >= CHAINS ? previous : mix(edge->ip);
        uint64_t to = style >= WEAK ? edge->to % MAP_SIZE : mix(edge->to), index = from >> 1 ^ to;
        bool is_full = style == SATURATES ? map[index] == 255 : has_bits(style);
        map[index] += !map[index] || !is_full;
        g_array_append_val(touched, index);
        previous = to;
    }
    for (size_t i = 0; i < touched->len; i++) {
        uint64_t index = g_array_index(touched, uint64_t, i);
        if (map[index])
            ptc_answer_add(answer, &PTREF_RECORD(PTREF_CELL, {PTREF_KEY_INDEX, index},
                                                 {PTREF_KEY_HITS, map[index]}));
        map[index] = 0;
    }
}

static void ask(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer)
{
    struct hasher *self = (struct hasher *)decoder;
    struct ptc_path own = {(struct ptc_path_edge *)self->edges->data, self->edges->len};
    ptc_answer_reset(answer);
    self->cells_requests += input->path != NULL;
    if (input->view == PTC_VIEW_COVERAGE)
        answer_with_map(self->style, input->path ? input->path : &own, answer);
    for (size_t i = 0; input->view != PTC_VIEW_COVERAGE && i < own.count; i++)
        ptc_answer_add(answer, input->view == PTC_VIEW_TARGETS
                                   ? &PTREF_RECORD(PTREF_TARGET, {PTREF_KEY_IP, own.edges[i].to})
                                   : &PTREF_RECORD(PTREF_EDGE, {PTREF_KEY_IP, own.edges[i].ip},
                                                   {PTREF_KEY_TO, own.edges[i].to}));
    if (self->errs && !input->path)
        ptc_answer_add(answer, &(struct ptref_record){.kind = PTREF_ERROR});
}

static struct hasher hasher(enum style style, uint64_t kinds)
{
    return (struct hasher){
        {.ask = ask, .capabilities = {PTC_EDGE_VIEWS, UINT64_MAX, .edges = kinds}},
        style,
        .edges = g_array_sized_new(false, false, sizeof(struct ptc_path_edge), 1)};
}

static char line_at_fault[PTREF_RECORD_TEXT_SIZE];

static struct ptc_verdict try(struct hasher *self, const struct ptc_case *test, enum ptc_view view)
{
    struct ptc_answer answer;
    ptc_answer_init(&answer);
    ptc_ask(&self->decoder, test, view, &answer);
    struct ptc_verdict verdict = ptc_judge(test, view, &self->decoder.capabilities, &answer);
    if (verdict.failure && verdict.actual_at < answer.records->len)
        ptref_format_record(ptc_record_at(answer.records, verdict.actual_at), line_at_fault);
    ptc_answer_clear(&answer);
    return verdict;
}

/* The code is that of judge_rows.c, where the `jz` at 0x12 leads to 0x14 or 0x19. */
#define JZ "insn ip=0x12 size=2 class=conditional;"
#define JMP(ip) "insn ip=0x" #ip " size=2 class=indirect-jump;"
#define NOP(ip) "insn ip=0x" #ip " size=1 class=other"
#define PATH JMP(30) JZ JMP(19) JMP(40) NOP(50)

static const struct {
    const char *flow, *given;
    enum ptc_failure failure;
    size_t at;
    const char *line;
} rows[] = {
    {PATH, "30>12; 12>19; 19>40; 40>50", PTC_PASSED, 0, ""},
    {PATH, "30>12; 12>19; 19>40", PTC_MISSING, 3, "ip=0x40 to=0x50"},
    {PATH, "30>12; 12>14", PTC_WRONG, 1, "to=0x14"},
    {PATH, "30>12; 12>19; error", PTC_FALSE_ERROR, 2, "error"},
    {PATH, "30>12; 12>19; 19>40; 40>50; error", PTC_FALSE_ERROR, 5, "error"},
    {PATH "; error", "30>12; 12>19; 19>40; 40>50", PTC_MISSING, 5, ""},
    {PATH "; error; gap", "30>12; 12>19; 19>40; 40>50; 1>2; error", PTC_PASSED, 0, ""},
    {JMP(30) "disabled ip=0x12", "30>12", PTC_PASSED, 0, ""},
    {JMP(30) "disabled ip=0x12", "30>12; 12>19", PTC_EXTRA, 1, "to=0x19"},
    {JMP(30) JMP(40) "disabled to=0x70", "30>40; 40>70", PTC_PASSED, 0, ""},
    {JMP(30) JMP(40) "disabled", "30>40; 40>0", PTC_PASSED, 0, ""},
};

START_TEST(a_wrong_map_is_reported_as_its_first_wrong_edge)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(PtcCase) test = case_of(PTC_VIEW_COVERAGE, rows[i].flow);
        g_autoptr(GArray) given = ptc_records_new();
        struct hasher self = hasher(_i, BRANCHES & ~PTC_BIT(PTC_EDGE_ASYNC));
        parse_into(given, rows[i].given, "edge");
        for (size_t at = 0; at < given->len; at++) {
            const struct ptref_record *record = ptc_record_at(given, at);
            struct ptc_path_edge edge = {ptref_get(record, PTREF_KEY_IP),
                                         .to = ptref_get(record, PTREF_KEY_TO)};
            self.errs |= record->kind == PTREF_ERROR;
            g_array_append_vals(self.edges, &edge, record->kind == PTREF_EDGE);
        }
        struct ptc_verdict verdict = try(&self, test, PTC_VIEW_COVERAGE);
        ck_assert_msg(verdict.failure == rows[i].failure && verdict.expected_at == rows[i].at &&
                          strstr(line_at_fault, rows[i].line),
                      "row %zu: %s at %zu: %s", i, ptc_failure_name(verdict.failure),
                      verdict.expected_at, line_at_fault);
        g_array_unref(self.edges);
    }
}
END_TEST

/* Gives the decoder one of the lists of edges that the case allows. Its place in the flow goes
 * into the `size` of each edge, which no hash here reads. */
static void choose_right_edges(struct hasher *self, const struct ptc_case *test, GRand *random)
{
    struct ptc_pattern pattern =
        ptc_pattern_of(test, PTC_VIEW_EDGES, self->decoder.capabilities.edges);
    struct ptc_guesser guesser = {.test = test};
    g_autoptr(GArray) forms = g_array_new(false, false, sizeof(struct ptc_path_edge));
    g_array_set_size(self->edges, 0);
    self->errs = false;
    for (size_t i = 0; i < pattern.pieces->len; i++) {
        struct ptc_piece piece = g_array_index(pattern.pieces, struct ptc_piece, i);
        size_t turns = piece.kind == PTC_PIECE_LOOP ? g_rand_int_range(random, 0, 600) : 1;
        self->errs |= piece.kind == PTC_PIECE_ERROR;
        for (size_t n = 0; n < turns * piece.count; n++) {
            const struct ptc_step *step = &pattern.steps[piece.first + n % piece.count];
            struct ptc_path_edge edge = {step->ip, .to = step->to};
            if (piece.kind != PTC_PIECE_EXACT && g_rand_boolean(random))
                continue;
            if (step->any_target) {
                ptc_guess_targets(&guesser, step, g_array_set_size(forms, 0));
                edge = g_array_index(forms, struct ptc_path_edge, g_rand_int(random) % forms->len);
            }
            edge.size = step->record;
            g_array_append_val(self->edges, edge);
        }
    }
    ptc_guesser_clear(&guesser);
    ptc_pattern_clear(&pattern);
}

static struct ptc_case *generated(uint64_t seed)
{
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    struct ptc_case *test = ptc_generate(choices->data, choices->len,
                                         &(struct ptc_generator_options){.without_packets = true});
    g_clear_pointer(&test->earlier, g_ptr_array_unref);
    return test;
}

/* COVERAGE_SEEDS in the environment makes a longer run. */
static uint64_t seed_count(void)
{
    const char *count = g_getenv("COVERAGE_SEEDS");
    return count ? g_ascii_strtoull(count, NULL, 10) : 150;
}

static uint64_t some_kinds(GRand *random)
{
    return g_rand_int_range(random, 0, 1 << PTC_EDGE_COUNT) | PTC_BIT(PTC_EDGE_TAKEN) |
           PTC_BIT(PTC_EDGE_INDIRECT);
}

START_TEST(no_freedom_of_a_correct_decoder_fails)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    for (uint64_t seed = 0; seed < seed_count(); seed++) {
        g_autoptr(PtcCase) test = generated(seed * STYLES + _i);
        struct hasher self = hasher(_i, some_kinds(random));
        choose_right_edges(&self, test, random);
        enum ptc_failure as_edges = try(&self, test, PTC_VIEW_EDGES).failure;
        ck_assert_msg(self.errs || !as_edges, "seed %zu, edges", (size_t)seed);
        ck_assert_msg(self.errs || !try(&self, test, PTC_VIEW_TARGETS).failure, "seed %zu, targets",
                      (size_t)seed);
        ck_assert_msg(!try(&self, test, PTC_VIEW_COVERAGE).failure, "seed %zu: %s", (size_t)seed,
                      line_at_fault);
        g_array_unref(self.edges);
    }
}
END_TEST

START_TEST(one_wrong_edge_is_found_where_it_is)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    unsigned by_edges = 0, by_map = 0, placed = 0;
    for (uint64_t seed = 0; seed < seed_count(); seed++) {
        g_autoptr(PtcCase) test = generated(seed * STYLES + _i);
        struct hasher self = hasher(_i, BRANCHES);
        choose_right_edges(&self, test, random);
        if (self.edges->len && !self.errs) {
            size_t at = g_rand_int(random) % self.edges->len;
            size_t record = g_array_index(self.edges, struct ptc_path_edge, at).size;
            if (seed % 2)
                g_array_remove_index(self.edges, at);
            else
                g_array_index(self.edges, struct ptc_path_edge, at).to += 3;
            struct ptc_verdict verdict = try(&self, test, PTC_VIEW_COVERAGE);
            bool shows = try(&self, test, PTC_VIEW_EDGES).failure;
            by_edges += shows;
            by_map += shows && verdict.failure;
            placed += shows && verdict.failure && verdict.expected_at == record;
        }
        g_array_unref(self.edges);
    }
    printf("style %d: edges find %u, the map %u, and %u at their place\n", _i, by_edges, by_map,
           placed);
    ck_assert_uint_ge(by_edges, seed_count() / 2);
    /* A map of bits cannot show that one of two turns of a loop is lost. */
    ck_assert_uint_ge(by_map, by_edges * (has_bits(_i) ? 6 : 9) / 10);
    ck_assert_uint_ge(placed, by_map * 6 / 10);
}
END_TEST

START_TEST(a_right_map_costs_one_more_request)
{
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_COVERAGE, JMP(30) JMP(40) "disabled");
    struct hasher self = hasher(CHAINS, BRANCHES);
    g_array_append_val(self.edges, ((struct ptc_path_edge){0x30, .to = 0x40}));
    ck_assert(!try(&self, test, PTC_VIEW_COVERAGE).failure);
    self.cells_requests = 0;
    ck_assert(!try(&self, test, PTC_VIEW_COVERAGE).failure);
    ck_assert_uint_eq(self.cells_requests, 1);
    g_array_unref(self.edges);
}
END_TEST

START_TEST(a_pass_counts_only_if_the_map_must_hold_something)
{
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_COVERAGE, JMP(30) NOP(40));
    struct ptc_capabilities claimed = everything;
    claimed.counted_edges = PTC_BIT(PTC_EDGE_INDIRECT);
    ck_assert(ptc_pass_counts(test, PTC_VIEW_COVERAGE, &claimed, NULL));
    claimed.counted_edges = PTC_BIT(PTC_EDGE_TAKEN);
    ck_assert(!ptc_pass_counts(test, PTC_VIEW_COVERAGE, &claimed, NULL));
    ck_assert(ptc_pass_counts(test, PTC_VIEW_TARGETS, &claimed, NULL));
}
END_TEST

START_TEST(a_start_at_the_first_psb_does_not_excuse_the_first_edge)
{
    g_autoptr(PtcCase) test = case_of(PTC_VIEW_COVERAGE, JMP(30) NOP(40));
    struct hasher self = hasher(CHAINS_BITS, BRANCHES | PTC_BIT(PTC_EDGE_START));
    ck_assert_int_eq(try(&self, test, PTC_VIEW_COVERAGE).failure, PTC_MISSING);
    g_array_append_val(self.edges, ((struct ptc_path_edge){0, .to = 0x30}));
    ck_assert_int_eq(try(&self, test, PTC_VIEW_COVERAGE).failure, PTC_MISSING);
    g_array_append_val(self.edges, ((struct ptc_path_edge){0x30, .to = 0x40}));
    ck_assert(!try(&self, test, PTC_VIEW_COVERAGE).failure);
    g_array_remove_index(self.edges, 0);
    ck_assert(!try(&self, test, PTC_VIEW_COVERAGE).failure);
    g_array_unref(self.edges);
}
END_TEST

START_TEST(the_start_of_tracing_is_required_only_if_declared)
{
#define TARGET(ip) "target ip=0x" #ip ";"
    struct ptc_capabilities claimed = everything;
    check_rows(PTC_VIEW_TARGETS, &claimed,
               (const struct row[]){
                   {"enabled ip=0x30;" JMP(30) NOP(40), TARGET(40), PTC_PASSED},
                   {"enabled ip=0x30;" JMP(30) NOP(40), TARGET(30) TARGET(40), PTC_PASSED},
                   {"enabled ip=0x30;" JMP(30) NOP(40), TARGET(40) TARGET(40), PTC_EXTRA},
                   {"enabled ip=0x30;" JMP(30) NOP(40), TARGET(41), PTC_WRONG},
                   {0},
               });
    claimed.edges |= PTC_BIT(PTC_EDGE_START);
    check_rows(PTC_VIEW_TARGETS, &claimed,
               (const struct row[]){
                   {"enabled ip=0x30;" JMP(30) NOP(40), TARGET(40), PTC_WRONG},
                   {"enabled ip=0x30;" JMP(30) NOP(40), TARGET(30) TARGET(40), PTC_PASSED},
                   {JMP(30) NOP(40), TARGET(40), PTC_PASSED},
                   {JMP(30) NOP(40), TARGET(30) TARGET(40), PTC_PASSED},
                   {"30; ovf; 50", TARGET(30) TARGET(50), PTC_PASSED},
                   {0},
               });
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_wrong_map_is_reported_as_its_first_wrong_edge, 0, WEAK);
    tcase_add_loop_test(tests, no_freedom_of_a_correct_decoder_fails, 0, STYLES);
    tcase_add_loop_test(tests, one_wrong_edge_is_found_where_it_is, 0, STYLES);
    tcase_add_test(tests, a_right_map_costs_one_more_request);
    tcase_add_test(tests, a_pass_counts_only_if_the_map_must_hold_something);
    tcase_add_test(tests, a_start_at_the_first_psb_does_not_excuse_the_first_edge);
    tcase_add_test(tests, the_start_of_tracing_is_required_only_if_declared);
}
