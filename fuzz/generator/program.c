#include "fuzz/generator/program.h"

enum {
    RUN_SIZE = 40,    /* set aside for a new run; the newest one can grow */
    JUMP_SIZE = 5,    /* kept free at the end of each run */
    BLOCK_SITES = 64, /* allocated at once */
    LOW_AREA_SIZE = 0x3000,
    AREA_SIZE = 0x40000,
    OUTSIDE_SIZE = 0x800,
    PAGE_SIZE = 0x1000,
};

static unsigned choose_bits(const struct ptc_plan *plan, struct ptc_choices *choices)
{
    unsigned modes[4] = {64}, count = 1;
    if (ptc_has(plan, PTC_WITH_CODE32))
        modes[count++] = 32;
    if (ptc_has(plan, PTC_WITH_CODE16))
        modes[count++] = 16;
    return modes[ptc_choose(choices, count)];
}

/* Each area has its own version of each kind of address, so that no two overlap. */
static uint64_t choose_base(unsigned index, unsigned bits, uint64_t spacing,
                            struct ptc_choices *choices)
{
    enum { KINDS_32 = 3, KINDS_64 = 9, BEFORE_EDGE = 24 };
    uint64_t step = index * spacing, four_gib = (UINT64_C(1) + index) << 32;
    unsigned kind = ptc_choose(choices, bits == 64 ? KINDS_64 : KINDS_32);
    uint64_t anywhere = (ptc_choose_word(choices) & UINT64_C(0x007ffff000000000)) + four_gib;
    const uint64_t bases[KINDS_64] = {
        0x401000 + step,
        0x40010000 + step - BEFORE_EDGE, /* across 64 KiB */
        0xc0001000 + step,
        UINT64_C(0x7f1234561000) + step,
        UINT64_C(0xffffffff81001000) + step,
        2 * four_gib - BEFORE_EDGE,                  /* across 4 GiB */
        ((UINT64_C(1) + index) << 48) - BEFORE_EDGE, /* across 256 TiB */
        anywhere + 0x20001000,                       /* five-level paging, lower half */
        (anywhere | UINT64_C(0xff) << 56) + 0x1000,  /* and upper half */
    };
    return bases[kind];
}

static struct ptc_area *add_area(struct ptc_program *program, struct ptc_area area, uint64_t size)
{
    area.unused = area.highest_target = area.base;
    area.end = area.base + size;
    area.sites = g_ptr_array_sized_new(area.zone == PTC_TRACED ? BLOCK_SITES : 0);
    program->areas[program->count] = area;
    return &program->areas[program->count++];
}

static void add_traced_area(struct ptc_program *program, const struct ptc_plan *plan,
                            unsigned index)
{
    struct ptc_choices choices = plan->areas[index];
    struct ptc_area area = {.bits = choose_bits(plan, &choices)};
    uint64_t size = plan->code_size ? plan->code_size : AREA_SIZE;
    uint64_t spacing = 2 * MAX(size, AREA_SIZE) & ~(uint64_t)(PAGE_SIZE - 1);
    bool anywhere = ptc_has(plan, PTC_WITH_ADDRESSES);

    if (plan->profile) {
        area.base = plan->profile->bases[index];
        area.is_kernel = area.base >> 63;
        area.bits = plan->config.cs.is_known ? 16 : 64;
        size = plan->config.cs.is_known ? LOW_AREA_SIZE : size;
    } else if (area.bits == 16 || !(anywhere || plan->code_size || ptc_has(plan, PTC_WITH_LONG))) {
        size = LOW_AREA_SIZE;
        area.base = PAGE_SIZE + index * (LOW_AREA_SIZE + PAGE_SIZE);
    } else {
        area.base =
            choose_base(index, area.bits, spacing, anywhere ? &choices : &(struct ptc_choices){0});
    }
    if (ptc_has(plan, PTC_WITH_ADDRESS_SPACES) && index == 1)
        area.cr3 = PTC_FIRST_CR3;
    if (ptc_has(plan, PTC_WITH_ADDRESS_SPACES) && index == 2) {
        area = program->areas[1]; /* other code at the same addresses */
        area.cr3 = PTC_SECOND_CR3;
        size = area.end - area.base;
    }
    add_area(program, area, size);
}

static struct ptc_area *add_area_after(struct ptc_program *program, struct ptc_area area,
                                       enum ptc_zone zone)
{
    area.base = area.end;
    area.zone = zone;
    return add_area(program, area, OUTSIDE_SIZE);
}

