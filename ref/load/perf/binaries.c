/* Finds the file behind a mapping. A file is used only if it has the recorded build id, when there
 * is one: the wrong build of a program decodes to plausible nonsense. */
#include "ref/load/elf_file.h"
#include "ref/load/perf/contents.h"

#include <elfutils/libdwelf.h>

#define KERNEL_NAME "[kernel.kallsyms]"

struct binary {
    struct ptref_file *code;    /* has a `problem` if none was found */
    struct ptref_file *symbols; /* a separate file, or NULL */
    GArray *segments;           /* GElf_Phdr: the executable ones */
    unsigned bits;
};

struct facts {
    GString *build_id;
    GArray *segments;
    unsigned bits;
    bool debug_only, relocatable;
};

static void free_binary(void *data)
{
    struct binary *binary = data;
    g_array_unref(binary->segments);
    g_free(binary);
}

/* A file that is not ELF has none of these, and is taken as raw code. */
static struct facts examine(const struct ptref_file *file)
{
    struct facts facts = {.build_id = g_string_new(""),
                          .segments = g_array_new(false, false, sizeof(GElf_Phdr))};
    g_autoptr(Elf) elf = ptref_elf_open(file, NULL);
    GElf_Ehdr header;
    if (elf && gelf_getehdr(elf, &header)) {
        facts.bits = header.e_machine == EM_386 ? 32 : 64;
        facts.relocatable = header.e_type == ET_REL;
        const void *id;
        ssize_t size = dwelf_elf_gnu_build_id(elf, &id);
        for (ssize_t i = 0; i < size; i++)
            g_string_append_printf(facts.build_id, "%02x", ((const uint8_t *)id)[i]);
        g_autoptr(GArray) all = ptref_elf_segments(elf);
        for (guint i = 0; i < all->len; i++)
            if (g_array_index(all, GElf_Phdr, i).p_flags & PF_X)
                g_array_append_val(facts.segments, g_array_index(all, GElf_Phdr, i));
        GElf_Shdr section;
        for (Elf_Scn *at = NULL; (at = elf_nextscn(elf, at)) && gelf_getshdr(at, &section);)
            facts.debug_only |= section.sh_type == SHT_NOBITS && (section.sh_flags & SHF_EXECINSTR);
    }
    return facts;
}

/* Old versions of perf pad a short id with zeros. */
static bool same_build(const char *recorded, const GString *found)
{
    return found->len > 0 && g_str_has_prefix(recorded, found->str) &&
           !recorded[found->len + strspn(recorded + found->len, "0")];
}

/* Takes the file as code or as symbols, or returns why it will not do as code. */
static char *consider(struct binary *binary, struct ptref_file *file, const char *build_id)
{
    if (file->problem)
        return g_strdup(file->problem);
    struct facts facts = examine(file);
    char *problem = NULL;
    if (build_id && !same_build(build_id, facts.build_id)) {
        problem = g_strdup_printf("wrong build id: the recording needs %s, but the file has %s",
                                  build_id, facts.build_id->len ? facts.build_id->str : "none");
    } else if (facts.relocatable) {
        problem = g_strdup("a module's code is known only if it was recorded with --kcore");
    } else if (facts.debug_only) {
        problem = g_strdup("it holds debug information but no code");
        binary->symbols = binary->symbols ? binary->symbols : file;
    } else if (!binary->code) {
        binary->code = file;
        binary->bits = facts.bits;
        g_array_append_vals(binary->segments, facts.segments->data, facts.segments->len);
    }
    g_string_free(facts.build_id, true);
    g_array_unref(facts.segments);
    return problem;
}

static void add_stores(GPtrArray *paths, const char *root, const char *id)
{
    /* perf's cache has a folder for each id; once it had a file. */
    const char *cached[] = {"/elf", "/vdso", "/debug", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(cached); i++)
        g_ptr_array_add(paths,
                        g_strdup_printf("%s/.debug/.build-id/%.2s/%s%s",
                                        *root ? root : g_get_home_dir(), id, id + 2, cached[i]));
    g_ptr_array_add(paths, g_strdup_printf("%s/usr/lib/debug/.build-id/%.2s/%s", root, id, id + 2));
    g_ptr_array_add(paths,
                    g_strdup_printf("%s/usr/lib/debug/.build-id/%.2s/%s.debug", root, id, id + 2));
}

static bool names_a_file(const char *name)
{
    return name[0] == '/' && name[1] != '/';
}

/* The first place is the one to name if all fail. Without a build id to go by, a file outside the
 * sysroot is not tried. */
static GPtrArray *places(const struct perf_contents *contents, const char *name, const char *id)
{
    const char *root = contents->input->sysroot ? contents->input->sysroot : "";
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (names_a_file(name))
        g_ptr_array_add(paths, g_build_filename(*root ? root : "/", name, NULL));
    if (!id)
        return paths;
    if (*root && names_a_file(name))
        g_ptr_array_add(paths, g_strdup(name));
    if (*root)
        add_stores(paths, root, id);
    add_stores(paths, "", id);
    if (strcmp(name, KERNEL_NAME) == 0 && contents->kernel_release) {
        const char *folders[] = {"/boot", "/usr/lib/debug/boot"};
        for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
            g_ptr_array_add(
                paths, g_strconcat(root, folders[i], "/vmlinux-", contents->kernel_release, NULL));
    }
    return paths;
}

