#include "conformance/adapters/main/request.h"

#include "ref/text/names.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PROTOCOL = 1 };

static const char *const view_names[PTC_VIEW_COUNT] = PTC_VIEW_NAMES;
static const char *const edge_names[PTC_EDGE_COUNT] = PTC_EDGE_NAMES;

/* A trace or a section's code, as the request gives it. */
struct part {
    const char *hex_place; /* see without_hex */
    const char *path;
};

struct source {
    const char *line, *end;
    bool with_files;
};

static bool refuse(struct ptc_request *request, const char *subject, const char *problem)
{
    snprintf(request->problem, sizeof request->problem, "%s: %s", subject, problem);
    return false;
}

/* The quote that ends the string whose text starts here, or else the end of the line. */
static const char *end_of_string(const char *text, const char *end)
{
    for (const char *quote = text; (quote = memchr(quote, '"', end - quote)); quote++) {
        const char *escapes = quote;
        while (escapes > text && escapes[-1] == '\\')
            escapes--;
        if ((quote - escapes) % 2 == 0)
            return quote;
    }
    return end;
}

/* Hex is nearly all of a request, and Jansson would take longer to read it than most decoders take
 * to decode it. So Jansson gets a copy in which each string of hex is only its offset in the line.
 */
static char *without_hex(struct source source, size_t *size)
{
    char *copy = NULL;
    FILE *out = open_memstream(&copy, size);
    const char *copied = source.line;
    for (const char *at = source.line; out && (at = memchr(at, '"', source.end - at));) {
        const char *text = at + 1, *after = at = end_of_string(text, source.end);
        if (at++ == source.end)
            break;
        if (after - text != 5 || (memcmp(text, "trace", 5) != 0 && memcmp(text, "bytes", 5) != 0))
            continue;
        while (++after < source.end && strchr(" \t\r:", *after))
            continue;
        if (after == source.end || *after++ != '"')
            continue;
        fwrite(copied, 1, after - copied, out);
        fprintf(out, "%td", after - source.line);
        copied = end_of_string(after, source.end);
        at = copied + (copied < source.end);
    }
    if (out) {
        fwrite(copied, 1, source.end - copied, out);
        fclose(out);
    }
    return copy;
}

static bool read_hex(struct ptc_request *request, struct source source, const char *place,
                     const uint8_t **bytes, size_t *size)
{
    uint64_t offset;
    if (!ptref_parse_number(place, strlen(place), 10, &offset) ||
        offset > (size_t)(source.end - source.line))
        return refuse(request, "bytes", "not hex");
    const char *hex = source.line + offset;
    size_t length = end_of_string(hex, source.end) - hex;
    uint8_t *buffer = malloc(length / 2 + 1);
    *bytes = buffer;
    *size = length / 2;
    if (!buffer)
        return refuse(request, "bytes", strerror(errno));
    if (length % 2)
        return refuse(request, "bytes", "an odd number of hex digits");
    unsigned all = 0;
    for (size_t i = 0; i < length / 2; i++) {
        unsigned high = ptref_digit_value(hex[2 * i]), low = ptref_digit_value(hex[2 * i + 1]);
        all |= high | low;
        buffer[i] = high << 4 | low;
    }
    return all < 16 || refuse(request, "bytes", "not hex");
}

static bool read_file(struct ptc_request *request, const char *path, const uint8_t **bytes,
                      size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(request, path, strerror(errno));
    struct stat status;
    uint8_t *buffer = fstat(fileno(file), &status) == 0 ? malloc(status.st_size + 1) : NULL;
    *bytes = buffer;
    *size = buffer ? fread(buffer, 1, status.st_size, file) : 0;
    bool ok = (buffer && !ferror(file)) || refuse(request, path, strerror(errno));
    fclose(file);
    return ok;
}

