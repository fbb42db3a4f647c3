/* For tests: the reference's adapter with the fault that FAULT names. `wrong` adds an instruction
 * to every flow; the others strike at an OVF packet's bytes. Link it with --wrap=ptc_adapter. */
#include <ptconform/adapter.h>
#include <stdlib.h>
#include <string.h>

extern const struct ptc_adapter __real_ptc_adapter; // NOLINT(bugprone-reserved-identifier)

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    const char *fault = getenv("FAULT");
    if (fault && strcmp(fault, "wrong") == 0 && input->view == PTC_VIEW_INSTRUCTIONS)
        ptc_emit(sink, PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, 1}));
    if (!fault || !memmem(input->trace, input->trace_size, "\x02\xf3", 2))
        return __real_ptc_adapter.decode(input, sink);
    if (strcmp(fault, "overread") == 0)
        return ((const volatile uint8_t *)input->trace)[input->trace_size];
    if (strcmp(fault, "abort") == 0)
        abort();
    if (strcmp(fault, "exit") == 0)
        _Exit(3);
    for (volatile bool spin = strcmp(fault, "hang") == 0; spin;)
        ;
    return __real_ptc_adapter.decode(input, sink);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
const struct ptc_adapter __wrap_ptc_adapter = {
    .name = "faulty",
    .views = "packets,instructions",
    .features = "unfiltered,overflow,errors,recovery",
    .decode = decode,
};
