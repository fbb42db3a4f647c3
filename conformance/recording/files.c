/* Puts each file of a recording where perf would look for it. */
#include "conformance/recording/recording.h"
#include "support/text.h"

#include <elf.h>
#include <errno.h>
#include <inttypes.h>
#include <stddef.h>
#include <sys/mman.h>

#define NAMES "\0.text\0.note.gnu.build-id\0.symtab\0.strtab\0_text"
#define NAME_AFTER(before) (sizeof(before))

enum { TEXT = 1, NOTE, SYMBOLS, STRINGS, SECTION_COUNT };

/* All of an ELF file but its code. perf needs the symbol to learn how far a kernel was moved. */
struct elf_head {
    Elf64_Ehdr header;
    Elf64_Phdr segments[2];
    Elf64_Shdr sections[SECTION_COUNT];
    Elf64_Sym symbols[2];
    struct elf_note {
        Elf64_Nhdr header;
        char owner[sizeof ELF_NOTE_GNU];
        uint8_t id[PTREF_PERF_BUILD_ID_SIZE];
    } note;
    char names[sizeof NAMES];
};

static struct elf_head elf_head(unsigned type, uint64_t address, uint64_t size)
{
    enum { NOTE_AT = offsetof(struct elf_head, note), NOTE_SIZE = sizeof(struct elf_note) };
    return (struct elf_head){
        .header = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB,
                               EV_CURRENT},
                   .e_type = type,
                   .e_machine = EM_X86_64,
                   .e_version = EV_CURRENT,
                   .e_phoff = offsetof(struct elf_head, segments),
                   .e_shoff = offsetof(struct elf_head, sections),
                   .e_ehsize = sizeof(Elf64_Ehdr),
                   .e_phentsize = sizeof(Elf64_Phdr),
                   .e_phnum = 2,
                   .e_shentsize = sizeof(Elf64_Shdr),
                   .e_shnum = SECTION_COUNT,
                   .e_shstrndx = STRINGS},
        .segments = {{PT_LOAD, PF_R | PF_X, PTC_ELF_CODE_OFFSET, address, address, size, size, 1},
                     {PT_NOTE, PF_R, NOTE_AT, .p_filesz = NOTE_SIZE, .p_align = 4}},
        .sections[TEXT] = {NAME_AFTER(""), SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, address,
                           .sh_offset = PTC_ELF_CODE_OFFSET, size},
        .sections[NOTE] = {NAME_AFTER("\0.text"), SHT_NOTE, .sh_offset = NOTE_AT, NOTE_SIZE,
                           .sh_addralign = 4},
        .sections[SYMBOLS] = {NAME_AFTER("\0.text\0.note.gnu.build-id"), SHT_SYMTAB,
                              .sh_offset = offsetof(struct elf_head, symbols),
                              2 * sizeof(Elf64_Sym), STRINGS, 1, .sh_entsize = sizeof(Elf64_Sym)},
        .sections[STRINGS] = {sizeof NAMES - sizeof ".strtab\0_text", SHT_STRTAB,
                              .sh_offset = offsetof(struct elf_head, names), sizeof NAMES},
        .symbols[1] = {sizeof NAMES - sizeof "_text", ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                       .st_shndx = TEXT, address, size},
        .note = {{sizeof ELF_NOTE_GNU, PTREF_PERF_BUILD_ID_SIZE, NT_GNU_BUILD_ID},
                 .owner = ELF_NOTE_GNU},
        .names = NAMES,
    };
}

struct taker {
    ptc_file_taker *take;
    void *context;
};

static bool take_elf(struct taker to, const char *path, unsigned type,
                     const struct ptref_perf_record *file)
{
    struct elf_head head =
        elf_head(type, type == ET_DYN ? PTC_ELF_CODE_OFFSET : file->address, file->count);
    ptref_perf_build_id(file->build_id, head.note.id);
    g_autofree uint8_t *bytes = g_malloc0(PTC_ELF_CODE_OFFSET + file->count);
    memcpy(bytes, &head, offsetof(struct elf_head, names) + sizeof head.names);
    memcpy(bytes + PTC_ELF_CODE_OFFSET, file->bytes, file->count);
    return to.take(to.context, path, bytes, PTC_ELF_CODE_OFFSET + file->count);
}

