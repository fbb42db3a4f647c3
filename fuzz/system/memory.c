#include "fuzz/system/world.h"

#include "ref/load/perf/format.h"

enum { PAGE_SIZE = 0x1000, FIRST_ADDRESS = 0x400000, SLOT_SIZE = 0x10000, FIRST_CR3 = 0x100000 };

#define RANDOM_ADDRESS UINT64_C(0x7f0000000000)
#define KERNEL_ADDRESS UINT64_C(0xffffffff81000000)
#define KERNEL_MOVE UINT64_C(0x1e00000)

static bool has_ids(const struct ptc_world *world)
{
    return ptc_world_has(world, HAS(BUILD_IDS) | HAS(MMAP_IDS));
}

struct ptc_code_file *ptc_new_file(struct ptc_world *world)
{
    struct ptc_code_file *file = ptc_code_file_new(world->files->len);
    g_ptr_array_add(world->files, file);
    return file;
}

static struct ptc_code_file *new_user_file(struct ptc_world *world, enum ptc_slot slot,
                                           bool in_guest)
{
    static const char *const names[PTC_SLOT_COUNT][2] = {[PTC_PROGRAM] = {"/bin/program", ""},
                                                         [PTC_LIBRARY] = {"/lib/library", ".so"},
                                                         [PTC_JIT] = {"/tmp/jitted-1-", ".so"},
                                                         [PTC_MISSING] = {"/lib/absent", ".so"}};
    struct ptc_code_file *file = ptc_new_file(world);
    if (slot == PTC_VDSO || (slot == PTC_MISSING && ptc_one_in(&world->choices, 2)))
        g_strlcpy(file->name, slot == PTC_VDSO ? PERF_VDSO_NAME : "//anon", sizeof file->name);
    else
        g_snprintf(file->name, sizeof file->name, "%s%u%s", names[slot][0], file->number,
                   names[slot][1]);
    file->is_missing = slot == PTC_MISSING || (in_guest && !ptc_world_has(world, HAS(GUEST)));
    if (file->is_missing)
        return file;
    file->record = (struct ptref_perf_record){
        PTREF_PERF_FILE, .name = file->name, .in_guest = in_guest,
        .build_id = has_ids(world) ? file->number + 1 : 0,
        .is_gone = has_ids(world) && slot == PTC_LIBRARY && ptc_one_in(&world->choices, 3)};
    return file;
}

/* At times it is one that another process has, perhaps at another address. */
static struct ptc_code_file *choose_file(struct ptc_world *world, enum ptc_slot slot, bool in_guest)
{
    if (slot == PTC_VDSO)
        return world->vdso ? world->vdso : (world->vdso = new_user_file(world, slot, false));
    if (slot <= PTC_LIBRARY && !in_guest && ptc_one_in(&world->choices, 3)) {
        const struct ptc_thread *other =
            world->threads->pdata[ptc_choose(&world->choices, world->threads->len)];
        if (other->process && other->process->mappings[slot])
            return other->process->mappings[slot]->file;
    }
    return new_user_file(world, slot, in_guest);
}

static bool stands_in(const struct ptc_world *world, const struct ptc_thread *thread,
                      const struct ptc_mapping *mapping)
{
    const struct ptc_cpu *cpu = &world->cpus[thread->who.cpu];
    return (thread->is_running ? cpu->at : thread->place).mapping == mapping;
}

/* The vDSO of another machine is found only by its build id. */
bool ptc_can_map(const struct ptc_world *world, const struct ptc_process *process,
                 enum ptc_slot slot)
{
    const struct ptc_mapping *old = process->mappings[slot];
    if (slot == PTC_VDSO)
        return !old && ptc_world_has(world, HAS(BUILD_IDS));
    for (guint i = 0; old && i < world->threads->len; i++) {
        const struct ptc_thread *thread = world->threads->pdata[i];
        if (thread->process == process && stands_in(world, thread, old))
            return false;
    }
    return true;
}

