/* Property: with PTREF_RESUME_EARLY, the reference lists nothing that did not run. Each case comes
 * from the generator, and then loses some of its code or gets a wrong branch. */
#include "fuzz/generator/generator.h"
#include "testing/check_main.h"

#include <ptref/ptref.h>

enum { CASES = 1500 };

/* Each stretch of instructions between two records must be a stretch of the truth, in order. */
struct listing {
    GArray *truth, *stretch;
    size_t matched;
    bool is_true;
    unsigned resumed_at_tips;
};

static void end_stretch(struct listing *listing)
{
    size_t count = listing->stretch->len, at = listing->matched;
    while (count && at + count <= listing->truth->len &&
           memcmp(&g_array_index(listing->truth, uint64_t, at), listing->stretch->data,
                  count * sizeof(uint64_t)) != 0)
        at++;
    listing->matched = at + count;
    listing->is_true &= listing->matched <= listing->truth->len;
    g_array_set_size(listing->stretch, 0);
}

static bool note_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    struct listing *listing = context;
    listing->resumed_at_tips += state->rule == PTREF_END_2;
    for (size_t i = 0; i < count; i++)
        g_array_append_val(listing->stretch, insns[i].ip);
    return true;
}

static bool note_record(void *listing, struct ptref_state *state, const struct ptref_record *record)
{
    (void)state, (void)record;
    end_stretch(listing);
    return true;
}

/* A hole of up to 8 bytes where an instruction ran, in every address space. */
static void remove_code(const struct ptc_case *test, struct ptref_image *image, uint64_t ip,
                        size_t size)
{
    for (size_t i = 0; i < test->sections->len; i++) {
        struct ptref_space space = g_array_index(test->sections, struct ptref_section, i).space;
        ptref_image_add(image, &(struct ptref_section){ip, NULL, size, .space = space});
    }
}

/* The next indirect jump or call of two bytes becomes a JZ, which its TIP does not fit. */
static void plant_wrong_branch(const struct ptc_case *test, struct ptref_image *image, size_t from)
{
    for (size_t i = from; i < test->flow->len; i++) {
        const struct ptref_record *insn = ptc_record_at(test->flow, i);
        enum ptref_class class_ = ptref_get(insn, PTREF_KEY_CLASS);
        if (ptref_get(insn, PTREF_KEY_SIZE) == 2 &&
            (class_ == PTREF_CLASS_INDIRECT_JUMP || class_ == PTREF_CLASS_INDIRECT_CALL)) {
            ptref_image_add(image, &(struct ptref_section){ptref_get(insn, PTREF_KEY_IP),
                                                           (const uint8_t *)"\x74\x00", .size = 2});
            return;
        }
    }
}

static struct listing decode_spoiled(uint64_t seed, bool mismatch)
{
    struct ptc_generator_options options = {.valid_only = true, .without_packets = true};
    g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
    g_autoptr(PtcCase) test = ptc_generate(choices->data, choices->len, &options);
    g_autoptr(GArray) truth = g_array_new(false, false, sizeof(uint64_t));
    g_autoptr(GArray) stretch = g_array_new(false, false, sizeof(uint64_t));
    struct listing listing = {truth, stretch, .is_true = true};
    for (size_t i = 0; i < test->flow->len; i++) {
        const struct ptref_record *record = ptc_record_at(test->flow, i);
        /* A `gap ip=` ran too, although no decoder has to list it. */
        if (record->kind == PTREF_INSN || record->kind == PTREF_MAYBE ||
            (record->kind == PTREF_GAP && ptref_find(record, PTREF_KEY_IP)))
            g_array_append_vals(truth, ptref_find(record, PTREF_KEY_IP), 1);
    }
    /* With deferred TIPs, a wrong branch leads astray before any error shows. */
    bool defers = test->needs & PTC_BIT(PTC_DEFERRED_TIP);
    if (!truth->len || (mismatch && defers))
        return listing;
    if (defers) { /* the generator defers on any model, but only Broadwell does so */
        test->config.quirks = ptref_config_quirks(&test->config);
        test->config.cpu = (struct ptref_cpu){6, 0x3d, 0};
    }

    struct ptref_image *image = ptc_case_image(test);
    if (mismatch)
        plant_wrong_branch(test, image, seed % truth->len / 2);
    else
        remove_code(test, image, g_array_index(truth, uint64_t, seed % truth->len), 1 + seed % 8);
    ptref_decode(test->trace->data, test->trace->len, image, &test->config, PTREF_RESUME_EARLY,
                 &(struct ptref_sink){&listing, note_run, note_record});
    end_stretch(&listing);
    ptref_image_free(image);
    return listing;
}

/* RESUME_CASES=1000000 asks for a longer run. */
START_TEST(nothing_is_listed_that_did_not_run)
{
    uint64_t cases =
        g_getenv("RESUME_CASES") ? strtoull(g_getenv("RESUME_CASES"), NULL, 10) : CASES;
    unsigned resumed_at_tips = 0, untrue = 0;
    for (uint64_t seed = 0; seed < cases; seed++) {
        struct listing listing = decode_spoiled(seed, _i);
        if (!listing.is_true)
            g_printerr("seed %" G_GUINT64_FORMAT " lists code that did not run\n", seed);
        untrue += !listing.is_true;
        resumed_at_tips += listing.resumed_at_tips;
    }
    ck_assert_uint_eq(untrue, 0);
    ck_assert_uint_gt(resumed_at_tips, cases / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, nothing_is_listed_that_did_not_run, 0, 2);
}
