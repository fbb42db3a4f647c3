/* Code is mapped page by page, when it first runs or has changed. A page is mapped from its own
 * file if that holds the same bytes, so that it has symbols. Any other page is saved in a new file.
 */
#include "fuzz/recorder/mappings.h"

#include <elf.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

/* perf reads all of an instruction from the file in which it starts. So that file goes on for a
 * little way past the page. */
enum { TAIL = PTREF_MAX_INSN_SIZE, LARGEST_VDSO = 16 * PTC_PAGE_SIZE };

struct page {
    uint64_t address; /* first, so that it is the key */
    uint8_t bytes[PTC_PAGE_SIZE + TAIL];
};

GHashTable *ptc_mapped_new(GHashTable *parent)
{
    GHashTable *mapped = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_rc_box_release, NULL);
    GHashTableIter each;
    if (parent)
        g_hash_table_iter_init(&each, parent);
    for (void *page; parent && g_hash_table_iter_next(&each, &page, NULL);)
        g_hash_table_add(mapped, g_rc_box_acquire(page));
    return mapped;
}

/* The interned path of the file that is mapped at `address`, and the offset in it; or NULL. */
static const char *file_at(const struct ptc_task *task, uint64_t address, uint64_t *offset)
{
    g_autofree char *maps = ptc_task_proc(task, "maps");
    g_auto(GStrv) lines = g_strsplit(maps, "\n", -1);
    for (char **line = lines; *line; line++) {
        uint64_t start, end;
        const char *path = strchr(*line, '/');
        if (path &&
            sscanf(*line, "%" SCNx64 "-%" SCNx64 " %*s %" SCNx64, &start, &end, offset) == 3 &&
            start <= address && address < end) {
            *offset += address - start;
            return g_intern_string(path);
        }
    }
    return NULL;
}

static bool file_holds(const char *path, uint64_t offset, const uint8_t *page)
{
    uint8_t bytes[PTC_PAGE_SIZE] = {0};
    int file =
        path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return false;
    bool same =
        pread(file, bytes, sizeof bytes, offset) > 0 && memcmp(bytes, page, sizeof bytes) == 0;
    close(file);
    return same;
}

/* The vDSO has no file, and a part of it would be a damaged one, without symbols. So if a small ELF
 * file starts in this page, all pages up to the end of its section headers are saved. */
static size_t size_to_save(const uint8_t *page)
{
    union {
        Elf32_Ehdr narrow;
        Elf64_Ehdr wide;
    } header;
    memcpy(&header, page, sizeof header);
    uint64_t end =
        page[EI_CLASS] == ELFCLASS64
            ? header.wide.e_shoff + (uint64_t)header.wide.e_shnum * header.wide.e_shentsize
            : header.narrow.e_shoff + (uint64_t)header.narrow.e_shnum * header.narrow.e_shentsize;
    if (memcmp(page, ELFMAG, SELFMAG) != 0 || end == 0 || end > LARGEST_VDSO)
        return PTC_PAGE_SIZE;
    return (end + PTC_PAGE_SIZE - 1) / PTC_PAGE_SIZE * PTC_PAGE_SIZE;
}

/* Whether the page of `address` has the instruction's bytes from there on. */
static bool holds(GHashTable *mapped, const struct ptc_site *site, uint64_t address)
{
    uint64_t start = address - address % PTC_PAGE_SIZE, skipped = address - site->ip;
    const struct page *page = g_hash_table_lookup(mapped, &start);
    return page && memcmp(page->bytes + (address - start), site->form.bytes + skipped,
                          site->form.size - skipped) == 0;
}

bool ptc_map_more(GHashTable *mapped, struct ptc_stepper *stepper, const struct ptc_task *task,
                  const struct ptc_site *site, struct ptc_folder *folder,
                  struct ptref_perf_mapping *mapping)
{
    uint64_t first = site->ip - site->ip % PTC_PAGE_SIZE, second = first + PTC_PAGE_SIZE;
    bool has_first = !site->form.size || holds(mapped, site, site->ip);
    if (has_first && (site->ip + site->form.size <= second || holds(mapped, site, second)))
        return false;

    *mapping = (struct ptref_perf_mapping){has_first ? second : first, PTC_PAGE_SIZE, 0, NULL};
    uint8_t bytes[LARGEST_VDSO + TAIL] = {0};
    ptc_stepper_read(stepper, task, mapping->address, bytes, sizeof bytes);
    /* Another thread may have changed them since, or the process may be gone. */
    size_t skipped = has_first ? second - site->ip : 0;
    memcpy(bytes + (site->ip + skipped - mapping->address), site->form.bytes + skipped,
           site->form.size - skipped);

    mapping->path = (char *)file_at(task, mapping->address, &mapping->offset);
    if (!file_holds(mapping->path, mapping->offset, bytes)) {
        mapping->size = size_to_save(bytes);
        struct ptref_section section = {mapping->address, bytes, mapping->size + TAIL,
                                        .bits = task->bits};
        g_autoptr(GArray) saved = ptc_folder_store(folder, &section, 1);
        const struct ptref_perf_mapping *file = (const void *)saved->data;
        mapping->offset = file->offset;
        mapping->path = (char *)g_intern_string(file->path);
    }
    for (size_t at = 0; at < mapping->size; at += PTC_PAGE_SIZE) {
        struct page *page = g_rc_box_new(struct page);
        page->address = mapping->address + at;
        memcpy(page->bytes, bytes + at, sizeof page->bytes);
        g_hash_table_add(mapped, page);
    }
    return true;
}
