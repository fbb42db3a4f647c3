/* What a decoder may add to an instruction or a branch: its size, its class, where it led, a
 * running count. */
#include "conformance/judge/compare.h"

/* Decoders need not tell direct from indirect, or near from far. */
static enum ptref_class family(enum ptref_class class_)
{
    switch (class_) {
    case PTREF_CLASS_MOV_CR3:
    case PTREF_CLASS_VMPTRLD:
    case PTREF_CLASS_PTWRITE:
    case PTREF_CLASS_ENCLAVE:
        return PTREF_CLASS_OTHER;
    case PTREF_CLASS_INDIRECT_JUMP:
    case PTREF_CLASS_FAR_JUMP:
        return PTREF_CLASS_JUMP;
    case PTREF_CLASS_INDIRECT_CALL:
    case PTREF_CLASS_FAR_CALL:
        return PTREF_CLASS_CALL;
    case PTREF_CLASS_FAR_RETURN:
        return PTREF_CLASS_RETURN;
    default:
        return class_;
    }
}

/* The SDM does not sort far transfers further, and one that sends a FUP can be followed without
 * being known as a branch. */
static bool class_fits(enum ptref_class expected, enum ptref_class given)
{
    bool is_far = expected >= PTREF_CLASS_FAR_JUMP;
    return family(expected) == family(given) || expected >= PTREF_CLASS_INTERRUPT ||
           expected == PTREF_CLASS_ENCLAVE ||
           (is_far && (given >= PTREF_CLASS_FAR_JUMP || given == PTREF_CLASS_OTHER));
}

static enum ptref_key wrong_description(const struct ptref_record *expected,
                                        const struct ptref_record *given)
{
    const uint64_t *size = ptref_find(given, PTREF_KEY_SIZE);
    const uint64_t *class_ = ptref_find(given, PTREF_KEY_CLASS);
    if (size && ptref_find(expected, PTREF_KEY_SIZE) &&
        *size != ptref_get(expected, PTREF_KEY_SIZE))
        return PTREF_KEY_SIZE;
    if (class_ && ptref_find(expected, PTREF_KEY_CLASS) &&
        !class_fits(ptref_get(expected, PTREF_KEY_CLASS), *class_))
        return PTREF_KEY_CLASS;
    return PTREF_NO_KEY;
}

static const uint64_t *target_of_instruction(const struct ptref_record *given)
{
    return given->kind == PTREF_INSN ? ptref_find(given, PTREF_KEY_TO) : NULL;
}

static bool leads_elsewhere(const GArray *flow, size_t at, const struct ptref_record *given)
{
    const uint64_t *to = target_of_instruction(given);
    if (!to)
        return false;
    struct ptc_successor next = ptc_successor_of(flow, at);
    /* An event that starts at the instruction's own address has a target of its own. */
    return next.known && next.ip != *to && next.ip != ptref_get(given, PTREF_KEY_IP);
}

bool ptc_has_details(const GArray *answer)
{
    for (size_t at = 0; at < answer->len; at++) {
        const struct ptref_record *record = ptc_record_at(answer, at);
        for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++) {
            enum ptref_key key = record->fields[i].key;
            if (key == PTREF_KEY_SIZE || key == PTREF_KEY_CLASS || key == PTREF_KEY_ICNT ||
                (key == PTREF_KEY_TO && record->kind == PTREF_INSN))
                return true;
        }
    }
    return false;
}

struct ptc_difference ptc_compare_details(const struct ptc_alignment *alignment,
                                          const struct ptc_aligned *aligned)
{
    uint64_t count = 0;
    bool counted = true; /* only proven instructions have run since the count was last known */
    for (size_t at = 0; at < aligned->flow->len; at++) {
        const struct ptref_record *expected = ptc_record_at(aligned->flow, at);
        if (expected->kind == PTREF_INSN)
            count++;
        else if (ptc_is_uncertain(expected))
            counted = false;
        if (aligned->anchors[at] == PTC_NOWHERE)
            continue;

        size_t given_at = alignment->steps[aligned->anchors[at]].record;
        const struct ptref_record *given = ptc_record_at(aligned->answer, given_at);
        const uint64_t *icnt = ptref_find(given, PTREF_KEY_ICNT);
        enum ptref_key key = wrong_description(expected, given);
        if (!key && icnt && counted && *icnt != count)
            key = PTREF_KEY_ICNT;
        if (!key && leads_elsewhere(aligned->flow, at, given))
            key = PTREF_KEY_TO;
        if (key)
            return (struct ptc_difference){PTC_WRONG, at, given_at, given->kind, key, false};
        if (icnt) {
            count = *icnt;
            counted = true;
        }
    }
    return (struct ptc_difference){0};
}
