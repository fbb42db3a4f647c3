#include "conformance/vectors/listing.h"

#include <Zydis/Zydis.h>
#include <inttypes.h>

void ptc_trace_rows_start(struct ptc_trace_rows *rows, const struct ptc_case *test)
{
    *rows = (struct ptc_trace_rows){.why_unread = "(before the first PSB)"};
    rows->reader = ptref_reader(test->trace->data, test->trace->len, &test->config);
    if (test->trace->len)
        rows->unread_until = ptref_find_psb(test->trace->data, test->trace->len, 0);
}

static void describe_packet(const struct ptref_packet *packet, struct ptc_row *row)
{
    struct ptref_record record = ptref_packet_record(packet);
    ptref_unset(&record, PTREF_KEY_OFFSET);
    ptref_unset(&record, PTREF_KEY_SIZE);
    if (packet->has_ip)
        ptref_unset(&record, PTREF_KEY_PAYLOAD);
    char text[PTREF_RECORD_TEXT_SIZE];
    ptref_format_record(&record, text);
    g_strlcpy(row->text, text, sizeof row->text);
    row->packet = *packet;
    row->size = packet->size;
}

bool ptc_trace_rows_next(struct ptc_trace_rows *rows, struct ptc_row *row)
{
    struct ptref_reader *reader = &rows->reader;
    *row = (struct ptc_row){.offset = reader->offset};
    if (reader->offset >= reader->size)
        return false;
    if (reader->offset >= rows->unread_until) {
        struct ptref_packet packet;
        enum ptref_read read = ptref_read_packet(reader, &packet);
        if (read == PTREF_READ_PACKET) {
            describe_packet(&packet, row);
            return true;
        }
        row->is_bad = read == PTREF_READ_BAD;
        rows->why_unread = read == PTREF_READ_CUT ? "(a cut packet)" : "(no packet starts here)";
        rows->unread_until = ptref_find_psb(reader->trace, reader->size, reader->offset + 1);
    }
    row->size = MIN(rows->unread_until - reader->offset, PTREF_MAX_PACKET_SIZE);
    g_strlcpy(row->text, rows->why_unread, sizeof row->text);
    rows->why_unread = "(skipped)";
    reader->offset += row->size;
    return true;
}

static bool disassemble(const uint8_t *code, size_t size, uint64_t ip, unsigned bits, char *text,
                        size_t room)
{
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder,
                     bits == 64   ? ZYDIS_MACHINE_MODE_LONG_64
                     : bits == 32 ? ZYDIS_MACHINE_MODE_LEGACY_32
                                  : ZYDIS_MACHINE_MODE_LEGACY_16,
                     bits == 64   ? ZYDIS_STACK_WIDTH_64
                     : bits == 32 ? ZYDIS_STACK_WIDTH_32
                                  : ZYDIS_STACK_WIDTH_16);
    ZydisDecodedInstruction insn;
    ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
    if (!ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, code, size, &insn, operands)))
        return false;
    ZydisFormatter formatter;
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_INTEL);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE, false);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE,
                              ZYDIS_PADDING_DISABLED);
    return ZYAN_SUCCESS(ZydisFormatterFormatInstruction(
        &formatter, &insn, operands, insn.operand_count_visible, text, room, ip, NULL));
}

struct ptc_row ptc_code_row(const struct ptref_section *section, size_t offset, size_t limit,
                            unsigned bits)
{
    const uint8_t *code = section->bytes + offset;
    uint64_t ip = section->address + offset;
    struct ptc_row row = {.offset = offset};
    size_t used = g_snprintf(row.text, sizeof row.text, "%" PRIx64 ": ", ip);
    char *text = row.text + used;
    size_t room = sizeof row.text - used;

    struct ptref_insn insn;
    enum ptref_code status = ptref_decode_insn(code, limit, bits, ip, &insn);
    if (status != PTREF_CODE_OK) {
        row.size = status == PTREF_CODE_MISSING ? MIN(limit, PTREF_MAX_INSN_SIZE) : 1;
        g_strlcpy(text, "(no whole instruction)", room);
        return row;
    }
    row.size = insn.size;
    /* The reference knows a few instructions that are newer than Zydis. */
    if (!disassemble(code, insn.size, ip, bits, text, room))
        g_snprintf(text, room, "(%s)", ptref_class_name(insn.class_));
    return row;
}
