/* A request in libipt's terms: its configuration and its image. */
#include "conformance/adapters/libipt/libipt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The values of ADDRn_CFG, and its width. */
enum { RANGE_FILTER = 1, RANGE_STOP = 2, RANGE_CONFIG_BITS = 4 };

/* The development tree calls itself 2.3.0-devel. It is given as 2.3-devel, which sorts before the
 * release 2.3.0 that it leads to. */
const char *ptc_libipt_version(void)
{
    static char text[64];
    struct pt_version version = pt_library_version();
    const char *extension = version.ext ? version.ext : "";
    if (strcmp(extension, "devel") == 0 && version.patch == 0)
        snprintf(text, sizeof text, "%u.%u-devel", version.major, version.minor);
    else
        snprintf(text, sizeof text, "%u.%u.%u%s%s", version.major, version.minor, version.patch,
                 *extension ? "-" : "", extension);
    return text;
}

static size_t add_ranges(struct pt_conf_addr_filter *filter, size_t used,
                         const struct ptref_ranges *ranges, uint64_t use)
{
    uint64_t *low[] = {&filter->addr0_a, &filter->addr1_a, &filter->addr2_a, &filter->addr3_a};
    uint64_t *high[] = {&filter->addr0_b, &filter->addr1_b, &filter->addr2_b, &filter->addr3_b};
    for (size_t i = 0; i < ranges->count && used < PTREF_MAX_RANGES; i++, used++) {
        *low[used] = ranges->range[i].low;
        *high[used] = ranges->range[i].high;
        filter->config.addr_cfg |= use << used * RANGE_CONFIG_BITS;
    }
    return used;
}

/* libipt's own table gives the errata of a CPU; it has none for one that it does not know. */
static void set_errata(struct pt_config *config, const struct ptref_config *given)
{
    struct pt_errata *errata = &config->errata;
    if (given->cpu.family) {
        config->cpu =
            (struct pt_cpu){pcv_intel, given->cpu.family, given->cpu.model, given->cpu.stepping};
        pt_cpu_errata(errata, &config->cpu);
    }
    errata->bdm70 |= (given->quirks & PTREF_QUIRK_BDM70) != 0;
    errata->bdm64 |= (given->quirks & PTREF_QUIRK_BDM64) != 0;
    errata->skd007 |= (given->quirks & PTREF_QUIRK_SKD007) != 0;
    errata->skd010 |= (given->quirks & PTREF_QUIRK_SKD010) != 0;
    errata->skd022 |= (given->quirks & PTREF_QUIRK_SKD022) != 0;
    errata->skl014 |= (given->quirks & PTREF_QUIRK_SKL014) != 0;
    errata->skz84 |= (given->quirks & PTREF_QUIRK_SKZ84) != 0;
    errata->apl11 |= (given->quirks & PTREF_QUIRK_APL11) != 0;
    errata->apl12 |= (given->quirks & PTREF_QUIRK_APL12) != 0;
}

struct pt_config ptc_libipt_config(const struct ptc_input *input)
{
    static const uint8_t empty; /* libipt refuses a null pointer even for no bytes */
    const struct ptref_config *given = &input->config;
    struct pt_config config;
    pt_config_init(&config);
    config.begin = (uint8_t *)(input->trace ? input->trace : &empty);
    config.end = config.begin + input->trace_size;
    config.mtc_freq = given->clocks.mtc_freq;
    config.nom_freq = given->clocks.nom_freq;
    config.cpuid_0x15_eax = given->clocks.cpuid_15_eax;
    config.cpuid_0x15_ebx = given->clocks.cpuid_15_ebx;
    set_errata(&config, given);
    size_t used = add_ranges(&config.addr_filter, 0, &given->filter, RANGE_FILTER);
    add_ranges(&config.addr_filter, used, &given->stop, RANGE_STOP);
    return config;
}

#if LIBIPT_VERSION >= LIBIPT_2_1
/* Only event tracing sends a CFE, or a FUP for a MODE.Exec. The FUP that a PSB or an OVF calls for
 * can follow a MODE.Exec in any trace. */
