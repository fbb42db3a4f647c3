/* Any trace of one small program, through each form of the call tree. The first byte picks one. */
#include "ref/calls/follow.h"

#include <fcntl.h>
#include <unistd.h>

static const char code[] = "\xe8\x0b\x00\x00\x00" /* 1000 main: call f */
                           "\xff\xd0"             /* call *%rax */
                           "\x75\xf7"             /* jne main */
                           "\x0f\x05"             /* syscall */
                           "\xff\xe0"             /* jmp *%rax */
                           "\x90\x90\x90"         /* padding */
                           "\x74\x0e"             /* 1010 f: je g */
                           "\x74\x05"             /* je over the call */
                           "\xe8\xf7\xff\xff\xff" /* call f */
                           "\xf3\x0f\xae\xe0"     /* ptwrite %eax */
                           "\xc3\xcc\xc3"         /* ret; int3; ret */
                           "\x74\x01\xc3"         /* 1020 g: je 1f; ret */
                           "\x48\xcf"             /* 1: iretq */
                           "\x0f\x01\xc3";        /* vmresume */
static const char names[] = "1000 T main\n1010 T f\n1020 T g\n";

static struct ptref_file *own_file(struct ptref_input *input, const char *bytes, size_t size)
{
    return ptref_input_own(input, ptref_file_from_bytes("file", g_bytes_new_static(bytes, size)),
                           (GDestroyNotify)ptref_file_free);
}

static struct ptref_step_sink *choose_sink(uint8_t form, struct ptc_output *output)
{
    struct ptref_clock clock = {.timebase.per_tick = 0.3L, .origin = 1, .timed = true};
    if (form % 3 == 0)
        return ptref_trace_event_sink(output, clock);
    struct ptref_step_sink *sink =
        (form % 3 == 1 ? ptref_text_sink : ptref_json_sink)(output, clock, NULL);
    return form & 0x10 ? ptref_loop_sink(sink) : sink;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct ptref_input *input = ptref_input_new();
    input->quiet = input->sealed = true;
    ptref_map_add(input->map,
                  (struct ptref_mapping){.section = {.address = 0x1000, .size = sizeof code - 1},
                                         .file = own_file(input, code, sizeof code - 1),
                                         .symbols = own_file(input, names, sizeof names - 1)});
    ptref_input_add_trace(input, g_strdup("trace"), data + 1, size - 1);

    int fd = open("/dev/null", O_WRONLY | O_CLOEXEC);
    struct ptc_output *output = ptc_output_new(fd);
    struct ptref_calls calls = {.input = input,
                                .places = ptref_places_new(input),
                                .tree.sink = choose_sink(data[0], output),
                                .with_insns = data[0] & 0x20 && data[0] % 3};
    ptref_follow_trace(&calls, input->traces->pdata[0]);
    ptref_close_sink(calls.tree.sink);
    ptref_places_free(calls.places);
    ptc_output_finish(output, "/dev/null");
    close(fd);
    ptref_input_free(input);
    return 0;
}
