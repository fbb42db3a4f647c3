/* For each rule, a line: its id, whether a trace can show it, and how many of the generator's first
 * cases name it, in their expectation or as the layout of a packet. */
#include "fuzz/generator/generator.h"

#include <ptref/packet.h>
#include <stdio.h>

enum { CASES = 20000 };

static void mark_rules(const struct ptc_case *test, bool *named)
{
    for (size_t i = 0; i < test->flow->len; i++)
        named[ptref_get(ptc_record_at(test->flow, i), PTREF_KEY_RULE)] = true;

    struct ptref_reader reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    reader.offset = ptref_find_psb(reader.trace, reader.size, 0);
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        named[packet.layout->rule] = true;
}

int main(void)
{
    unsigned counts[PTREF_RULE_COUNT] = {0};
    const struct ptc_generator_options options = {.without_packets = true};
    for (uint64_t seed = 0; seed < CASES; seed++) {
        g_autoptr(GByteArray) choices = ptc_choices_from_seed(seed);
        g_autoptr(PtcCase) test = ptc_generate(choices->data, choices->len, &options);
        bool named[PTREF_RULE_COUNT] = {0};
        mark_rules(test, named);
        for (size_t rule = 0; rule < PTREF_RULE_COUNT; rule++)
            counts[rule] += named[rule];
    }
    for (enum ptref_rule rule = PTREF_NO_RULE + 1; rule < PTREF_RULE_COUNT; rule++)
        printf("%s %d %u\n", ptref_rule_info(rule)->id, ptref_rule_info(rule)->shown, counts[rule]);
    return fflush(stdout) != 0;
}
