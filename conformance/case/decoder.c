#include "conformance/case/decoder.h"

void ptc_answer_init(struct ptc_answer *answer)
{
    *answer = (struct ptc_answer){.records = ptc_records_new(), .notes = g_string_chunk_new(256)};
}

void ptc_answer_clear(struct ptc_answer *answer)
{
    g_clear_pointer(&answer->records, g_array_unref);
    g_clear_pointer(&answer->notes, g_string_chunk_free);
}

void ptc_answer_reset(struct ptc_answer *answer)
{
    answer->ending = PTC_ENDED;
    answer->detail = NULL;
    answer->breaks_protocol = answer->given_up_early = false;
    answer->folded = 0;
    answer->map_fault = (struct ptc_map_fault){0};
    g_array_set_size(answer->records, 0);
    g_string_chunk_clear(answer->notes);
}

void ptc_answer_refuse(struct ptc_answer *answer, const struct ptref_record *line,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char text[PTREF_RECORD_TEXT_SIZE];
    if (line)
        ptref_format_record(line, text);
    g_autofree char *detail = g_strjoin(": ", cause, line ? text : NULL, NULL);
    answer->ending = PTC_CRASHED;
    answer->breaks_protocol = true;
    answer->detail = g_string_chunk_insert(answer->notes, detail);
}

bool ptc_same_record(const struct ptref_record *a, const struct ptref_record *b)
{
    if (a->kind != b->kind)
        return false;
    for (size_t i = 0; i < PTREF_MAX_FIELDS; i++) {
        if (a->fields[i].key != b->fields[i].key)
            return false;
        if (!a->fields[i].key)
            break;
        if (a->fields[i].value != b->fields[i].value)
            return false;
    }
    return true;
}

/* A record may come several times in one turn, so this is the failure function of Knuth, Morris and
 * Pratt: `border[i]` is the length of the longest start of the window that also ends at `i`. */
size_t ptc_answer_period(const struct ptc_answer *answer, size_t window)
{
    window = MIN(window, answer->records->len);
    if (window < 2)
        return 0;
    const struct ptref_record *tail = ptc_record_at(answer->records, answer->records->len - window);
    size_t *border = g_new0(size_t, window), length = 0;
    for (size_t i = 1; i < window; i++) {
        bool goes_on;
        while (!(goes_on = ptc_same_record(&tail[i], &tail[length])) && length)
            length = border[length - 1];
        border[i] = length += goes_on;
    }
    g_free(border);
    return 2 * length >= window ? window - length : 0;
}

/* A cycle that fills the window is longer than anything that the case counts, so dropping whole
 * turns of it changes no verdict. */
static void fold_cycle(struct ptc_answer *answer)
{
    size_t period = ptc_answer_period(answer, answer->fold_window);
    size_t dropped = period ? answer->fold_window / 2 / period * period : 0;
    g_array_set_size(answer->records, answer->records->len - dropped);
    answer->folded += dropped;
}

bool ptc_answer_add(struct ptc_answer *answer, const struct ptref_record *record)
{
    if (answer->stream)
        return answer->stream->emit(answer->stream, record);
    if (answer->fold_window && answer->records->len >= answer->fold_window &&
        answer->records->len % answer->fold_window == 0)
        fold_cycle(answer);
    g_array_append_vals(answer->records, record, 1);
    if (record->note)
        g_array_index(answer->records, struct ptref_record, answer->records->len - 1).note =
            g_string_chunk_insert_const(answer->notes, record->note);
    return true;
}

struct linked_decoder {
    struct ptc_decoder decoder;
    const struct ptc_adapter *adapter;
};

struct answer_sink {
    struct ptc_sink sink;
    struct ptc_answer *answer;
    uint64_t budget;
};

static bool take_record(struct ptc_sink *sink, const struct ptref_record *record)
{
    struct answer_sink *self = (struct answer_sink *)sink;
    if (self->budget == 0) {
        self->answer->ending = PTC_OVER_BUDGET;
        return false;
    }
    self->budget--;
    return ptc_answer_add(self->answer, record);
}

static void ask_linked(struct ptc_decoder *decoder, const struct ptc_input *input,
                       struct ptc_answer *answer)
{
    struct answer_sink sink = {{take_record}, answer, input->budget};
    const struct ptc_adapter *adapter = ((struct linked_decoder *)decoder)->adapter;
    ptc_answer_reset(answer);
    if (input->path) {
        if (adapter->cells)
            adapter->cells(input->path, &sink.sink);
    } else if (adapter->decode(input, &sink.sink) != PTC_OK) {
        const struct ptref_record *last =
            answer->records->len ? ptc_record_at(answer->records, answer->records->len - 1) : NULL;
        answer->ending = PTC_CRASHED;
        answer->detail =
            last && last->kind == PTREF_ERROR && last->note ? last->note : "the adapter failed";
    }
}

/* What a linked decoder keeps between requests lives as long as this process. */
static void restart_linked(struct ptc_decoder *decoder)
{
    (void)decoder;
}

static void free_linked(struct ptc_decoder *decoder)
{
    g_free(decoder->name);
    g_free(decoder->version);
    g_free(decoder);
}

struct ptc_decoder *ptc_decoder_linked(const struct ptc_adapter *adapter, char **problem)
{
    struct ptc_capabilities capabilities = {.map_size = adapter->map_size};
    *problem = ptc_parse_capabilities(adapter->views, adapter->features, adapter->events,
                                      adapter->edges, &capabilities);
    if (!*problem)
        *problem = g_strdup(ptc_contradiction_in(&capabilities));
    if (*problem)
        return NULL;
    struct linked_decoder *linked = g_new(struct linked_decoder, 1);
    linked->adapter = adapter;
    linked->decoder = (struct ptc_decoder){
        .name = g_strdup(adapter->name),
        .version = g_strdup(adapter->version ? adapter->version() : ""),
        .capabilities = capabilities,
        .ask = ask_linked,
        .restart = restart_linked,
        .free = free_linked,
    };
    return &linked->decoder;
}
