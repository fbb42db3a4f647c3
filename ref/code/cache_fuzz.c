/* Property: the cache changes no result. The input is a byte of options, a model number, the
 * size of the code, the code (at 0x1000), and the trace after its first PSB. Model 255 has PADs
 * in place of that PSB. */
#include <glib.h>
#include <ptref/ptref.h>
#include <string.h>

enum { HEADER = 3, BASE = 0x1000, MOST_ITEMS = 20000 };

struct listing {
    GString *text;
    const struct ptref_section *replace; /* adding it again makes the image forget every run */
};

static bool list_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    struct listing *listing = context;
    for (size_t i = 0; i < count; i++) {
        uint8_t code[PTREF_MAX_INSN_SIZE];
        size_t size = ptref_image_read(state->image, state->space, insns[i].ip, code, sizeof code);
        struct ptref_insn fresh;
        g_assert(ptref_decode_insn(code, size, state->bits, insns[i].ip, &fresh) == PTREF_CODE_OK);
        g_assert(fresh.size == insns[i].size && fresh.class_ == insns[i].class_ &&
                 fresh.displacement == insns[i].displacement);
        g_string_append_len(listing->text, (const char *)&insns[i].ip, sizeof insns[i].ip);
    }
    if (listing->replace)
        ptref_image_add(state->image, listing->replace);
    /* Where runs are cut depends on the cache, but each branch ends one. */
    return state->listed + count < MOST_ITEMS || insns[count - 1].class_ == PTREF_CLASS_OTHER;
}

static bool list_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct listing *listing = context;
    char text[PTREF_RECORD_TEXT_SIZE];
    g_string_append_len(listing->text, text, ptref_format_record(record, text));
    return state->listed < MOST_ITEMS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEADER || size - HEADER < data[2])
        return 0;
    struct ptref_section code = {.address = BASE, .bytes = data + HEADER, .size = data[2]};
    struct ptref_section other_space = {BASE + 8, data, data[2] / 2, .space.cr3 = 0x2000};
    struct ptref_config config = {.cpu = {6, data[1], 0},
                                  .filter = {{{BASE, BASE + 0x7f}}, data[0] >> 7},
                                  .clocks = {data[0] >> 3 & 15, 20, 2, 175, 0}};
    size_t trace_size = PTREF_PSB_SIZE + size - HEADER - code.size;
    g_autofree uint8_t *trace = g_malloc(trace_size);
    ptref_encode_packet(&(struct ptref_record){.kind = data[1] == 0xff ? PTREF_PAD : PTREF_PSB},
                        trace);
    memcpy(trace + PTREF_PSB_SIZE, code.bytes + code.size, trace_size - PTREF_PSB_SIZE);

    struct ptref_image *image = ptref_image_new();
    ptref_image_add(image, &code);
    ptref_image_add(image, &other_space);
    /* Cold, warm, and with nothing remembered. */
    struct listing listings[3] = {[2].replace = &code};
    for (size_t i = 0; i < G_N_ELEMENTS(listings); i++) {
        listings[i].text = g_string_new(NULL);
        ptref_decode(trace, trace_size, image, &config, (data[0] & 7) | PTREF_START_WITHOUT_PSB,
                     &(struct ptref_sink){&listings[i], list_run, list_record});
        g_assert(g_string_equal(listings[0].text, listings[i].text));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(listings); i++)
        g_string_free(listings[i].text, true);
    ptref_image_free(image);
    return 0;
}