static bool shows_event_tracing(struct pt_packet_decoder *decoder)
{
    bool restating = false, after_mode = false;
    struct pt_packet packet;
    while (pt_pkt_next(decoder, &packet, sizeof packet) >= 0) {
        enum pt_packet_type type = packet.type;
        if (type == ppt_cfe || (type == ppt_fup && after_mode && !restating))
            return true;
        if (type == ppt_psb || type == ppt_ovf)
            restating = true;
        else if (type == ppt_mode && packet.payload.mode.leaf == pt_mol_exec)
            after_mode = true;
        else if (type == ppt_psbend || type == ppt_fup || type == ppt_tip || type == ppt_tip_pge)
            restating = after_mode = false;
    }
    return false;
}

/* libipt may be asked for changes of IF only if event tracing was on. A request does not say so. */
bool ptc_libipt_traces_events(const struct pt_config *config)
{
    struct pt_packet_decoder *decoder = pt_pkt_alloc_decoder(config);
    bool shown = false;
    while (decoder && !shown && pt_pkt_sync_forward(decoder) >= 0)
        shown = shows_event_tracing(decoder);
    pt_pkt_free_decoder(decoder);
    return shown;
}
#endif

/* Writes the sections one after another to a file in memory, and returns its name or NULL. The file
 * is used again, since making it costs more than to decode a small case. */
static const char *file_with_code(const struct ptc_input *input)
{
    enum { PAGE = 4096 };
    static int file = -1;
    static char path[32];
    if (file < 0 && (file = memfd_create("code", MFD_CLOEXEC)) >= 0)
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    size_t size = 0;
    for (size_t i = 0; i < input->section_count; i++)
        size += input->sections[i].size;
    size += PAGE - size % PAGE; /* libipt maps whole pages, which must hold no older code */
    uint8_t *code = calloc(1, size), *next = code;
    for (size_t i = 0; code && i < input->section_count; i++)
        if (input->sections[i].size)
            next = mempcpy(next, input->sections[i].bytes, input->sections[i].size);
    bool written = code && pwrite(file, code, size, 0) == (ssize_t)size;
    free(code);
    return written ? path : NULL;
}

static bool add_section(struct ptc_libipt_image *image, const struct ptref_section *section,
                        const char *path, uint64_t offset, size_t section_count)
{
    int id = pt_iscache_add_file(image->cache, path, offset, section->size, section->address);
    if (id <= 0 || (size_t)id > section_count)
        return false;
    image->sections[id] = section;

    struct pt_asid asid;
    pt_asid_init(&asid);
    if (section->space.cr3)
        asid.cr3 = section->space.cr3;
    if (section->space.vmcs)
        asid.vmcs = section->space.vmcs;
    return pt_image_add_cached(image->image, image->cache, id, &asid) >= 0;
}

/* A read callback would be simpler, but it bypasses the block decoder's cache. */
static bool open_image(struct ptc_libipt_image *image, const struct ptc_input *input)
{
    *image = (struct ptc_libipt_image){
        .cache = pt_iscache_alloc(NULL),
        .image = pt_image_alloc(NULL),
        .sections = calloc(input->section_count + 1, sizeof(void *)),
    };
    const char *path = file_with_code(input);
    if (!path || !image->cache || !image->image || !image->sections ||
        pt_iscache_set_limit(image->cache, UINT64_MAX) < 0)
        return false;

    uint64_t offset = 0;
    for (size_t i = 0; i < input->section_count; i++) {
        const struct ptref_section *section = &input->sections[i];
        if (section->size && !add_section(image, section, path, offset, input->section_count))
            return false;
        offset += section->size;
    }
    return true;
}

static void close_image(struct ptc_libipt_image *image)
{
    pt_image_free(image->image);
    pt_iscache_free(image->cache);
    free(image->sections);
}

const struct ptc_libipt_image *ptc_libipt_image_of(const struct ptc_input *input)
{
    static struct ptc_libipt_image image;
    static bool is_whole;
    if (!input->warm) {
        close_image(&image);
        is_whole = open_image(&image, input);
    }
    return is_whole ? &image : NULL;
}
