/* The kernel's code: a vmlinux or a saved kcore, and what the kernel made or patched as it ran. */
#include "ref/load/elf_file.h"
#include "ref/load/perf/binaries.h"
#include "ref/load/perf/views.h"

#include <inttypes.h>

static void add_segments(GArray *code, const struct perf_binary *binary, uint64_t bias)
{
    for (guint i = 0; i < binary->segments->len; i++) {
        const GElf_Phdr *segment = &g_array_index(binary->segments, GElf_Phdr, i);
        struct ptref_mapping mapping = {
            .section = {.address = segment->p_vaddr + bias, .size = segment->p_filesz, .bits = 64},
            .file = binary->code,
            .offset = segment->p_offset,
            .symbols = binary->symbols ? binary->symbols : binary->code,
            .bias = bias,
        };
        if (mapping.section.address >= PERF_KERNEL_START)
            g_array_append_val(code, mapping);
    }
}

/* The kernel's mapping starts at its first executable byte, wherever that was moved to. */
static void add_vmlinux(struct perf_contents *contents, GArray *code,
                        const struct perf_event *event)
{
    const struct perf_binary *binary = ptref_perf_find_binary(contents, event, 0);
    if (binary->segments->len > 0) {
        add_segments(code, binary,
                     event->address - g_array_index(binary->segments, GElf_Phdr, 0).p_vaddr);
        return;
    }
    /* Where the kernel hides its addresses, perf may give it a size that passes the end. */
    uint64_t size = event->address ? MIN(event->size, -event->address) : event->size;
    struct ptref_mapping hole = {.section = {.address = event->address, .size = size},
                                 .file = binary->code,
                                 .offset = binary->code->size};
    g_array_append_val(code, hole);
}

GArray *ptref_perf_kernel_code(struct perf_contents *contents, const struct perf_machine *machine)
{
    GArray *code = g_array_new(false, false, sizeof(struct ptref_mapping));
    for (guint i = 0; i < machine->kernel_maps->len; i++) {
        const struct perf_event *event = machine->kernel_maps->pdata[i];
        if (perf_names_kernel(event->name)) {
            add_vmlinux(contents, code, event);
        } else {
            struct ptref_mapping module = ptref_perf_mapping_of(contents, event, 0);
            g_array_append_val(code, module);
        }
    }
    add_segments(code, ptref_perf_saved_kernel(contents, machine->id), 0);
    return code;
}

/* The name as a line of /proc/kallsyms. The same file explains the hole where no code is known. */
static struct ptref_file *name_of(struct perf_contents *contents, struct perf_event *symbol)
{
    if (symbol->listing)
        return symbol->listing;
    g_autofree char *line = g_strdup_printf("%" PRIx64 " t %s\n", symbol->address, symbol->name);
    struct cursor text = {(const uint8_t *)line, strlen(line), false};
    symbol->listing = ptref_perf_keep_bytes(contents, symbol->name, text);
    symbol->listing->problem = g_strdup("the kernel made this code, and the recording lacks it");
    return symbol->listing;
}

struct ptref_mapping ptref_perf_change_kernel(struct perf_contents *contents,
                                              struct perf_event *change, struct ptref_mapping piece)
{
    if (change->kind == PERF_EVENT_PATCH) {
        piece.file = change->after;
        piece.offset = piece.section.address - change->address;
        piece.section.bits = 64;
        piece.raw = true;
        return piece;
    }
    piece.symbols = name_of(contents, change);
    piece.bias = 0;
    if (!piece.section.bytes) {
        piece.file = piece.symbols;
        piece.offset = piece.file->size;
    }
    return piece;
}

struct perf_event ptref_perf_reverse_patch(const struct perf_event *patch)
{
    struct perf_event reversed = *patch;
    reversed.after = patch->before;
    reversed.size = patch->before ? patch->before->size : 0;
    return reversed;
}
