#include "ref/check/trial.h"

enum { PAGE = 4096 };

/* What starting a decoder costs, and what building an image costs for each section. */
enum { START_COST = 64, SECTION_COST = 256, IMAGE_COST = 1 << 14 };

/* Bytes past the offset of a fault that may have had a part in it. */
enum { LOOKAHEAD = 2 * PTREF_MAX_PACKET_SIZE };

struct result {
    struct ptref_record error; /* the first, or of no kind */
    uint64_t instructions;
    unsigned quirks_applied;
};

static bool note_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    (void)state;
    struct result *result = context;
    if (record->kind == PTREF_ERRATUM)
        result->quirks_applied |= ptref_rule_quirk(ptref_get(record, PTREF_KEY_RULE));
    if (record->kind != PTREF_ERROR || ptref_get(record, PTREF_KEY_CAUSE) == PTREF_CAUSE_CUT_PACKET)
        return true;
    result->error = *record;
    return false;
}

static struct result decode(struct trials *trials, const uint8_t *bytes, size_t size,
                            struct ptref_image *image, const struct ptref_config *config)
{
    struct result result = {0};
    struct ptref_sink sink = {&result, NULL, note_record};
    result.instructions = ptref_decode(bytes, size, image, config, 0, &sink).instructions;
    uint64_t read = result.error.kind ? ptref_get(&result.error, PTREF_KEY_OFFSET) : size;
    trials->allowance -= START_COST + read + result.instructions;
    return result;
}

static struct result decode_segment(struct trials *trials, struct segment segment,
                                    struct ptref_image *image, const struct ptref_config *config)
{
    return decode(trials, segment.trace->bytes + segment.start, segment.end - segment.start, image,
                  config);
}

bool ptref_fault_stands_alone(struct trials *trials, const struct ptref_fault *fault,
                              struct segment segment)
{
    if (trials->allowance <= 0)
        return false;
    struct result result = decode_segment(trials, segment, fault->map->image, trials->config);
    return result.error.kind &&
           ptref_get(&result.error, PTREF_KEY_OFFSET) == fault->offset - segment.start &&
           ptref_get(&result.error, PTREF_KEY_IP) == fault->ip;
}

unsigned ptref_find_cures(struct trials *trials, const struct ptref_fault *fault,
                          struct segment segment)
{
    unsigned cures = 0;
    for (unsigned quirk = 1; ptref_quirk_rule(quirk) && trials->allowance > 0; quirk <<= 1) {
        struct ptref_config config = *trials->config;
        config.quirks |= quirk;
        struct result result = decode_segment(trials, segment, fault->map->image, &config);
        if (!result.error.kind && (result.quirks_applied & quirk))
            cures |= quirk;
    }
    return cures & ~(ptref_config_quirks(trials->config) | PTREF_QUIRK_BDM70);
}

static bool repairs(struct trials *trials, const struct ptref_fault *fault, uint8_t *bytes,
                    size_t size, size_t bit)
{
    bytes[bit / 8] ^= 1 << bit % 8;
    struct result result = decode(trials, bytes, size, fault->map->image, trials->config);
    bytes[bit / 8] ^= 1 << bit % 8;
    return !result.error.kind && result.instructions > 0;
}

static uint8_t *copy_of(struct trials *trials, struct segment segment)
{
    trials->allowance -= segment.end - segment.start;
    return g_memdup2(segment.trace->bytes + segment.start, segment.end - segment.start);
}

/* It goes backwards, because a repair is most often close to the fault. */
enum flip_search ptref_try_flips(struct trials *trials, const struct ptref_fault *fault,
                                 struct segment segment)
{
    if (trials->allowance <= 0)
        return TOO_MANY_FLIPS;
    size_t size = segment.end - segment.start;
    g_autofree uint8_t *bytes = copy_of(trials, segment);
    size_t bit = 8 * MIN(size, fault->offset - segment.start + LOOKAHEAD);
    while (bit-- > 8 * (size_t)PTREF_PSB_SIZE) {
        if (trials->allowance <= 0)
            return TOO_MANY_FLIPS;
        if (repairs(trials, fault, bytes, size, bit))
            return SOME_FLIP_REPAIRS;
    }
    return NO_FLIP_REPAIRS;
}

