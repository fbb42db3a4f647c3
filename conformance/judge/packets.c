/* The packets view. */
#include "conformance/judge/compare.h"

enum ptref_key ptc_differing_key(const struct ptref_record *expected,
                                 const struct ptref_record *actual, uint64_t omissible)
{
    const uint64_t unjudged =
        PTC_BIT(PTREF_KEY_RULE) | PTC_BIT(PTREF_KEY_OPTIONAL) | PTC_BIT(PTREF_KEY_SIZE);
    for (size_t i = 0; i < PTREF_MAX_FIELDS && expected->fields[i].key; i++) {
        struct ptref_field field = expected->fields[i];
        const uint64_t *value = ptref_find(actual, field.key);
        if (!(unjudged & PTC_BIT(field.key)) &&
            (value ? *value != field.value : !(omissible & PTC_BIT(field.key))))
            return field.key;
    }
    return PTREF_NO_KEY;
}

static enum ptref_key wrong_field(const struct ptref_record *expected,
                                  const struct ptref_record *actual)
{
    const uint64_t *ipbytes = ptref_find(expected, PTREF_KEY_IPBYTES);
    if (ipbytes && *ipbytes == 0 && ptref_find(actual, PTREF_KEY_IP))
        return PTREF_KEY_IP;
    if (ipbytes && *ipbytes == 0 && ptref_get(actual, PTREF_KEY_PAYLOAD))
        return PTREF_KEY_PAYLOAD;
    return ptc_differing_key(expected, actual,
                             PTC_BIT(PTREF_KEY_OFFSET) | PTC_BIT(PTREF_KEY_IP) |
                                 PTC_BIT(PTREF_KEY_IF));
}

static size_t next_judged(const GArray *records, size_t at)
{
    while (at < records->len && (ptc_record_at(records, at)->kind == PTREF_PAD ||
                                 ptc_record_at(records, at)->kind == PTREF_ERRATUM))
        at++;
    return at;
}

/* Either may be NULL, past the end. */
static struct ptc_difference compare_packet(const struct ptref_record *expected,
                                            const struct ptref_record *actual)
{
    struct ptc_difference difference = {.subject = expected ? expected->kind : PTREF_NO_KIND};
    if (!actual)
        difference.failure = expected ? PTC_MISSING : PTC_PASSED;
    else if (actual->kind == PTREF_ERROR)
        difference.failure = difference.subject == PTREF_ERROR ? PTC_PASSED : PTC_FALSE_ERROR;
    else if (!expected)
        difference = (struct ptc_difference){.failure = PTC_EXTRA, .subject = actual->kind};
    else if (expected->kind != actual->kind)
        difference.failure = expected->kind == PTREF_ERROR ? PTC_MISSING : PTC_WRONG;
    else {
        difference.key = wrong_field(expected, actual);
        difference.failure = difference.key ? PTC_WRONG : PTC_PASSED;
    }
    return difference;
}

/* A size may take in the PADs after the packet (DIS-33), so only PADs lie between its end and the
 * next packet. A workaround may skip other bytes. */
static bool has_wrong_size(const struct ptc_case *test, const struct ptref_record *packet,
                           const struct ptref_record *next)
{
    const uint64_t *start = ptref_find(packet, PTREF_KEY_OFFSET);
    const uint64_t *size = ptref_find(packet, PTREF_KEY_SIZE);
    uint64_t end = ptref_get(next, PTREF_KEY_OFFSET);
    if (!start || !size || end <= *start || end > test->trace->len ||
        ptref_config_quirks(&test->config))
        return false;
    if (*size > end - *start)
        return true;
    for (uint64_t i = *start + *size; i < end; i++)
        if (test->trace->data[i])
            return true;
    return false;
}

struct ptc_difference ptc_compare_packets(const struct ptc_case *test, const GArray *actual)
{
    const GArray *expected = test->packets;
    struct ptc_difference before = {0}; /* the last packet that was right */
    for (size_t e = 0, a = 0;; e++) {
        e = next_judged(expected, e);
        a = next_judged(actual, a);
        const struct ptref_record *wanted = e < expected->len ? ptc_record_at(expected, e) : NULL;
        const struct ptref_record *given = a < actual->len ? ptc_record_at(actual, a) : NULL;
        if (wanted && wanted->kind == PTREF_GAP)
            return (struct ptc_difference){0};

        struct ptc_difference difference = compare_packet(wanted, given);
        difference.expected_at = e;
        difference.actual_at = a;
        if (difference.failure && wanted && ptref_get(wanted, PTREF_KEY_OPTIONAL))
            continue;
        if (difference.failure || !wanted || wanted->kind == PTREF_ERROR)
            return difference;
        if (before.subject &&
            has_wrong_size(test, ptc_record_at(actual, before.actual_at), given)) {
            before.failure = PTC_WRONG;
            before.key = PTREF_KEY_SIZE;
            return before;
        }
        before = difference;
        a++;
    }
}
