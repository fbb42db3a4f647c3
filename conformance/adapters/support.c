#include "conformance/adapters/support.h"

/* A byte holds at most six branches, and a decoder may take a few steps for each. */
enum { STEPS_PER_BYTE = 64, SPARE_STEPS = 4096 };

struct ptc_watch ptc_watch(const struct ptc_input *input, struct ptc_sink *sink)
{
    return (struct ptc_watch){sink, .limit = input->trace_size * STEPS_PER_BYTE + SPARE_STEPS};
}

void ptc_watch_pass(struct ptc_watch *watch, const struct ptref_record *record)
{
    watch->idle_steps = 0;
    watch->spent = watch->spent || !watch->sink->emit(watch->sink, record);
}

bool ptc_watch_step(struct ptc_watch *watch)
{
    if (++watch->idle_steps > watch->limit)
        while (!watch->spent)
            ptc_watch_emit(watch, ptc_error(PTREF_CAUSE_LOOP, "the decoder makes no progress"));
    return !watch->spent;
}

static bool holds(const struct ptref_section *section, uint64_t address)
{
    return address - section->address < section->size;
}

static const struct ptref_section *find_section(const struct ptc_input *input, uint64_t address,
                                                bool guest)
{
    const struct ptref_section *other = NULL;
    for (size_t i = 0; i < input->section_count; i++) {
        const struct ptref_section *section = &input->sections[i];
        if (!holds(section, address))
            continue;
        if ((section->space.vmcs != 0) == guest)
            return section;
        other = section;
    }
    return other;
}

static size_t join_sections(struct ptc_code *code, uint64_t address, bool guest)
{
    size_t size = 0;
    for (; size < sizeof code->joined; size++, address++) {
        const struct ptref_section *section = holds(code->section, address)
                                                  ? code->section
                                                  : find_section(code->input, address, guest);
        if (!section)
            break;
        code->joined[size] = section->bytes[address - section->address];
    }
    return size;
}

const uint8_t *ptc_code_at(struct ptc_code *code, uint64_t address, bool guest, size_t *size)
{
    const struct ptref_section *section = code->section;
    if (!section || !holds(section, address) || (section->space.vmcs != 0) != guest)
        section = code->section = find_section(code->input, address, guest);
    if (!section)
        return NULL;

    size_t offset = address - section->address, left = section->size - offset;
    *size = left >= sizeof code->joined ? sizeof code->joined : join_sections(code, address, guest);
    /* The section's own bytes have the guard page behind them, so they are used where they do. */
    return *size <= left ? section->bytes + offset : code->joined;
}