void ptc_program_init(struct ptc_program *program, const struct ptc_plan *plan)
{
    const uint64_t spread = PTC_BIT(PTC_WITH_ADDRESSES) | PTC_BIT(PTC_WITH_CODE32) |
                            PTC_BIT(PTC_WITH_CODE16) | PTC_BIT(PTC_WITH_ADDRESS_SPACES) |
                            PTC_BIT(PTC_WITH_FILTER);
    *program = (struct ptc_program){.blocks = g_ptr_array_new_with_free_func(g_free)};
    program->traced_count = plan->traits & spread || plan->profile ? PTC_PLAN_AREAS : 1;
    for (unsigned i = 0; i < program->traced_count; i++)
        add_traced_area(program, plan, i);
    if (!ptc_is_filtered(plan) && !ptc_has(plan, PTC_WITH_TRACE_STOP))
        return;

    for (unsigned i = 0; i < program->traced_count; i++)
        program->areas[i].outside = add_area_after(program, program->areas[i], PTC_FILTERED_OUT);
    if (ptc_has(plan, PTC_WITH_TRACE_STOP))
        program->stop = add_area_after(program, *program->areas[0].outside, PTC_STOP_ZONE);
}

void ptc_program_clear(struct ptc_program *program)
{
    for (size_t i = 0; i < program->count; i++)
        g_ptr_array_unref(program->areas[i].sites);
    g_ptr_array_unref(program->blocks);
}

static struct ptc_site *add_site(struct ptc_program *program, struct ptc_area *area, uint64_t ip,
                                 uint64_t limit)
{
    if (!program->block_room) {
        g_ptr_array_add(program->blocks, g_new(struct ptc_site, BLOCK_SITES));
        program->block_room = BLOCK_SITES;
    }
    struct ptc_site *block = program->blocks->pdata[program->blocks->len - 1];
    struct ptc_site *site = &block[BLOCK_SITES - program->block_room--];
    *site = (struct ptc_site){.ip = ip, .limit = limit, .area = area};
    g_ptr_array_add(area->sites, site);
    return site;
}

struct ptc_site *ptc_new_site(struct ptc_program *program, struct ptc_area *area)
{
    if (area->end - area->unused < RUN_SIZE)
        return NULL;
    struct ptc_site *site = add_site(program, area, area->unused, area->unused + RUN_SIZE);
    site->starts_run = true;
    area->highest_target = site->ip;
    area->unused = site->limit;
    return site;
}

struct ptc_site *ptc_old_site(struct ptc_program *program, struct ptc_area *area,
                              struct ptc_choices *choices)
{
    enum { RECENT = 12 };
    unsigned count = area->sites->len;
    if (!count)
        return ptc_new_site(program, area);
    bool full = area->end - area->unused < RUN_SIZE;
    unsigned back =
        ptc_choose(choices, full || ptc_one_in(choices, 2) ? count : MIN(count, RECENT));
    struct ptc_site *site = area->sites->pdata[count - 1 - back];
    return site->spins ? area->sites->pdata[0] : site;
}

bool ptc_make_room(struct ptc_site *site, size_t size)
{
    uint64_t needed = site->ip + size + JUMP_SIZE;
    if (needed > site->limit && site->limit == site->area->unused && needed <= site->area->end)
        site->area->unused = site->limit = needed;
    return needed <= site->limit;
}

static bool can_continue(enum ptref_class class_)
{
    return class_ != PTREF_CLASS_JUMP && class_ != PTREF_CLASS_INDIRECT_JUMP &&
           class_ != PTREF_CLASS_RETURN && class_ != PTREF_CLASS_FAR_JUMP &&
           class_ != PTREF_CLASS_FAR_RETURN;
}

void ptc_write(struct ptc_program *program, struct ptc_site *site, const struct ptc_form *form)
{
    site->form = *form;
    if (can_continue(form->class_))
        site->next = add_site(program, site->area, site->ip + form->size, site->limit);
}

static void append_branch_opcode(struct ptc_form *form, bool is_short, struct ptc_choices *variety)
{
    enum { JZ = 4, CONDITIONS = 16, LOOPNE = 0xe0, LOOP_KINDS = 4 };
    uint8_t *bytes = form->bytes;
    if (form->class_ != PTREF_CLASS_CONDITIONAL) {
        bytes[form->size++] = form->class_ == PTREF_CLASS_CALL ? 0xe8 : is_short ? 0xeb : 0xe9;
    } else if (is_short && ptc_one_in(variety, 2)) {
        bytes[form->size++] = LOOPNE + ptc_choose(variety, LOOP_KINDS); /* the last is JrCXZ */
    } else {
        if (!is_short)
            bytes[form->size++] = 0x0f;
        bytes[form->size++] = (is_short ? 0x70 : 0x80) | (JZ ^ ptc_choose(variety, CONDITIONS));
    }
}

