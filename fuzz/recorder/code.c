#include "fuzz/recorder/code.h"

#include <Zydis/Zydis.h>
#include <elf.h>
#include <fcntl.h>
#include <unistd.h>

enum { LARGEST_VDSO = 16 * PTC_PAGE_SIZE };

struct copy {
    struct ptc_page page; /* first, so that its address is the key */
    bool used[PTC_PAGE_SIZE];
};

void ptc_code_init(struct ptc_code *code)
{
    *code = (struct ptc_code){
        .areas = {{.bits = 32}, {.bits = 64}},
        .instructions = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .pages = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
    };
}

void ptc_code_clear(struct ptc_code *code)
{
    g_hash_table_unref(code->instructions);
    g_hash_table_unref(code->pages);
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

static struct copy *copy_of(struct ptc_code *code, const struct ptc_stepper *stepper,
                            uint64_t address)
{
    address -= address % PTC_PAGE_SIZE;
    struct copy *copy = g_hash_table_lookup(code->pages, &address);
    if (copy)
        return copy;
    copy = g_new0(struct copy, 1);
    copy->page.address = address;
    copy->page.bits = stepper->bits;
    ptc_stepper_read(stepper, address, copy->page.bytes, PTC_PAGE_SIZE);
    copy->page.path = ptc_stepper_file_at(stepper, address, &copy->page.offset);
    if (copy->page.path && !file_holds(&copy->page))
        copy->page.path = NULL;
    g_hash_table_add(code->pages, copy);

    /* The vDSO has no file, and a part of it would be a damaged one, without symbols. */
    uint64_t whole = copy->page.path ? 0 : elf_size(&copy->page);
    for (uint64_t at = PTC_PAGE_SIZE; at < whole && whole <= LARGEST_VDSO; at += PTC_PAGE_SIZE)
        copy_of(code, stepper, address + at);
    return copy;
}

/* Bytes that have not run yet may still change, as when a JIT compiler fills a page. */
static bool keep_bytes(struct ptc_code *code, const struct ptc_stepper *stepper,
                       const struct ptc_site *site)
{
    for (unsigned i = 0; i < site->form.size; i++) {
        struct copy *copy = copy_of(code, stepper, site->ip + i);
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

static enum ptref_class class_of(const ZydisDecodedInstruction *insn)
{
    bool far = insn->meta.branch_type == ZYDIS_BRANCH_TYPE_FAR;
    bool direct = insn->raw.imm[0].is_relative;
    if (insn->meta.isa_ext == ZYDIS_ISA_EXT_RTM || insn->mnemonic == ZYDIS_MNEMONIC_BOUND)
        return PTREF_CLASS_OTHER;
    switch (insn->meta.category) {
    case ZYDIS_CATEGORY_COND_BR:
        return PTREF_CLASS_CONDITIONAL;
    case ZYDIS_CATEGORY_UNCOND_BR:
        return far ? PTREF_CLASS_FAR_JUMP : direct ? PTREF_CLASS_JUMP : PTREF_CLASS_INDIRECT_JUMP;
    case ZYDIS_CATEGORY_CALL:
        return far ? PTREF_CLASS_FAR_CALL : direct ? PTREF_CLASS_CALL : PTREF_CLASS_INDIRECT_CALL;
    case ZYDIS_CATEGORY_RET:
        return far || insn->opcode == 0xcf ? PTREF_CLASS_FAR_RETURN : PTREF_CLASS_RETURN;
    case ZYDIS_CATEGORY_SYSCALL:
        return PTREF_CLASS_FAR_CALL;
    case ZYDIS_CATEGORY_INTERRUPT:
        return PTREF_CLASS_INTERRUPT;
    default:
        return PTREF_CLASS_OTHER;
    }
}

static void decode(struct ptc_instruction *instruction, const uint8_t *bytes, size_t size)
{
    struct ptc_site *site = &instruction->site;
    ZydisDecoder decoder;
    ZydisDecodedInstruction insn;
    if (site->area->bits == 64)
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    else
        ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_COMPAT_32, ZYDIS_STACK_WIDTH_32);
    if (ZYAN_FAILED(ZydisDecoderDecodeInstruction(&decoder, NULL, bytes, size, &insn)))
        return;
    site->form = (struct ptc_form){.class_ = class_of(&insn), .size = insn.length};
    memcpy(site->form.bytes, bytes, insn.length);
    instruction->target = site->ip + insn.length + insn.raw.imm[0].value.s;
    instruction->enters_kernel =
        insn.meta.category == ZYDIS_CATEGORY_SYSCALL || site->form.class_ == PTREF_CLASS_INTERRUPT;
}

struct ptc_instruction *ptc_code_fetch(struct ptc_code *code, const struct ptc_stepper *stepper)
{
    uint8_t bytes[PTREF_MAX_INSN_SIZE];
    size_t size = ptc_stepper_read(stepper, stepper->ip, bytes, sizeof bytes);
    struct ptc_area *area = &code->areas[stepper->bits == 64];
    struct ptc_instruction *instruction = g_hash_table_lookup(code->instructions, &stepper->ip);
    if (!instruction) {
        instruction = g_new0(struct ptc_instruction, 1);
        instruction->site.ip = stepper->ip;
        g_hash_table_add(code->instructions, instruction);
    }
    struct ptc_site *site = &instruction->site;
    if (site->form.size) /* if it is unreadable now, the step will fault or find the program gone */
        return site->area == area &&
                       memcmp(site->form.bytes, bytes, MIN(size, site->form.size)) == 0
                   ? instruction
                   : NULL;
    site->area = area;
    decode(instruction, bytes, size);
    return keep_bytes(code, stepper, site) ? instruction : NULL;
}

GPtrArray *ptc_code_pages(const struct ptc_code *code)
{
    GPtrArray *pages = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, code->pages);
    for (void *page; g_hash_table_iter_next(&each, &page, NULL);)
        g_ptr_array_add(pages, page);
    return pages;
}