static struct binary *new_binary(void)
{
    struct binary *binary = g_new0(struct binary, 1);
    binary->segments = g_array_new(false, false, sizeof(GElf_Phdr));
    return binary;
}

static struct binary *search(struct perf_contents *contents, const char *name, const char *id)
{
    struct binary *binary = new_binary();
    g_autoptr(GPtrArray) paths = places(contents, name, id);
    g_autofree char *problem = NULL;
    for (guint i = 0; i < paths->len; i++) {
        if (i > 0 && !g_file_test(paths->pdata[i], G_FILE_TEST_IS_REGULAR))
            continue;
        g_autofree char *why =
            consider(binary, ptref_input_file(contents->input, paths->pdata[i]), id);
        if (i == 0)
            problem = g_steal_pointer(&why);
    }
    if (binary->code)
        return binary;

    struct ptref_file *refused;
    if (names_a_file(name))
        refused = ptref_file_refused(paths->pdata[0], "%s", problem);
    else if (strcmp(name, KERNEL_NAME) == 0)
        refused = ptref_file_refused(
            name, "no vmlinux%s%s was found (record with --kcore, or pass --kernel)",
            id ? " with build id " : "", id ? id : "");
    else if (id)
        refused = ptref_file_refused(name, "no file with build id %s was found", id);
    else
        refused = ptref_file_refused(name, "the recording names no file for this memory");
    binary->code = ptref_input_own(contents->input, refused, (GDestroyNotify)ptref_file_free);
    binary->symbols = NULL;
    return binary;
}

/* Takes over `key`. */
static struct binary *remember(struct perf_contents *contents, char *key, struct binary *binary)
{
    g_hash_table_insert(contents->binaries, key,
                        ptref_input_own(contents->input, binary, free_binary));
    return binary;
}

static const struct binary *find(struct perf_contents *contents, const char *name, const char *id)
{
    id = id ? id : g_hash_table_lookup(contents->build_ids, name);
    g_autofree char *key = g_strconcat(id ? id : "", " ", name, NULL);
    const struct binary *known = g_hash_table_lookup(contents->binaries, key);
    return known ? known : remember(contents, g_steal_pointer(&key), search(contents, name, id));
}

static void add(struct perf_contents *contents, struct ptref_map *map, struct ptref_mapping mapping)
{
    if (!ptref_map_add(map, mapping))
        ptref_perf_warn(contents, "a mapping of %s passes the end of the address space",
                        mapping.file->path);
}

void ptref_perf_map_binary(struct perf_contents *contents, const struct perf_event *event,
                           struct ptref_map *map)
{
    const struct binary *binary = find(contents, event->name, event->build_id);
    struct ptref_mapping mapping = {
        .section = {.address = event->address, .size = event->size, .bits = binary->bits},
        .file = binary->code,
        .offset = names_a_file(event->name) ? event->offset : 0,
    };
    uint64_t linked_at;
    if (binary->symbols && ptref_elf_address(binary->segments, mapping.offset, &linked_at)) {
        mapping.symbols = binary->symbols;
        mapping.bias = event->address - linked_at;
    }
    add(contents, map, mapping);
}

static void map_segments(struct perf_contents *contents, const struct binary *binary, uint64_t bias,
                         struct ptref_map *map)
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
            add(contents, map, mapping);
    }
}

/* The kernel's mapping starts at its first executable byte, wherever that was moved to. */
static void map_vmlinux(struct perf_contents *contents, const struct perf_event *event,
                        struct ptref_map *map)
{
    const struct binary *binary = find(contents, KERNEL_NAME, event->build_id);
    if (binary->segments->len > 0)
        map_segments(contents, binary,
                     event->address - g_array_index(binary->segments, GElf_Phdr, 0).p_vaddr, map);
    else
        ptref_map_add(
            map, (struct ptref_mapping){.section = {.address = event->address, .size = event->size},
                                        .file = binary->code,
                                        .offset = binary->code->size});
}

/* `perf record --kcore` saves the kernel as it ran, patches and modules included. */
static const struct binary *saved_kernel(struct perf_contents *contents)
{
    const struct binary *known = g_hash_table_lookup(contents->binaries, "kcore");
    if (known)
        return known;
    g_autofree char *folder = g_path_get_dirname(contents->path);
    g_autofree char *core = g_build_filename(folder, "kcore_dir", "kcore", NULL);
    g_autofree char *symbols = g_build_filename(folder, "kcore_dir", "kallsyms", NULL);
    struct binary *binary = new_binary();
    g_free(consider(binary, ptref_input_file(contents->input, core), NULL));
    if (g_file_test(symbols, G_FILE_TEST_IS_REGULAR))
        binary->symbols = ptref_input_file(contents->input, symbols);
    return remember(contents, g_strdup("kcore"), binary);
}

void ptref_perf_map_kernel(struct perf_contents *contents, struct ptref_map *map)
{
    for (guint i = 0; i < contents->kernel_maps->len; i++) {
        struct perf_event event = g_array_index(contents->kernel_maps, struct perf_event, i);
        event.offset = 0;
        if (g_str_has_prefix(event.name, KERNEL_NAME))
            map_vmlinux(contents, &event, map);
        else
            ptref_perf_map_binary(contents, &event, map);
    }
    map_segments(contents, saved_kernel(contents), 0, map);
}
