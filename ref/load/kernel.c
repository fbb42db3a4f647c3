/* The running kernel, for traces that simple-pt has just made. */
#include "ref/load/images.h"

#include "ref/load/symbols.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#define KERNEL_HALF UINT64_C(0xffff800000000000)

/* The kernel and each module: stretches in which the symbols follow one another. */
static GArray *symbol_ranges(const GArray *entries)
{
    GArray *ranges = g_array_new(false, false, sizeof(struct ptref_range));
    struct ptref_range *last = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const struct ptref_symbol_entry *entry =
            &g_array_index(entries, struct ptref_symbol_entry, i);
        if (!last || entry->address != last->high + 1) {
            g_array_append_vals(ranges, &(struct ptref_range){.low = entry->address}, 1);
            last = &g_array_index(ranges, struct ptref_range, ranges->len - 1);
        }
        last->high = entry->address + entry->size - 1;
    }
    return ranges;
}

static void load_kernel_from_proc(struct ptref_input *input)
{
    const char *root = input->sysroot ? input->sysroot : "/";
    g_autofree char *core = g_build_filename(root, "proc/kcore", NULL);
    g_autofree char *names = g_build_filename(root, "proc/kallsyms", NULL);
    struct ptref_mapping model = {.section.bits = 64};
    model.symbols =
        ptref_input_own(input, ptref_file_open(names, true), (GDestroyNotify)ptref_file_free);
    g_autoptr(GArray) ranges = symbol_ranges(ptref_file_symbols(input, model.symbols)->entries);
    g_autoptr(GError) error = NULL;
    if (!ptref_load_core(input, core, (struct ptref_range *)ranges->data, ranges->len, model,
                         &error))
        ptref_input_warn(input, "%s; kernel code is left out (name the kernel with --kernel)",
                         error->message);
}

struct ptref_cpu ptref_this_processor(void)
{
    unsigned signature = 0;
#ifdef __x86_64__
    unsigned ebx, ecx, edx;
    __get_cpuid(1, &signature, &ebx, &ecx, &edx);
#endif
    unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    unsigned model = (signature >> 4 & 0xf) | (signature >> 12 & 0xf0);
    return (struct ptref_cpu){family, model, signature & 0xf};
}

static bool until_kernel_address(void *found, const struct ptref_record *packet)
{
    *(uint64_t *)found = ptref_get(packet, PTREF_KEY_IP);
    return *(uint64_t *)found < KERNEL_HALF;
}

static bool lacks_kernel_code(const struct ptref_input *input)
{
    uint64_t address = 0;
    for (guint i = 0; i < input->traces->len && address < KERNEL_HALF; i++) {
        const struct ptref_trace *trace = input->traces->pdata[i];
        ptref_dump(trace->bytes, trace->size, &input->config, true, until_kernel_address, &address);
    }
    return address >= KERNEL_HALF && !ptref_map_find(input->map, (struct ptref_space){0}, address);
}

void ptref_load_running_kernel(struct ptref_input *input)
{
    if (!input->has_sideband || input->has_kernel || !lacks_kernel_code(input))
        return;
    struct ptref_cpu own = ptref_this_processor();
    if (input->sysroot || memcmp(&own, &input->config.cpu, sizeof own) == 0)
        load_kernel_from_proc(input);
    else
        ptref_input_warn(input, "the trace is from another machine, so kernel code is left out "
                                "(name the kernel with --kernel)");
}

bool ptref_kernel_option(struct ptref_input *input, const char *value, GError **error)
{
    input->has_kernel = true;
    return ptref_elf_option(input, value, error);
}
