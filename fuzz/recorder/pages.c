#include "fuzz/recorder/pages.h"

#include <elf.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

enum { LARGEST_VDSO = 16 * PTC_PAGE_SIZE };

struct copy {
    struct ptc_page page; /* first, so that its address is the key */
    bool used[PTC_PAGE_SIZE];
};

GHashTable *ptc_pages_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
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

static bool file_holds(const struct ptc_page *page)
{
    uint8_t bytes[PTC_PAGE_SIZE] = {0};
    if (!g_file_test(page->path, G_FILE_TEST_IS_REGULAR))
        return false;
    int file = open(page->path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool same = pread(file, bytes, sizeof bytes, page->offset) > 0 &&
                memcmp(bytes, page->bytes, sizeof bytes) == 0;
    close(file);
    return same;
}

/* If an ELF file starts in this page, where its section headers end; else 0. */
static uint64_t elf_size(const struct ptc_page *page)
{
    union {
        Elf32_Ehdr narrow;
        Elf64_Ehdr wide;
    } header;
    memcpy(&header, page->bytes, sizeof header);
    if (memcmp(page->bytes, ELFMAG, SELFMAG) != 0)
        return 0;
    return page->bytes[EI_CLASS] == ELFCLASS64
               ? header.wide.e_shoff + (uint64_t)header.wide.e_shnum * header.wide.e_shentsize
               : header.narrow.e_shoff +
                     (uint64_t)header.narrow.e_shnum * header.narrow.e_shentsize;
}

static struct copy *copy_of(GHashTable *pages, struct ptc_stepper *stepper,
                            const struct ptc_task *task, uint64_t address)
{
    address -= address % PTC_PAGE_SIZE;
    struct copy *copy = g_hash_table_lookup(pages, &address);
    if (copy)
        return copy;
    copy = g_new0(struct copy, 1);
    copy->page.address = address;
    copy->page.bits = task->bits;
    ptc_stepper_read(stepper, task, address, copy->page.bytes, PTC_PAGE_SIZE);
    copy->page.path = file_at(task, address, &copy->page.offset);
    if (copy->page.path && !file_holds(&copy->page))
        copy->page.path = NULL;
    g_hash_table_add(pages, copy);

    /* The vDSO has no file, and a part of it would be a damaged one, without symbols. */
    uint64_t whole = copy->page.path ? 0 : elf_size(&copy->page);
    for (uint64_t at = PTC_PAGE_SIZE; at < whole && whole <= LARGEST_VDSO; at += PTC_PAGE_SIZE)
        copy_of(pages, stepper, task, address + at);
    return copy;
}

/* Bytes that have not run yet may still change, as when a JIT compiler fills a page. */
bool ptc_pages_keep(GHashTable *pages, struct ptc_stepper *stepper, const struct ptc_task *task,
                    const struct ptc_site *site)
{
    for (unsigned i = 0; i < site->form.size; i++) {
        struct copy *copy = copy_of(pages, stepper, task, site->ip + i);
        size_t at = (site->ip + i) % PTC_PAGE_SIZE;
        if (copy->page.bytes[at] != site->form.bytes[i]) {
            if (copy->used[at])
                return false;
            copy->page.bytes[at] = site->form.bytes[i];
            copy->page.path = NULL;
        }
        copy->used[at] = true;
    }
    return true;
}

GPtrArray *ptc_pages_list(GHashTable *pages)
{
    GPtrArray *list = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, pages);
    for (void *page; g_hash_table_iter_next(&each, &page, NULL);)
        g_ptr_array_add(list, page);
    return list;
}
