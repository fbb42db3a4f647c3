/* The cases that put a single packet in context (docs/vectors.md). */
#include "conformance/vectors/repeat.h"

/* Enough bytes that no decoder can take what comes before them for a cut packet. */
enum { FOLLOWING_PACKETS = PTREF_MAX_PACKET_SIZE / 2 };

static void clear_named_case(void *data)
{
    struct ptc_named_case *named = data;
    g_free(named->name);
    ptc_case_free(named->test);
}

static void expect(struct ptc_case *test, struct ptref_record record)
{
    bool after_error = test->packets->len &&
                       ptc_record_at(test->packets, test->packets->len - 1)->kind == PTREF_ERROR;
    ptref_set(&record, PTREF_KEY_OFFSET, test->trace->len + ptref_get(&record, PTREF_KEY_OFFSET));
    if (!after_error)
        g_array_append_val(test->packets, record);
}

static void append(struct ptc_case *test, struct ptref_record record)
{
    uint8_t bytes[PTREF_MAX_PACKET_SIZE];
    size_t size = ptref_encode_packet(&record, bytes);
    expect(test, record);
    g_byte_array_append(test->trace, bytes, size);
}

/* MTC is short, and may stand in any context. */
static void append_filler(struct ptc_case *test, unsigned count)
{
    for (unsigned i = 1; i <= count; i++)
        append(test, PTREF_RECORD(PTREF_MTC, {PTREF_KEY_CTC, i}));
}

/* Takes the name. Adds a case that so far has a PSB+ and the start of any block. */
static struct ptc_case *begin(GArray *cases, const struct ptc_vector *vector,
                              enum ptref_block block, char *name)
{
    struct ptc_named_case named = {name, ptc_case_copy(vector->test)};
    g_array_append_val(cases, named);
    struct ptc_case *test = named.test;
    g_byte_array_set_size(test->trace, 0);
    g_array_set_size(test->packets, 0);
    append(test, (struct ptref_record){.kind = PTREF_PSB});
    append(test, (struct ptref_record){.kind = PTREF_PSBEND});
    if (block) {
        test->needs |= PTC_BIT(PTC_BLOCKS);
        append(test, PTREF_RECORD(PTREF_BBP, {PTREF_KEY_SZ, block == PTREF_BLOCK_4},
                                  {PTREF_KEY_TYPE, 1}));
    }
    return test;
}

static void append_subject(struct ptc_case *test, const struct ptc_vector *vector, size_t size,
                           struct ptref_record expected)
{
    expect(test, expected);
    g_byte_array_append(test->trace, vector->test->trace->data, size);
}

/* The same nine bytes in every context: 0c 59 01 59 02 59 03 59 04. */
static void append_probe(struct ptc_case *test, enum ptref_block block)
{
    struct ptref_record first = PTREF_RECORD(PTREF_TNT, {PTREF_KEY_OUTCOMES, 0x0c >> 1});
    if (block)
        first = PTREF_RECORD(
            PTREF_BIP, {PTREF_KEY_ID, 1}, {PTREF_KEY_SIZE, block == PTREF_BLOCK_4 ? 5 : 9},
            {PTREF_KEY_PAYLOAD, block == PTREF_BLOCK_4 ? 0x02590159 : 0x0459035902590159});
    ptref_set(&first, PTREF_KEY_RULE, PTREF_BLK_2);
    append(test, first);
    for (unsigned ctc = !block ? 1 : block == PTREF_BLOCK_4 ? 3 : 5; ctc <= 4; ctc++)
        append(test, PTREF_RECORD(PTREF_MTC, {PTREF_KEY_CTC, ctc}));
    if (block)
        append(test, PTREF_RECORD(PTREF_BEP, {PTREF_KEY_IPBIT, 0}));
}

static void derive_cuts(GArray *cases, const struct ptc_vector *vector)
{
    for (size_t size = 1; size < vector->test->trace->len; size++) {
        struct ptc_case *test =
            begin(cases, vector, vector->before, g_strdup_printf("cut-%zu", size));
        test->rule = PTREF_PKT_GEN_4;
        append_subject(test, vector, size, PTREF_RECORD(PTREF_ERROR, {PTREF_KEY_OPTIONAL, 1}));
    }
}

static void derive_context(GArray *cases, const struct ptc_vector *vector, enum ptref_block block)
{
    struct ptref_record expected = *ptc_record_at(vector->test->packets, 0);
    const GByteArray *bytes = vector->test->trace;
    bool stated = block == vector->before;
    /* These bytes are another packet in another context (BLK-2). */
    if (!stated && (bytes->data[0] & 7) == 4)
        return;

    struct ptc_case *test =
        begin(cases, vector, block,
              block ? g_strconcat("in-", ptc_block_names[block], NULL) : g_strdup("outside-block"));
    test->needs |= PTC_BIT(PTC_BLOCKS);
    bool ends_block = expected.kind == PTREF_BBP || expected.kind == PTREF_BEP ||
                      expected.kind == PTREF_OVF; /* BLK-1 */
    if (block && !vector->keeps && !ends_block && expected.kind != PTREF_BIP)
        test->level = PTC_UNSPECIFIED; /* BLK-3 */
    append_subject(test, vector, bytes->len, expected);
    append_probe(test, vector->keeps ? block : vector->after);
}

static void derive(GArray *cases, const struct ptc_vector *vector)
{
    struct ptref_record expected = *ptc_record_at(vector->test->packets, 0);
    size_t size = vector->test->trace->len;
    bool is_packet = expected.kind != PTREF_ERROR;

    struct ptc_case *followed = begin(cases, vector, vector->before, g_strdup("followed"));
    append_subject(followed, vector, size, expected);
    append_filler(followed, is_packet ? 2 : FOLLOWING_PACKETS);

    /* At the very end, bad bytes may look like the start of a longer packet. */
    if (!is_packet)
        ptref_set(&expected, PTREF_KEY_OPTIONAL, 1);
    struct ptc_case *last = begin(cases, vector, vector->before, g_strdup("last"));
    append_subject(last, vector, size, expected);
    if (!is_packet) {
        last->needs |= PTC_BIT(PTC_ERRORS);
        return;
    }
    derive_cuts(cases, vector);
    for (enum ptref_block block = PTREF_BLOCK_NONE; block <= PTREF_BLOCK_4; block++)
        derive_context(cases, vector, block);
}

GArray *ptc_vector_cases(const struct ptc_vector *vector)
{
    GArray *cases = g_array_new(false, false, sizeof(struct ptc_named_case));
    g_array_set_clear_func(cases, clear_named_case);
    struct ptc_vector whole = *vector;
    whole.test = ptc_case_copy(vector->test);
    ptc_unfold(vector, whole.test);
    if (vector->single_packet) {
        derive(cases, &whole);
        ptc_case_free(whole.test);
    } else {
        struct ptc_named_case only = {NULL, whole.test};
        g_array_append_val(cases, only);
    }
    return cases;
}

char *ptc_case_id(const struct ptc_vector *vector, const struct ptc_named_case *named)
{
    return g_strjoin("/", vector->label.id, named->name, NULL);
}
