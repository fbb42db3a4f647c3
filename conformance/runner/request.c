#include "conformance/runner/request.h"

#include "conformance/vectors/vector.h"
#include "support/text.h"

#include <inttypes.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGEST_HEX_PART = 1 << 20 };

/* A file with no name cannot be left behind. Returns -1 on failure. */
static int memory_file(const uint8_t *bytes, size_t size)
{
    int file = memfd_create("ptconform", MFD_CLOEXEC);
    while (file >= 0 && size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0) {
            close(file);
            return -1;
        }
        bytes += written;
        size -= written;
    }
    return file;
}

/* Hex needs no escapes, and printing it directly is many times quicker than through jansson. */
static void append_bytes(GString *out, const char *hex_key, const char *file_key,
                         const uint8_t *bytes, size_t size, GArray *files)
{
    int file = files && size > LARGEST_HEX_PART ? memory_file(bytes, size) : -1;
    if (file >= 0) {
        g_array_append_val(files, file);
        g_string_append_printf(out, "\"%s\":\"/proc/%d/fd/%d", file_key, getpid(), file);
    } else {
        g_string_append_printf(out, "\"%s\":\"", hex_key);
        ptc_append_hex(out, bytes, size, false);
    }
    g_string_append_c(out, '"');
}

static void append_section(GString *out, const struct ptref_section *section, GArray *files)
{
    g_string_append_printf(out, "{\"at\":\"0x%" PRIx64 "\",\"bits\":%u,", section->address,
                           section->bits ? section->bits : 64);
    if (section->space.cr3)
        g_string_append_printf(out, "\"cr3\":\"0x%" PRIx64 "\",", section->space.cr3);
    if (section->space.vmcs)
        g_string_append_printf(out, "\"vmcs\":\"0x%" PRIx64 "\",", section->space.vmcs);
    append_bytes(out, "bytes", "file", section->bytes, section->size, files);
    g_string_append_c(out, '}');
}

static void add_config_item(void *config, const char *name, const char *value)
{
    if (ptc_config_is_string(name)) {
        json_object_set_new(config, name, json_string(value));
    } else if (ptc_config_is_list(name)) {
        if (!json_object_get(config, name))
            json_object_set_new(config, name, json_array());
        json_array_append_new(json_object_get(config, name), json_string(value));
    } else {
        json_object_set_new(config, name, json_integer(g_ascii_strtoll(value, NULL, 0)));
    }
}

/* Ends the object that `out` has begun. */
static GString *append_input(GString *out, const struct ptc_input *input, GArray *files)
{
    append_bytes(out, "trace", "trace_file", input->trace, input->trace_size, files);
    g_string_append(out, ",\"image\":[");
    for (size_t i = 0; i < input->section_count; i++)
        append_section(g_string_append(out, i ? "," : ""), &input->sections[i], files);

    json_auto_t *config = json_object();
    ptref_config_each(&input->config, add_config_item, config);
    g_autofree char *text = json_dumps(config, JSON_COMPACT);
    g_string_append_printf(out, "],\"config\":%s}\n", text);
    return out;
}

json_t *ptc_input_json(const struct ptc_input *input)
{
    g_autoptr(GString) text = append_input(g_string_new("{"), input, NULL);
    return json_loadb(text->str, text->len, 0, NULL);
}

GString *ptc_decode_request(const struct ptc_input *input, GArray *files)
{
    GString *line = g_string_sized_new(1024);
    g_string_printf(line, "{\"request\":\"decode\",\"view\":\"%s\",\"budget\":%" PRIu64 ",",
                    ptc_list_name(PTC_LIST_VIEWS, input->view),
                    MIN(input->budget, (uint64_t)INT64_MAX));
    return append_input(line, input, files);
}