/* JIT code is mapped as `perf inject --jit` does it: one function at a time, to the byte. */
void ptc_map(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_thread *thread,
             enum ptc_slot slot)
{
    struct ptc_code_file *file = choose_file(world, slot, thread->who.in_guest);
    uint64_t offset = file->record.build_id ? PTC_ELF_CODE_OFFSET : 0;
    uint64_t start = ptc_world_has(world, HAS(ASLR))
                         ? RANDOM_ADDRESS + (uint64_t)SLOT_SIZE * world->mapping_count++
                         : FIRST_ADDRESS + SLOT_SIZE * slot;
    struct ptref_perf_record record = {PTREF_PERF_MMAP, .address = start, .size = PAGE_SIZE,
                                       .offset = offset, .name = file->name};
    if (slot == PTC_JIT) {
        ptc_block_start(file, PTC_BLOCK_PLAIN);
        record.address += ptc_choose(&world->choices, 4);
        record.size = file->bytes->len;
    } else if (slot == PTC_VDSO) {
        record.size += offset;
        record.offset = 0;
    }
    struct ptc_mapping *mapping = ptc_world_new(world, struct ptc_mapping);
    *mapping = (struct ptc_mapping){file, record.address + offset - record.offset, false};
    thread->process->mappings[slot] = mapping;

    if (cpu) {
        ptc_session_note(&world->session, thread->who, record);
    } else if (!file->is_missing) {
        record.pid = record.tid = thread->who.pid;
        record.in_guest = thread->who.in_guest;
        world->session.take(world->session.context, &record);
    }
}

struct ptc_process *ptc_new_process(struct ptc_world *world, uint32_t pid)
{
    struct ptc_process *process = ptc_world_new(world, struct ptc_process);
    *process = (struct ptc_process){
        pid, FIRST_CR3 + 2 * (uint64_t)PAGE_SIZE * world->mapping_count++, {0}};
    return process;
}

void ptc_load_program(struct ptc_world *world, struct ptc_cpu *cpu, struct ptc_thread *thread)
{
    thread->process = ptc_new_process(world, thread->who.pid);
    thread->calls = 0;
    ptc_map(world, cpu, thread, PTC_PROGRAM);
    const struct ptc_mapping *program = thread->process->mappings[PTC_PROGRAM];
    thread->place = (struct ptc_place){program, ptc_block_start(program->file, PTC_BLOCK_PLAIN)};
}

/* The guest's kernel lies at the same address as the host's. */
const struct ptc_mapping *ptc_new_kernel(struct ptc_world *world, bool in_guest)
{
    struct ptc_code_file *file = ptc_new_file(world);
    struct ptc_mapping *mapping = ptc_world_new(world, struct ptc_mapping);
    uint64_t address = KERNEL_ADDRESS + (ptc_world_has(world, HAS(ASLR)) ? KERNEL_MOVE : 0);
    *mapping = (struct ptc_mapping){file, address, true};
    file->is_missing = in_guest && !ptc_world_has(world, HAS(GUEST));
    if (file->is_missing || !world->recording->setup.kernel)
        return mapping;

    bool is_saved = ptc_world_has(world, HAS(KCORE));
    file->record = (struct ptref_perf_record){
        is_saved ? PTREF_PERF_KCORE : PTREF_PERF_VMLINUX, .in_guest = in_guest,
        .address = is_saved ? address : KERNEL_ADDRESS,
        .build_id = has_ids(world) && !is_saved ? file->number + 1 : 0};
    struct ptref_perf_record record = {PTREF_PERF_KERNEL_MMAP, .in_guest = in_guest,
                                       .address = address,     .size = PAGE_SIZE,
                                       .offset = address,      .name = PERF_KERNEL_NAME "_text"};
    world->session.take(world->session.context, &record);
    return mapping;
}

void ptc_add_files(struct ptc_world *world)
{
    for (guint i = 0, count = 0; i < world->files->len; i++) {
        const struct ptc_code_file *file = world->files->pdata[i];
        struct ptref_perf_record record = file->record;
        record.bytes = file->bytes->data;
        record.count = file->bytes->len;
        if (record.kind >= PTREF_PERF_FILE && record.count > 0)
            ptc_recording_insert(world->recording, count++, &record);
    }
}
