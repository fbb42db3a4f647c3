#include "conformance/vectors/code.h"

struct entry {
    const struct ptref_section *section;
    uint64_t reach; /* the highest address of this section and of all before it */
};

static uint64_t last_address(const struct ptref_section *section)
{
    return section->address + section->size - 1;
}

static int by_address(const void *left, const void *right)
{
    uint64_t a = ((const struct entry *)left)->section->address;
    uint64_t b = ((const struct entry *)right)->section->address;
    return (a > b) - (a < b);
}

GArray *ptc_code_index(const struct ptc_case *test)
{
    GArray *index = g_array_new(false, false, sizeof(struct entry));
    for (size_t i = 0; i < test->sections->len; i++) {
        struct entry entry = {.section = &g_array_index(test->sections, struct ptref_section, i)};
        if (entry.section->size)
            g_array_append_val(index, entry);
    }
    g_array_sort(index, by_address);
    uint64_t reach = 0;
    for (size_t i = 0; i < index->len; i++) {
        struct entry *entry = &g_array_index(index, struct entry, i);
        entry->reach = reach = MAX(reach, last_address(entry->section));
    }
    return index;
}

static size_t count_up_to(const GArray *index, uint64_t address)
{
    size_t low = 0, high = index->len;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (g_array_index(index, struct entry, middle).section->address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The next section below `*position` that holds the address, or NULL. */
static const struct ptref_section *next_holder(const GArray *index, uint64_t address,
                                               size_t *position)
{
    while (*position > 0) {
        const struct entry *entry = &g_array_index(index, struct entry, --*position);
        if (entry->reach < address)
            break;
        if (last_address(entry->section) >= address)
            return entry->section;
    }
    return NULL;
}

static bool same_space(struct ptref_space a, struct ptref_space b)
{
    return a.cr3 == b.cr3 && a.vmcs == b.vmcs;
}

static bool spaces_meet(struct ptref_space a, struct ptref_space b)
{
    return (!a.cr3 || !b.cr3 || a.cr3 == b.cr3) && (!a.vmcs || !b.vmcs || a.vmcs == b.vmcs);
}

const struct ptref_section *ptc_code_overlap(const GArray *index)
{
    for (size_t i = 0; i < index->len; i++) {
        const struct ptref_section *section = g_array_index(index, struct entry, i).section, *other;
        for (size_t position = i; (other = next_holder(index, section->address, &position));)
            if (same_space(section->space, other->space))
                return section;
    }
    return NULL;
}

/* An instruction may go on in an adjacent section. */
static size_t read_code(const GArray *index, const struct ptref_section *section, uint64_t ip,
                        uint8_t code[PTREF_MAX_INSN_SIZE])
{
    struct ptref_space space = section->space;
    size_t size = 0;
    while (section) {
        size_t offset = ip + size - section->address;
        size_t part = MIN(section->size - offset, PTREF_MAX_INSN_SIZE - size);
        memcpy(code + size, section->bytes + offset, part);
        size += part;
        size_t position = size < PTREF_MAX_INSN_SIZE ? count_up_to(index, ip + size) : 0;
        do
            section = next_holder(index, ip + size, &position);
        while (section && !spaces_meet(section->space, space));
    }
    return size;
}

enum ptc_code ptc_code_of(const GArray *index, const struct ptref_record *record,
                          struct ptref_insn *insn)
{
    const uint64_t kinds =
        PTC_BIT(PTREF_INSN) | PTC_BIT(PTREF_MAYBE) | PTC_BIT(PTREF_LOOP) | PTC_BIT(PTREF_GAP);
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP);
    if (!ip || !(kinds & PTC_BIT(record->kind)))
        return PTC_CODE_UNKNOWN;

    enum ptc_code result = PTC_CODE_UNKNOWN;
    const struct ptref_section *section;
    for (size_t position = count_up_to(index, *ip);
         (section = next_holder(index, *ip, &position));) {
        uint8_t code[PTREF_MAX_INSN_SIZE];
        size_t size = read_code(index, section, *ip, code);
        unsigned bits = ptref_get(record, PTREF_KEY_BITS);
        if (!bits)
            bits = section->bits ? section->bits : 64;
        struct ptref_insn found;
        if (ptref_decode_insn(code, size, bits, *ip, &found) != PTREF_CODE_OK)
            continue;
        if (result == PTC_CODE_KNOWN && (found.size != insn->size || found.class_ != insn->class_))
            return PTC_CODE_AMBIGUOUS;
        *insn = found;
        result = PTC_CODE_KNOWN;
    }
    return result;
}

bool ptc_code_is_ambiguous(const GArray *index, const struct ptref_record *record)
{
    uint64_t ip = ptref_get(record, PTREF_KEY_IP);
    size_t position = count_up_to(index, ip), holders = 0;
    while (holders < 2 && next_holder(index, ip, &position))
        holders++;
    struct ptref_insn insn;
    return holders > 1 && ptc_code_of(index, record, &insn) == PTC_CODE_AMBIGUOUS;
}
