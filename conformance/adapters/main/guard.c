#include <ptconform/guard.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Each guard costs two of the kernel's limited mappings, so later sections go without. */
enum { GUARDED_SECTIONS = 1024 };

/* `room` usable bytes, then the guard page. */
struct slot {
    uint8_t *start;
    size_t room;
};

struct ptc_guard {
    size_t page;
    struct slot trace, code[GUARDED_SECTIONS];
    struct ptref_section *sections;
    struct ptc_input input;
};

static void release(struct slot *slot, size_t page)
{
    if (slot->start)
        munmap(slot->start, slot->room + page);
    *slot = (struct slot){0};
}

static bool reserve(struct slot *slot, size_t page, size_t size)
{
    release(slot, page);
    size_t room = (size / page + 1) * page;
    uint8_t *start = mmap(NULL, room + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return false;
    *slot = (struct slot){start, room};
    if (mprotect(start, room, PROT_READ | PROT_WRITE) == 0)
        return true;
    release(slot, page);
    return false;
}

static const uint8_t *place(struct slot *slot, size_t page, const uint8_t *bytes, size_t size)
{
    if (size >= slot->room && !reserve(slot, page, size))
        return NULL;
    uint8_t *copy = slot->start + slot->room - size;
    return size ? memcpy(copy, bytes, size) : copy;
}

struct ptc_guard *ptc_guard_new(void)
{
    struct ptc_guard *guard = calloc(1, sizeof *guard);
    if (guard)
        guard->page = sysconf(_SC_PAGESIZE);
    return guard;
}

void ptc_guard_free(struct ptc_guard *guard)
{
    if (!guard)
        return;
    release(&guard->trace, guard->page);
    for (size_t i = 0; i < GUARDED_SECTIONS; i++)
        release(&guard->code[i], guard->page);
    free(guard->sections);
    free(guard);
}

static bool place_sections(struct ptc_guard *guard, const struct ptc_input *input)
{
    struct ptref_section *sections =
        reallocarray(guard->sections, input->section_count + 1, sizeof *sections);
    if (!sections)
        return false;
    guard->sections = sections;

    for (size_t i = 0; i < input->section_count; i++) {
        sections[i] = input->sections[i];
        if (i >= GUARDED_SECTIONS)
            continue;
        sections[i].bytes =
            place(&guard->code[i], guard->page, sections[i].bytes, sections[i].size);
        if (!sections[i].bytes)
            return false;
    }
    return true;
}

const struct ptc_input *ptc_guard_input(struct ptc_guard *guard, const struct ptc_input *input)
{
    if (!input->warm && !place_sections(guard, input))
        return NULL;
    guard->input = *input;
    guard->input.sections = guard->sections;
    guard->input.trace = place(&guard->trace, guard->page, input->trace, input->trace_size);
    return guard->input.trace ? &guard->input : NULL;
}
