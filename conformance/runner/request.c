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

/* A request is mostly hex and has almost no text to escape, so it is printed directly. */
static void print_part(GString *out, const char *hex_key, const char *file_key,
                       const uint8_t *bytes, size_t size, GArray *files)
{
    int file = files && size > LARGEST_HEX_PART ? memory_file(bytes, size) : -1;
    if (file >= 0) {
        g_array_append_val(files, file);
        g_string_append_printf(out, "\"%s\":\"/proc/%d/fd/%d\"", file_key, getpid(), file);
    } else {
        g_string_append(g_string_append(g_string_append_c(out, '"'), hex_key), "\":\"");
        ptc_append_hex(out, bytes, size, false);
        g_string_append_c(out, '"');
    }
}

static void print_section(GString *out, const struct ptref_section *section, GArray *files)
{
    g_string_append_printf(out, "{\"at\":\"0x%" PRIx64 "\",\"bits\":%u,", section->address,
                           section->bits ? section->bits : 64);
    if (section->space.cr3)
        g_string_append_printf(out, "\"cr3\":\"0x%" PRIx64 "\",", section->space.cr3);
    if (section->space.vmcs)
        g_string_append_printf(out, "\"vmcs\":\"0x%" PRIx64 "\",", section->space.vmcs);
    print_part(out, "bytes", "file", section->bytes, section->size, files);
    g_string_append_c(out, '}');
}

/* Takes the value. */
static void print_json(GString *out, const char *before, json_t *value)
{
    g_autofree char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    g_string_append(g_string_append(out, before), text);
    json_decref(value);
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

/* The last members of an object, and its end. */
static void print_input(GString *out, const struct ptc_input *input, GArray *files)
{
    if (input->recording) {
        print_json(out, "\"recording\":", json_string(input->recording));
        print_json(out, ",\"root\":", json_string(input->root));
    } else {
        print_part(out, "trace", "trace_file", input->trace, input->trace_size, files);
        g_string_append(out, ",\"image\":[");
        for (size_t i = 0; i < input->section_count; i++)
            print_section(g_string_append(out, i ? "," : ""), &input->sections[i], files);
        json_t *config = json_object();
        ptref_config_each(&input->config, add_config_item, config);
        g_auto(GStrv) errata = input->errata ? g_strsplit(input->errata, ",", -1) : NULL;
        for (char **name = errata; name && *name; name++)
            add_config_item(config, "erratum", *name);
        print_json(out, "],\"config\":", config);
    }
    g_string_append(out, "}\n");
}

json_t *ptc_input_json(const struct ptc_input *input)
{
    g_autoptr(GString) text = g_string_new("{");
    print_input(text, input, NULL);
    return json_loads(text->str, 0, NULL);
}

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
    GString *line = g_string_sized_new(4096);
    g_string_printf(line, "{\"request\":\"decode\",\"view\":\"%s\",\"budget\":%" PRIu64,
                    ptc_list_name(PTC_LIST_VIEWS, input->view),
                    MIN(input->budget, (uint64_t)INT64_MAX));
    if (input->image_id)
        print_json(line, ",\"image_id\":", json_string(input->image_id));
    print_input(g_string_append_c(line, ','), input, files);
    return line;
}
