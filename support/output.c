#include "support/output.h"

#include "support/terminal.h"

#include <errno.h>
#include <unistd.h>

struct ptc_output *ptc_output_new(int fd)
{
    struct ptc_output *output = g_new0(struct ptc_output, 1);
    output->fd = fd;
    output->at = output->buffer = g_malloc(PTC_OUTPUT_BUFFER);
    return output;
}

void ptc_output_free(struct ptc_output *output)
{
    g_free(output->buffer);
    g_free(output);
}

static void write_all(struct ptc_output *output, const char *from, const char *end)
{
    while (from < end && !output->error) {
        ssize_t written = write(output->fd, from, end - from);
        if (written >= 0)
            from += written;
        else if (errno == EAGAIN)
            g_poll(&(GPollFD){.fd = output->fd, .events = G_IO_OUT}, 1, -1);
        else if (errno != EINTR)
            output->error = errno;
    }
}

void ptc_output_flush(struct ptc_output *output)
{
    if (output->spill)
        output->spill(output);
    else
        write_all(output, output->buffer, output->at);
    output->at = output->buffer;
}

bool ptc_output_finish(struct ptc_output *output, const char *name)
{
    ptc_output_flush(output);
    int error = output->error;
    ptc_output_free(output);
    if (error && error != EPIPE)
        ptc_warn("cannot write to %s: %s", name, g_strerror(error));
    return !error;
}

void ptc_output_long(struct ptc_output *output, const char *bytes, size_t size)
{
    if (size > PTC_OUTPUT_SIZE / 4 && !output->spill) { /* not worth copying */
        ptc_output_flush(output);
        write_all(output, bytes, bytes + size);
        return;
    }
    for (size_t at = 0; at < size; at += PTC_OUTPUT_ROOM)
        output->at = mempcpy(ptc_output_room(output), bytes + at, MIN(size - at, PTC_OUTPUT_ROOM));
}

void ptc_output_printf(struct ptc_output *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ptc_output_text(output, text);
}

char *ptc_put_decimal(char *at, uint64_t value)
{
    char *end = at + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > at; value /= 10)
        *--digit = (char)('0' + value % 10);
    return end;
}

char *ptc_put_hex(char *at, uint64_t value)
{
    unsigned zeros = __builtin_clzll(value | 1) / 4;
    return ptc_put_address(at, value << (4 * zeros)) - zeros;
}

static int take_json(const char *bytes, size_t size, void *output)
{
    ptc_output_bytes(output, bytes, size);
    return 0;
}

void ptc_output_json(struct ptc_output *output, json_t *json)
{
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY;
    size_t size = json_dumpb(json, ptc_output_room(output), PTC_OUTPUT_ROOM, flags);
    if (size <= PTC_OUTPUT_ROOM)
        output->at += size;
    else
        json_dump_callback(json, take_json, output, flags);
    json_decref(json);
}

void ptc_output_json_line(struct ptc_output *output, json_t *json)
{
    ptc_output_json(output, json);
    ptc_output_text(output, "\n");
}
