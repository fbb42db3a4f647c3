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

static void set_bytes(json_t *object, const char *hex_key, const char *file_key,
                      const uint8_t *bytes, size_t size, GArray *files)
{
    int file = files && size > LARGEST_HEX_PART ? memory_file(bytes, size) : -1;
    if (file >= 0) {
        g_array_append_val(files, file);
        json_object_set_new(object, file_key, json_sprintf("/proc/%d/fd/%d", getpid(), file));
    } else {
        g_autoptr(GString) hex = g_string_new(NULL);
        ptc_append_hex(hex, bytes, size, false);
        json_object_set_new(object, hex_key, json_stringn_nocheck(hex->str, hex->len));
    }
}

static json_t *address_json(uint64_t address)
{
    return json_sprintf("0x%" PRIx64, address);
}

static json_t *section_json(const struct ptref_section *section, GArray *files)
{
    struct ptref_space space = section->space;
    json_t *object = json_pack("{so si so* so*}", "at", address_json(section->address), "bits",
                               section->bits ? section->bits : 64, "cr3",
                               space.cr3 ? address_json(space.cr3) : NULL, "vmcs",
                               space.vmcs ? address_json(space.vmcs) : NULL);
    set_bytes(object, "bytes", "file", section->bytes, section->size, files);
    return object;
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

static json_t *with_input(json_t *object, const struct ptc_input *input, GArray *files)
{
    if (input->recording) {
        json_object_set_new(object, "recording", json_string(input->recording));
        json_object_set_new(object, "root", json_string(input->root));
        return object;
    }
    json_t *image = json_array(), *config = json_object();
    set_bytes(object, "trace", "trace_file", input->trace, input->trace_size, files);
    for (size_t i = 0; i < input->section_count; i++)
        json_array_append_new(image, section_json(&input->sections[i], files));
    ptref_config_each(&input->config, add_config_item, config);
    g_auto(GStrv) errata = input->errata ? g_strsplit(input->errata, ",", -1) : NULL;
    for (char **name = errata; name && *name; name++)
        add_config_item(config, "erratum", *name);
    json_object_set_new(object, "image", image);
    json_object_set_new(object, "config", config);
    return object;
}

json_t *ptc_input_json(const struct ptc_input *input)
{
    return with_input(json_object(), input, NULL);
}

/* Printed directly: it has no text to escape, and may list a million edges. */
static GString *cells_request(const struct ptc_path *path)
{
    GString *line = g_string_new("{\"request\":\"cells\",\"edges\":[");
    for (size_t i = 0; i < path->count; i++) {
        const struct ptc_path_edge *edge = &path->edges[i];
        char text[128];
        g_snprintf(text, sizeof text,
                   "%s{\"ip\":\"0x%" PRIx64 "\",\"to\":\"0x%" PRIx64
                   "\",\"kind\":\"%s\",\"size\":%u}",
                   i ? "," : "", edge->ip, edge->to, ptc_list_name(PTC_LIST_EDGES, edge->kind),
                   edge->size);
        g_string_append(line, text);
    }
    return g_string_append(line, "]}\n");
}

GString *ptc_decode_request(const struct ptc_input *input, GArray *files)
{
    if (input->path)
        return cells_request(input->path);
    json_auto_t *request = json_pack(
        "{ss ss sI ss*}", "request", "decode", "view", ptc_list_name(PTC_LIST_VIEWS, input->view),
        "budget", (json_int_t)MIN(input->budget, (uint64_t)INT64_MAX), "image_id", input->image_id);
    g_autofree char *text = json_dumps(with_input(request, input, files), JSON_COMPACT);
    return g_string_append_c(g_string_new(text), '\n');
}
