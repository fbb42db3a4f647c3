/* Generated cases against their truth, and two properties of them. */
#include "conformance/expect/reference.h"
#include "fuzz/generator/generator.h"
#include "fuzz/targets/target.h"

#include <ptref/packet.h>

void ptc_fuzz_generated(struct ptc_target *target, const uint8_t *data, size_t size)
{
    ptc_search_choices(target->search, data, size);
}

static struct ptc_case *generate_valid(const struct ptc_target *target, const uint8_t *choices,
                                       size_t size, uint64_t encoding)
{
    return ptc_generate(choices, size,
                        &(struct ptc_generator_options){
                            .capabilities = &target->decoder->capabilities,
                            .valid_only = true,
                            .without_packets = true,
                            .encoding = encoding,
                        });
}

/* A case that fails as it stands is left to the `generated` target, which reduces it better. */
static bool passes(struct ptc_target *target, const struct ptc_case *test)
{
    struct ptc_decoder *decoder = target->decoder;
    uint64_t views = ptc_case_views(test, &decoder->capabilities);
    for (enum ptc_view view = 0; view < PTC_VIEW_COUNT; view++) {
        if (!(views & PTC_BIT(view)))
            continue;
        ptc_ask_briefly(decoder, test, view, &target->answer);
        if (ptc_judge(test, view, &decoder->capabilities, &target->answer).failure)
            return false;
    }
    return views;
}

uint64_t ptc_renew_expectation(struct ptc_case *test)
{
    uint64_t needs = test->needs;
    uint64_t errors = ptc_expect_reference_flow(test);
    test->needs |= needs;
    return errors;
}

struct ptc_case *ptc_sound_case(struct ptc_target *target, const uint8_t *choices, size_t size)
{
    g_autoptr(PtcCase) test = generate_valid(target, choices, size, 0);
    bool sound = test->level == PTC_REQUIRED && !ptref_config_quirks(&test->config) &&
                 !ptc_renew_expectation(test) && passes(target, test);
    return sound ? g_steal_pointer(&test) : NULL;
}

/* Steps back to the previous required instruction. */
static bool previous_instruction(const GArray *flow, size_t *at)
{
    while (*at)
        if (ptc_record_at(flow, --*at)->kind == PTREF_INSN)
            return true;
    return false;
}

/* Whether the instructions of `part` are the last of `whole`. */
static bool ends_with(const GArray *whole, const GArray *part)
{
    for (size_t in_whole = whole->len, in_part = part->len; previous_instruction(part, &in_part);)
        if (!previous_instruction(whole, &in_whole) ||
            ptref_get(ptc_record_at(whole, in_whole), PTREF_KEY_IP) !=
                ptref_get(ptc_record_at(part, in_part), PTREF_KEY_IP))
            return false;
    return true;
}

/* How much an overflow or the end leaves unproven depends on the encoding. */
static bool is_all_proven(const GArray *flow)
{
    for (size_t i = 0; i < flow->len; i++) {
        enum ptref_kind kind = ptc_record_at(flow, i)->kind;
        if (kind == PTREF_MAYBE || kind == PTREF_LOOP || kind == PTREF_GAP || kind == PTREF_OVF ||
            kind == PTREF_ERROR)
            return false;
    }
    return true;
}

void ptc_fuzz_encodings(struct ptc_target *target, const uint8_t *data, size_t size)
{
    enum { OTHER_ENCODINGS = 3 };
    g_autoptr(PtcCase) first = generate_valid(target, data, size, 0);
    if (!passes(target, first))
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    for (uint64_t i = 1; i <= OTHER_ENCODINGS; i++) {
        g_autoptr(PtcCase) other =
            generate_valid(target, data, size, i << 32 | g_bytes_hash(bytes));
        if (is_all_proven(first->flow) && is_all_proven(other->flow) &&
            !(ends_with(first->flow, other->flow) && ends_with(other->flow, first->flow)))
            g_error("the generator's execution depends on its encoding");
        ptc_search_case(target->search, other);
    }
}

void ptc_fuzz_psb(struct ptc_target *target, const uint8_t *data, size_t size)
{
    enum { MOST_STARTS = 16 };
    g_autoptr(PtcCase) whole = ptc_sound_case(target, data, size);
    if (!whole)
        return;
    struct ptref_reader reader =
        ptref_reader(whole->trace->data, whole->trace->len, &whole->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    struct ptref_packet packet;
    for (int left = MOST_STARTS;
         left && ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;) {
        if (packet.kind != PTREF_PSB)
            continue;
        left--;
        g_autoptr(PtcCase) rest = ptc_case_copy(whole);
        g_byte_array_remove_range(rest->trace, 0, packet.offset);
        if (ptc_renew_expectation(rest) || !ends_with(whole->flow, rest->flow))
            g_error("the reference decodes otherwise from the PSB at %zu", (size_t)packet.offset);
        ptc_search_case(target->search, rest);
    }
}
