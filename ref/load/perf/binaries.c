/* Finds the file behind a mapping. A file is used only if it has the recorded build id, when there
 * is one: the wrong build of a program decodes to plausible nonsense. */
#include "ref/load/perf/binaries.h"
#include "ref/load/elf_file.h"

#include <elfutils/libdwelf.h>
#include <sys/auxv.h>
#include <sys/utsname.h>

#define NARROW_VDSO_NAME "[vdso32]"

enum { PAGE_SIZE = 4096 };

struct facts {
    GString *build_id;
    GArray *segments;
    unsigned bits;
    bool debug_only, relocatable;
};

static void free_binary(void *data)
{
    struct perf_binary *binary = data;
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
static char *consider(struct perf_binary *binary, struct ptref_file *file, const char *build_id)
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

/* A file as a recording names it. */
struct wanted {
    int32_t machine;
    const char *name, *id;
    bool is_local;
};

/* The first place is the one to name if all fail. Without a build id to go by, neither a file
 * outside the sysroot nor one of a guest is tried. */
static GPtrArray *places(const struct perf_contents *contents, struct wanted wanted)
{
    const char *root = contents->input->sysroot && !wanted.is_local ? contents->input->sysroot : "";
    const char *name = wanted.name, *release = contents->kernel_release;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (names_a_file(name) && (wanted.id || wanted.machine == PERF_HOST))
        g_ptr_array_add(paths, g_build_filename(*root ? root : "/", name, NULL));
    if (wanted.id && *root && names_a_file(name))
        g_ptr_array_add(paths, g_strdup(name));
    if (wanted.id && *root)
        add_stores(paths, root, wanted.id);
    if (wanted.id)
        add_stores(paths, "", wanted.id);
    if (perf_names_kernel(name) && release && (wanted.id || wanted.machine == PERF_HOST)) {
        g_ptr_array_add(paths, g_strconcat(root, "/boot/vmlinux-", release, NULL));
        g_ptr_array_add(paths, g_strconcat(root, "/usr/lib/debug/boot/vmlinux-", release, NULL));
    }
    return paths;
}

/* The vDSO is part of the kernel, so this process has the right one if the build id or else the
 * release is that of the recording. Returns NULL if it is of no use. */
static struct ptref_file *own_vdso(struct perf_contents *contents, struct wanted wanted)
{
    struct utsname system;
    bool same_release = wanted.machine == PERF_HOST && uname(&system) == 0 &&
                        g_strcmp0(contents->kernel_release, system.release) == 0;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the address as a number */
    const Elf64_Ehdr *header = (const void *)getauxval(AT_SYSINFO_EHDR);
    if (strcmp(wanted.name, PERF_VDSO_NAME) != 0 || !(wanted.id || same_release) ||
        contents->input->sealed || !header || header->e_machine != EM_X86_64)
        return NULL;
    size_t size = header->e_shoff + (size_t)header->e_shnum * header->e_shentsize;
    struct cursor pages = {(const void *)header, (size + PAGE_SIZE - 1) & -PAGE_SIZE, false};
    return ptref_perf_keep_bytes(contents, PERF_VDSO_NAME, pages);
}

static struct perf_binary *new_binary(void)
{
    struct perf_binary *binary = g_new0(struct perf_binary, 1);
    binary->segments = g_array_new(false, false, sizeof(GElf_Phdr));
    return binary;
}

static struct ptref_file *refusal(struct wanted wanted)
{
    const char *name = wanted.name, *id = wanted.id;
    if (perf_names_kernel(name))
        return ptref_file_refused(
            wanted.machine == PERF_HOST ? PERF_KERNEL_NAME : "the guest's kernel",
            "no vmlinux%s%s was found (record with --kcore, or pass --kernel)",
            id ? " with build id " : "", id ? id : "");
    if (id)
        return ptref_file_refused(name, "no file with build id %s was found", id);
    if (wanted.machine != PERF_HOST)
        return ptref_file_refused(name,
                                  "it is a guest's, and the recording has no build id for it");
    if (g_str_has_prefix(name, "[vdso"))
        return ptref_file_refused(name, "the recording has no build id for it, and this machine's "
                                        "is of another kernel release or word size");
    return ptref_file_refused(name, "the recording names no file for this memory");
}

static struct perf_binary *search(struct perf_contents *contents, struct wanted wanted)
{
    struct perf_binary *binary = new_binary();
    g_autoptr(GPtrArray) paths = places(contents, wanted);
    g_autofree char *problem = NULL;
    for (guint i = 0; i < paths->len; i++) {
        if (i > 0 && !g_file_test(paths->pdata[i], G_FILE_TEST_IS_REGULAR))
            continue;
        g_autofree char *why =
            consider(binary, ptref_input_file(contents->input, paths->pdata[i]), wanted.id);
        if (i == 0)
            problem = g_steal_pointer(&why);
    }
    struct ptref_file *vdso = binary->code ? NULL : own_vdso(contents, wanted);
    if (vdso)
        g_free(consider(binary, vdso, wanted.id));
    if (binary->code)
        return binary;

    struct ptref_file *refused = names_a_file(wanted.name) && problem
                                     ? ptref_file_refused(paths->pdata[0], "%s", problem)
                                     : refusal(wanted);
    binary->code = ptref_input_own(contents->input, refused, (GDestroyNotify)ptref_file_free);
    binary->symbols = NULL;
    return binary;
}

/* Takes over `key`. */
static struct perf_binary *remember(struct perf_contents *contents, char *key,
                                    struct perf_binary *binary)
{
    g_hash_table_insert(contents->binaries, key,
                        ptref_input_own(contents->input, binary, free_binary));
    return binary;
}

const struct perf_binary *ptref_perf_find_binary(struct perf_contents *contents,
                                                 const struct perf_event *mapping, unsigned bits)
{
    struct wanted wanted = {mapping->origin.machine, mapping->name, mapping->build_id,
                            mapping->is_local};
    if (bits == 32 && strcmp(wanted.name, PERF_VDSO_NAME) == 0)
        wanted.name = NARROW_VDSO_NAME;
    g_autofree char *file = ptref_perf_file_key(wanted.machine, wanted.name);
    if (!wanted.id)
        wanted.id = g_hash_table_lookup(contents->build_ids, file);
    g_autofree char *key = g_strconcat(file, " ", wanted.id, NULL);
    const struct perf_binary *known = g_hash_table_lookup(contents->binaries, key);
    return known ? known : remember(contents, g_steal_pointer(&key), search(contents, wanted));
}

struct ptref_mapping ptref_perf_mapping_of(struct perf_contents *contents,
                                           const struct perf_event *event, unsigned bits)
{
    const struct perf_binary *binary = ptref_perf_find_binary(contents, event, bits);
    struct ptref_mapping mapping = {
        .section = {.address = event->address, .size = event->size, .bits = binary->bits},
        .file = binary->code,
        .offset = names_a_file(event->name) && event->kind == PERF_EVENT_MAP ? event->offset : 0,
    };
    uint64_t linked_at;
    if (binary->symbols && ptref_elf_address(binary->segments, mapping.offset, &linked_at)) {
        mapping.symbols = binary->symbols;
        mapping.bias = event->address - linked_at;
    }
    return mapping;
}

/* `perf inject` adds a guest's folder beside the host's. */
const struct perf_binary *ptref_perf_saved_kernel(struct perf_contents *contents, int32_t machine)
{
    g_autofree char *name =
        machine == PERF_HOST ? g_strdup("kcore_dir") : g_strdup_printf("kcore_dir__%d", machine);
    const struct perf_binary *known = g_hash_table_lookup(contents->binaries, name);
    if (known)
        return known;
    g_autofree char *folder = g_path_get_dirname(contents->path);
    g_autofree char *core = g_build_filename(folder, name, "kcore", NULL);
    g_autofree char *symbols = g_build_filename(folder, name, "kallsyms", NULL);
    struct perf_binary *binary = new_binary();
    g_free(consider(binary, ptref_input_file(contents->input, core), NULL));
    if (g_file_test(symbols, G_FILE_TEST_IS_REGULAR))
        binary->symbols = ptref_input_file(contents->input, symbols);
    return remember(contents, g_steal_pointer(&name), binary);
}