static bool read_part(struct ptc_request *request, struct part part, struct source source,
                      const uint8_t **bytes, size_t *size)
{
    if (!part.hex_place == !part.path)
        return refuse(request, "a trace or section", "needs either bytes or a file");
    if (part.hex_place)
        return read_hex(request, source, part.hex_place, bytes, size);
    return source.with_files ? read_file(request, part.path, bytes, size)
                             : refuse(request, part.path, "files are not read here");
}

static bool read_address(struct ptc_request *request, const char *text, uint64_t *address)
{
    return !text || ptref_parse_number(text, strlen(text), 16, address) ||
           refuse(request, text, "not a hex address");
}

static bool read_section(struct ptc_request *request, json_t *object, struct source source,
                         struct ptref_section *section)
{
    const char *at, *cr3 = NULL, *vmcs = NULL;
    struct part code = {0};
    int bits = 64;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{s:s, s?s, s?s, s?i, s?s, s?s}", "at", &at, "bytes",
                       &code.hex_place, "file", &code.path, "bits", &bits, "cr3", &cr3, "vmcs",
                       &vmcs))
        return refuse(request, "image", error.text);
    section->bits = bits;
    return read_address(request, at, &section->address) &&
           read_address(request, cr3, &section->space.cr3) &&
           read_address(request, vmcs, &section->space.vmcs) &&
           read_part(request, code, source, &section->bytes, &section->size);
}

static bool read_image(struct ptc_request *request, json_t *image, struct source source)
{
    if (!json_is_array(image))
        return refuse(request, "image", "not a list");
    size_t count = json_array_size(image);
    struct ptref_section *sections = calloc(count + 1, sizeof *sections);
    if (!sections)
        return refuse(request, "image", strerror(errno));
    request->input.sections = sections;
    request->input.section_count = count;
    for (size_t i = 0; i < count; i++)
        if (!read_section(request, json_array_get(image, i), source, &sections[i]))
            return false;
    return true;
}

static bool add_erratum(struct ptc_request *request, const char *name)
{
    char *before = (char *)request->input.errata, *all;
    if (asprintf(&all, "%s%s%s", before ? before : "", before ? "," : "", name) < 0)
        return refuse(request, "erratum", strerror(errno));
    free(before);
    request->input.errata = all;
    return true;
}

static bool read_setting(struct ptc_request *request, const char *name, json_t *value)
{
    char number[sizeof "-9223372036854775808"];
    const char *text = json_string_value(value);
    if (json_is_integer(value)) {
        snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        text = number;
    }
    const char *problem = text ? ptref_config_set(&request->input.config, name, text)
                               : "neither a string nor a whole number";
    if (problem && text && strcmp(name, "erratum") == 0)
        return add_erratum(request, text);
    return !problem || refuse(request, name, problem);
}

static bool read_config(struct ptc_request *request, json_t *config)
{
    if (!json_is_object(config))
        return refuse(request, "config", "not an object");
    const char *name;
    json_t *value;
    json_object_foreach (config, name, value) {
        if (!json_is_array(value) && !read_setting(request, name, value))
            return false;
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!read_setting(request, name, json_array_get(value, i)))
                return false;
    }
    return true;
}

static bool read_view(struct ptc_request *request, const char *name)
{
    for (int view = 0; view < PTC_VIEW_COUNT; view++)
        if (strcmp(name, view_names[view]) == 0) {
            request->input.view = view;
            return true;
        }
    return refuse(request, name, "no such view");
}

static bool read_recording(struct ptc_request *request, json_t *object)
{
    const char *recording, *root;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{s:s, s:s}", "recording", &recording, "root", &root))
        return refuse(request, "decode", error.text);
    request->input.recording = strdup(recording);
    request->input.root = strdup(root);
    return (request->input.recording && request->input.root) ||
           refuse(request, "recording", strerror(errno));
}