void ptc_write_branch(struct ptc_program *program, struct ptc_site *site, enum ptref_class class_,
                      struct ptc_site *target, struct ptc_choices *variety)
{
    static const uint8_t prefixes[] = {0x2e, 0x3e, 0xf2, 0x67, 0x48};
    struct ptc_form form = {.class_ = class_};
    if (ptc_one_in(variety, 3)) {
        bool has_rex = site->area->bits == 64;
        form.bytes[form.size++] = prefixes[ptc_choose(variety, sizeof prefixes - !has_rex)];
    }
    int64_t short_distance = target ? (int64_t)(target->ip - (site->ip + form.size + 2)) : 0;
    bool is_short = class_ != PTREF_CLASS_CALL && short_distance >= INT8_MIN &&
                    short_distance <= INT8_MAX && !ptc_one_in(variety, 3);
    append_branch_opcode(&form, is_short, variety);

    unsigned width = is_short ? 1 : site->area->bits == 16 ? 2 : 4;
    uint64_t distance = target ? target->ip - (site->ip + form.size + width) : 0;
    for (unsigned i = 0; i < width; i++)
        form.bytes[form.size++] = distance >> 8 * i;

    ptc_write(program, site, &form);
    if (!target && !site->next)
        site->next = add_site(program, site->area, site->ip + form.size, site->limit);
    site->target = target ? target : site->next;
    site->target->area->highest_target = MAX(site->target->area->highest_target, site->target->ip);
}

void ptc_seal(struct ptc_site *site)
{
    if (!site->form.size)
        site->form = (struct ptc_form)PTC_FORM(INDIRECT_JUMP, "\xff\xe0");
}

struct ptc_site *ptc_successor(const struct ptc_site *site)
{
    if (site->form.class_ < PTREF_CLASS_JUMP || site->form.class_ == PTREF_CLASS_INTO)
        return site->next;
    return site->form.class_ <= PTREF_CLASS_CALL ? site->target : NULL;
}

/* Ends the section that is being collected; the next starts at `next_address`. */
static void end_section(struct ptc_case *test, struct ptref_section *section, GByteArray *bytes,
                        uint64_t next_address)
{
    section->bytes = bytes->data;
    section->size = bytes->len;
    if (section->size)
        ptc_case_add_section(test, section);
    section->address = next_address;
    g_byte_array_set_size(bytes, 0);
}

static void add_run(struct ptc_case *test, const struct ptc_plan *plan, struct ptc_site *site,
                    GByteArray *bytes)
{
    struct ptref_section section = {
        .address = site->ip,
        .space.cr3 = site->area->cr3,
        .bits = ptc_has(plan, PTC_WITH_MODE_EXEC) ? 64 : site->area->bits,
    };
    if (section.space.cr3)
        test->needs |= PTC_BIT(PTC_ADDRESS_SPACES);
    if (section.bits != site->area->bits)
        test->needs |= PTC_BIT(PTC_MODE_EXEC);

    for (; site; site = site->next) {
        ptc_seal(site);
        unsigned size = site->form.size - site->lost;
        unsigned split = ptc_has(plan, PTC_WITH_SPLIT) && !ptc_has(plan, PTC_WITH_LONG) && size > 1
                             ? 1 + site->ip % (size - 1)
                             : 0;
        if (split) {
            g_byte_array_append(bytes, site->form.bytes, split);
            end_section(test, &section, bytes, site->ip + split);
        }
        g_byte_array_append(bytes, site->form.bytes + split, size - split);
        if (site->lost || !site->next)
            end_section(test, &section, bytes, site->ip + site->form.size);
    }
}

void ptc_program_image(struct ptc_program *program, const struct ptc_plan *plan,
                       struct ptc_case *test)
{
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new(RUN_SIZE);
    for (const struct ptc_area *area = program->areas; area < program->areas + program->count;
         area++) {
        for (unsigned i = 0; i < area->sites->len; i++) {
            struct ptc_site *site = area->sites->pdata[i];
            if (site->starts_run)
                add_run(test, plan, site, bytes);
        }
    }
}

void ptc_program_ranges(const struct ptc_program *program, const struct ptc_plan *plan, bool tight,
                        struct ptref_config *config)
{
    struct ptref_ranges *filter = &config->filter;
    for (size_t i = 0; ptc_is_filtered(plan) && i < program->traced_count; i++) {
        const struct ptc_area *area = &program->areas[i];
        struct ptref_range range = {area->base, tight ? area->highest_target : area->end - 1};
        struct ptref_range *before = filter->count ? &filter->range[filter->count - 1] : NULL;
        if (before && before->low == range.low)
            before->high = MAX(before->high, range.high);
        else if (area->sites->len)
            filter->range[filter->count++] = range;
    }
    if (program->stop)
        config->stop = (struct ptref_ranges){{{program->stop->base, program->stop->end - 1}}, 1};
}
