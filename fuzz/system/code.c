#include "fuzz/system/code.h"

static const struct ptc_form plain_forms[] = {
    PTC_FORM(OTHER, "\x90"),             /* nop */
    PTC_FORM(OTHER, "\x31\xc9"),         /* xor ecx, ecx */
    PTC_FORM(OTHER, "\x48\xff\xc2"),     /* inc rdx */
    PTC_FORM(OTHER, "\x48\x83\xc6\x08"), /* add rsi, 8 */
};

static const struct ptc_form block_forms[PTC_BLOCK_COUNT] = {
    [PTC_BLOCK_LOOP] = PTC_FORM(CONDITIONAL, "\x75\x00"),
    [PTC_BLOCK_CALL] = PTC_FORM(INDIRECT_CALL, "\xff\xd0"),
    [PTC_BLOCK_RETURN] = PTC_FORM(RETURN, "\xc3"),
    [PTC_BLOCK_SYSCALL] = PTC_FORM(FAR_CALL, "\x0f\x05"),
    [PTC_BLOCK_SYSRET] = PTC_FORM(FAR_RETURN, "\x48\x0f\x07"),
    [PTC_BLOCK_IRET] = PTC_FORM(FAR_RETURN, "\x48\xcf"),
    [PTC_BLOCK_MOV_CR3] = PTC_FORM(MOV_CR3, "\x0f\x22\xdf"),
    [PTC_BLOCK_VMPTRLD] = PTC_FORM(VMPTRLD, "\x0f\xc7\x37"),
    [PTC_BLOCK_VMRESUME] = PTC_FORM(VM_ENTRY, "\x0f\x01\xc3"),
    [PTC_BLOCK_PATCH] = PTC_FORM(OTHER, "\x0f\x1f\x44\x00\x00"),
};

const struct ptc_form ptc_patched_jump = PTC_FORM(JUMP, "\xe9\x01\x00\x00\x00");

struct ptc_code_file *ptc_code_file_new(unsigned number)
{
    struct ptc_code_file *file = g_new0(struct ptc_code_file, 1);
    file->number = number;
    file->lines = g_array_new(false, false, sizeof(struct ptc_line));
    file->bytes = g_byte_array_new();
    return file;
}

void ptc_code_file_free(struct ptc_code_file *file)
{
    g_array_unref(file->lines);
    g_byte_array_unref(file->bytes);
    g_free(file);
}

static void add_line(struct ptc_code_file *file, struct ptc_form form, bool matters)
{
    struct ptc_line line = {file->bytes->len, form, matters};
    g_array_append_val(file->lines, line);
    g_byte_array_append(file->bytes, form.bytes, form.size);
}

static void write_block(struct ptc_code_file *file, enum ptc_block block)
{
    enum { KINDS = G_N_ELEMENTS(plain_forms), MOST_PLAIN = 3 };
    unsigned start = file->bytes->len;
    for (unsigned i = 0; i <= file->number / KINDS % MOST_PLAIN; i++)
        add_line(file, plain_forms[file->number % KINDS], false);

    struct ptc_form form = block_forms[block];
    if (block == PTC_BLOCK_LOOP)
        form.bytes[1] = start - (file->bytes->len + form.size);
    if (form.size)
        add_line(file, form, true);
    if (block == PTC_BLOCK_PATCH)
        add_line(file, plain_forms[0], false);
    if (form.class_ != PTREF_CLASS_RETURN && form.class_ < PTREF_CLASS_FAR_RETURN)
        add_line(file, (struct ptc_form)PTC_FORM(INDIRECT_JUMP, "\xff\xe0"), true);
}

unsigned ptc_block_start(struct ptc_code_file *file, enum ptc_block block)
{
    if (!file->blocks[block]) {
        file->blocks[block] = file->lines->len + 1;
        write_block(file, block);
    }
    return file->blocks[block] - 1;
}
