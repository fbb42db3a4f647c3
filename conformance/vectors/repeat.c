#include "conformance/vectors/repeat.h"

#include "conformance/case/decoder.h"
#include "conformance/vectors/code.h"

struct ptref_record ptc_repeated(const struct ptc_repeat *repeat, uint64_t index)
{
    struct ptref_record record = repeat->record;
    if (repeat->step)
        ptref_set(&record, PTREF_KEY_IP, ptref_get(&record, PTREF_KEY_IP) + index * repeat->step);
    return record;
}

struct ptc_repeat ptc_fold(const GArray *records, size_t start)
{
    struct ptc_repeat repeat = {*ptc_record_at(records, start), 1, 0};
    const uint64_t *ip = ptref_find(&repeat.record, PTREF_KEY_IP);
    if (ip && start + 1 < records->len)
        repeat.step = ptref_get(ptc_record_at(records, start + 1), PTREF_KEY_IP) - *ip;
    for (; start + repeat.count < records->len; repeat.count++) {
        struct ptref_record wanted = ptc_repeated(&repeat, repeat.count);
        const struct ptref_record *next = ptc_record_at(records, start + repeat.count);
        if (!ptc_same_record(&wanted, next) || g_strcmp0(wanted.note, next->note) != 0)
            break;
    }
    return repeat.count < PTC_SHORTEST_REPEAT ? (struct ptc_repeat){repeat.record, 1, 0} : repeat;
}

static void add_size_and_class(const GArray *code, struct ptref_record *record)
{
    struct ptref_insn insn;
    if (ptc_code_of(code, record, &insn) != PTC_CODE_KNOWN)
        return;
    if (!ptref_find(record, PTREF_KEY_SIZE))
        ptref_set(record, PTREF_KEY_SIZE, insn.size);
    if (!ptref_find(record, PTREF_KEY_CLASS))
        ptref_set(record, PTREF_KEY_CLASS, insn.class_);
}

static void unfold(const GArray *repeats, const GArray *code, GArray *records)
{
    for (size_t i = 0; repeats && i < repeats->len; i++) {
        const struct ptc_repeat *repeat = &g_array_index(repeats, struct ptc_repeat, i);
        g_array_set_size(records, records->len + repeat->count);
        struct ptref_record *out =
            &g_array_index(records, struct ptref_record, records->len - repeat->count);
        for (uint64_t n = 0; n < repeat->count; n++) {
            out[n] = n && !repeat->step ? out[0] : ptc_repeated(repeat, n);
            if (n == 0 || repeat->step)
                add_size_and_class(code, &out[n]);
        }
    }
}

void ptc_unfold(const struct ptc_vector *vector, struct ptc_case *test)
{
    g_autoptr(GArray) code = ptc_code_index(test);
    unfold(vector->folded_flow, code, test->flow);
    unfold(vector->folded_packets, code, test->packets);
}