/* The last packet up to the fault that gives the fault's address, or one of no kind. */
static struct ptref_packet source_of_address(const struct ptref_config *config,
                                             const struct ptref_fault *fault,
                                             struct segment segment)
{
    struct ptref_reader reader = ptref_segment_reader(segment, config);
    struct ptref_packet packet, source = {0};
    while (reader.offset <= fault->offset &&
           ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET)
        if (packet.has_ip && packet.value == fault->ip)
            source = packet;
    return source;
}

bool ptref_address_was_flipped(struct trials *trials, const struct ptref_fault *fault,
                               struct segment segment, GHashTable *known)
{
    if (trials->allowance <= 0)
        return false;
    struct ptref_packet source = source_of_address(trials->config, fault, segment);
    g_autofree uint8_t *bytes = copy_of(trials, segment);
    for (size_t bit = 0; source.kind && bit < 8 * (source.size - 1); bit++) {
        uint64_t address = fault->ip ^ UINT64_C(1) << bit;
        if (g_hash_table_contains(known, &address) &&
            repairs(trials, fault, bytes, segment.end - segment.start,
                    8 * (source.offset + 1 - segment.start) + bit))
            return true;
    }
    return false;
}

bool ptref_address_is_from_packet(const struct ptref_config *config,
                                  const struct ptref_fault *fault, struct segment segment)
{
    return source_of_address(config, fault, segment).kind != PTREF_NO_KIND;
}

struct mover {
    struct trials *trials;
    struct segment segment;
    GArray *mappings;
    struct ptref_findings *findings;
    bool tied;
};

static void try_move(struct mover *mover, const struct ptref_file *file, uint64_t distance)
{
    if (mover->trials->allowance <= 0 || distance == 0 ||
        (file == mover->findings->moved && (int64_t)distance == mover->findings->distance))
        return;
    struct ptref_image *image = ptref_image_new();
    if (!image)
        return;
    for (guint i = 0; i < mover->mappings->len; i++) {
        struct ptref_mapping mapping = g_array_index(mover->mappings, struct ptref_mapping, i);
        mapping.section.address += mapping.file == file ? distance : 0;
        if (mapping.section.bytes)
            ptref_image_add(image, &mapping.section);
    }
    mover->trials->allowance -= IMAGE_COST + SECTION_COST * (int64_t)mover->mappings->len;
    struct result result =
        decode_segment(mover->trials, mover->segment, image, mover->trials->config);
    ptref_image_free(image);
    if (result.error.kind || result.instructions == 0)
        return;
    mover->tied |= mover->findings->moved != NULL;
    mover->findings->moved = file;
    mover->findings->distance = (int64_t)distance;
}

/* Moves each file by whole pages, and so that it starts at the fault. A tie says nothing. */
void ptref_try_moves(struct trials *trials, const struct ptref_fault *fault, struct segment segment,
                     struct ptref_findings *findings)
{
    g_autoptr(GArray) mappings = ptref_map_list(fault->map);
    struct mover mover = {trials, segment, mappings, findings, false};
    for (guint i = 0; i < mappings->len && !mover.tied; i++) {
        const struct ptref_mapping *mapping = &g_array_index(mappings, struct ptref_mapping, i);
        const struct ptref_section *section = &mapping->section;
        if (!section->bytes)
            continue;
        try_move(&mover, mapping->file, fault->ip - section->address);
        uint64_t first = (fault->ip - section->address) % PAGE;
        for (uint64_t at = first; at < section->size && trials->allowance > 0; at += PAGE)
            try_move(&mover, mapping->file, fault->ip - (section->address + at));
    }
    if (mover.tied)
        findings->moved = NULL;
}
