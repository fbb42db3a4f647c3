/* For the tests of the shared main: an adapter that repeats its input, and misbehaves by view. */
#include "conformance/adapters/support.h"

#include <stdio.h>

static void echo_bytes(struct ptc_sink *sink, const uint8_t *bytes, size_t size, uint64_t address)
{
    for (size_t i = 0; i < size; i++)
        ptc_emit(sink, RECORD(PTREF_MNT, FIELD(OFFSET, address + i), FIELD(PAYLOAD, bytes[i])));
}

static void echo_setting(void *sink, const char *name, const char *value)
{
    char note[100];
    snprintf(note, sizeof note, "%s %s", name, value);
    ptc_emit(sink, ptc_error(PTREF_CAUSE_OTHER, note));
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    switch (input->view) {
    case PTC_VIEW_PACKETS:
        echo_bytes(sink, input->trace, input->trace_size, 0);
        for (size_t i = 0; i < input->section_count; i++) {
            const struct ptref_section *section = &input->sections[i];
            ptc_emit(sink,
                     RECORD(PTREF_PIP, FIELD(BITS, section->bits), FIELD(CR3, section->space.cr3),
                            FIELD(POINTER, section->space.vmcs)));
            echo_bytes(sink, section->bytes, section->size, section->address);
        }
        ptref_config_each(&input->config, echo_setting, sink);
        if (input->errata)
            echo_setting(sink, "errata", input->errata);
        return PTC_OK;
    case PTC_VIEW_INSTRUCTIONS:
        puts("end");
        fflush(stdout);
        ptc_emit(sink, ptc_error(PTREF_CAUSE_OTHER, "two\nlines"));
        return PTC_OK;
    case PTC_VIEW_BRANCHES:
        echo_bytes(sink, input->trace + input->trace_size, 1, 0);
        return PTC_OK;
    default:
        return PTC_ADAPTER_FAILED;
    }
}

const struct ptc_adapter ptc_adapter = {
    .name = "echo adapter",
    .views = "packets, instructions",
    .features = "",
    .decode = decode,
};