bool ptc_is_safe_file_name(const char *name)
{
    return name && (strcmp(name, "[vdso]") == 0 || (name[0] == '/' && !strstr(name, "/..")));
}

/* perf keeps a copy of each file by its build id. Only there can it find the vDSO, a guest's file
 * or one that is gone. */
static bool take_file(struct taker to, const struct ptref_perf_record *file)
{
    if (!ptc_is_safe_file_name(file->name)) {
        errno = EINVAL;
        return false;
    }
    bool is_vdso = file->name[0] != '/';
    if (!file->build_id)
        return to.take(to.context, file->name, file->bytes, file->count);
    if (!is_vdso && !file->in_guest && !file->is_gone)
        return take_elf(to, file->name, ET_DYN, file);

    uint8_t id[PTREF_PERF_BUILD_ID_SIZE];
    ptref_perf_build_id(file->build_id, id);
    g_autoptr(GString) path = g_string_new(".debug/.build-id/");
    ptc_append_hex(path, id, 1, false);
    ptc_append_hex(g_string_append_c(path, '/'), id + 1, sizeof id - 1, false);
    return take_elf(to, g_string_append(path, is_vdso ? "/vdso" : "/elf")->str, ET_DYN, file);
}

static bool take_kcore(struct taker to, const struct ptref_perf_setup *setup,
                       const struct ptref_perf_record *file)
{
    g_autofree char *folder =
        file->in_guest ? g_strdup_printf(PTC_RECORDING_NAME "/kcore_dir__%" PRIu64, setup->guest)
                       : g_strdup(PTC_RECORDING_NAME "/kcore_dir");
    g_autofree char *core = g_build_filename(folder, "kcore", NULL);
    g_autofree char *symbols = g_build_filename(folder, "kallsyms", NULL);
    g_autofree char *modules = g_build_filename(folder, "modules", NULL);
    g_autofree char *text = g_strdup_printf("%" PRIx64 " T _text\n%" PRIx64 " T _etext\n",
                                            file->address, file->address + file->count);
    return take_elf(to, core, ET_CORE, file) && to.take(to.context, symbols, text, strlen(text)) &&
           to.take(to.context, modules, "", 0);
}

/* With --symfs, perf looks for the kernel only at the top of the root. */
static bool take_vmlinux(struct taker to, const struct ptref_perf_setup *setup,
                         const struct ptref_perf_record *file)
{
    g_autofree char *path = g_strconcat("/boot/vmlinux-", setup->release, NULL);
    errno = EINVAL;
    return ptc_is_safe_file_name(path) && take_elf(to, path, ET_EXEC, file) &&
           take_elf(to, "vmlinux", ET_EXEC, file);
}

static bool take_perf_data(struct taker to, const char *path, const struct ptc_recording *recording)
{
    int descriptor = memfd_create("perf.data", MFD_CLOEXEC);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "w+b") : NULL;
    if (!file)
        return false;
    struct ptref_perf_writer *writer = ptref_perf_begin(file, &recording->setup);
    for (guint i = 0; i < recording->records->len; i++)
        ptref_perf_add(writer, ptc_recording_at(recording, i));
    g_autoptr(GMappedFile) mapped =
        ptref_perf_end(writer) ? g_mapped_file_new_from_fd(descriptor, false, NULL) : NULL;
    int error = errno;
    fclose(file);
    errno = error;
    return mapped && to.take(to.context, path, g_mapped_file_get_contents(mapped),
                             g_mapped_file_get_length(mapped));
}

bool ptc_recording_files(const struct ptc_recording *recording, ptc_file_taker *take, void *context)
{
    struct taker to = {take, context};
    bool is_folder = false, taken = true;
    for (guint i = 0; i < recording->records->len && taken; i++) {
        const struct ptref_perf_record *file = ptc_recording_at(recording, i);
        is_folder |= file->kind == PTREF_PERF_KCORE;
        if (file->kind == PTREF_PERF_FILE)
            taken = take_file(to, file);
        else if (file->kind == PTREF_PERF_KCORE)
            taken = take_kcore(to, &recording->setup, file);
        else if (file->kind == PTREF_PERF_VMLINUX)
            taken = take_vmlinux(to, &recording->setup, file);
    }
    return taken && take_perf_data(to, is_folder ? PTC_RECORDING_NAME "/data" : PTC_RECORDING_NAME,
                                   recording);
}