static bool read_decode(struct ptc_request *request, json_t *object, struct source source)
{
    const char *view, *image_id = NULL;
    json_int_t budget = INT64_MAX;
    struct part trace = {0};
    json_t *image = NULL, *config = NULL;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{s:s, s?I, s?s, s?s, s?o, s?o, s?s}", "view", &view,
                       "budget", &budget, "trace", &trace.hex_place, "trace_file", &trace.path,
                       "image", &image, "config", &config, "image_id", &image_id))
        return refuse(request, "decode", error.text);
    if (budget < 0)
        return refuse(request, "budget", "negative");
    request->input.budget = budget;
    if (image_id && !(request->input.image_id = strdup(image_id)))
        return refuse(request, "image_id", strerror(errno));
    if (!read_view(request, view))
        return false;
    if (request->input.view == PTC_VIEW_THREADS)
        return read_recording(request, object);
    return read_part(request, trace, source, &request->input.trace, &request->input.trace_size) &&
           (!image || read_image(request, image, source)) &&
           (!config || read_config(request, config));
}

static bool read_edge(struct ptc_request *request, json_t *object, struct ptc_path_edge *edge)
{
    const char *ip, *to, *kind;
    int size = 0;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{s:s, s:s, s:s, s?i}", "ip", &ip, "to", &to, "kind",
                       &kind, "size", &size))
        return refuse(request, "edges", error.text);
    edge->size = size;
    for (edge->kind = 0; edge->kind < PTC_EDGE_COUNT; edge->kind++)
        if (strcmp(kind, edge_names[edge->kind]) == 0)
            return read_address(request, ip, &edge->ip) && read_address(request, to, &edge->to);
    return refuse(request, kind, "no such kind of edge");
}

static bool read_cells(struct ptc_request *request, json_t *list)
{
    if (!json_is_array(list))
        return refuse(request, "edges", "not a list");
    struct ptc_path *path = malloc(sizeof *path + json_array_size(list) * sizeof *path->edges);
    if (!path)
        return refuse(request, "edges", strerror(errno));
    struct ptc_path_edge *edges = (struct ptc_path_edge *)(path + 1);
    *path = (struct ptc_path){edges, json_array_size(list)};
    request->input.path = path;
    for (size_t i = 0; i < path->count; i++)
        if (!read_edge(request, json_array_get(list, i), &edges[i]))
            return false;
    return true;
}

static bool read_request(struct ptc_request *request, json_t *object, struct source source)
{
    const char *name;
    json_int_t protocol = PROTOCOL;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{s:s, s?I}", "request", &name, "protocol", &protocol))
        return refuse(request, "request", error.text);
    if (protocol != PROTOCOL)
        return refuse(request, "protocol", "this adapter speaks only version 1");
    if (strcmp(name, "decode") == 0)
        return read_decode(request, object, source);
    if (strcmp(name, "cells") == 0)
        return read_cells(request, json_object_get(object, "edges"));
    request->hello = strcmp(name, "hello") == 0;
    return request->hello || refuse(request, name, "no such request");
}

bool ptc_request_parse(struct ptc_request *request, const char *line, size_t length,
                       bool with_files)
{
    *request = (struct ptc_request){0};
    json_error_t error;
    struct source source = {line, line + length, with_files};
    char *text = without_hex(source, &length);
    if (!text)
        return refuse(request, "request", strerror(errno));
    json_t *object = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error);
    free(text);
    if (!object)
        return refuse(request, "not JSON", error.text);
    bool ok = read_request(request, object, source);
    json_decref(object);
    return ok;
}

void ptc_request_clear(struct ptc_request *request)
{
    for (size_t i = 0; i < request->input.section_count; i++)
        free((void *)request->input.sections[i].bytes);
    free((void *)request->input.sections);
    free((void *)request->input.trace);
    free((void *)request->input.errata);
    free((void *)request->input.image_id);
    free((void *)request->input.path);
    free((void *)request->input.recording);
    free((void *)request->input.root);
    request->input = (struct ptc_input){0};
}
