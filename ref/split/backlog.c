#include "ref/split/backlog.h"

#include <stddef.h>

struct batch {
    char *text; /* a buffer of a ptc_output, or NULL */
    size_t size;
    GByteArray *actions; /* or NULL */
};

/* In a batch's array, each of these is followed by its data. */
struct action {
    _Alignas(max_align_t) size_t position; /* in the text */
    size_t size;                           /* with the data and padding */
    void (*run)(void *context, const void *data);
    void *context;
};

size_t ptref_backlog_add_action(struct ptref_backlog *backlog, const struct ptc_output *output,
                                void (*action)(void *context, const void *data), void *context,
                                const void *data, size_t size)
{
    if (!backlog->actions)
        backlog->actions = g_byte_array_new();
    size_t start = backlog->actions->len, unit = _Alignof(struct action);
    struct action head = {output->at - output->buffer,
                          sizeof head + (size + unit - 1) / unit * unit, action, context};
    g_byte_array_append(backlog->actions, (const void *)&head, sizeof head);
    g_byte_array_append(backlog->actions, data, size);
    return g_byte_array_set_size(backlog->actions, start + head.size)->len;
}

size_t ptref_backlog_take(struct ptref_backlog *backlog, struct ptc_output *output)
{
    struct batch batch = {NULL, output->at - output->buffer, g_steal_pointer(&backlog->actions)};
    if (!batch.size && !batch.actions)
        return 0;
    if (batch.size) {
        char *spare = g_async_queue_try_pop(backlog->spare_buffers);
        batch.text = output->buffer;
        output->at = output->buffer = spare ? spare : g_malloc(PTC_OUTPUT_BUFFER);
    }
    g_queue_push_tail(&backlog->batches, g_memdup2(&batch, sizeof batch));
    size_t growth = (batch.text ? PTC_OUTPUT_BUFFER : 0) + (batch.actions ? batch.actions->len : 0);
    backlog->size += growth;
    return growth;
}

static void deliver_batch(const struct batch *batch, struct ptc_output *output)
{
    size_t written = 0;
    for (size_t at = 0; batch->actions && at < batch->actions->len;) {
        const struct action *action = (const void *)(batch->actions->data + at);
        if (action->position > written)
            ptc_output_bytes(output, batch->text + written, action->position - written);
        written = action->position;
        action->run(action->context, action + 1);
        at += action->size;
    }
    if (batch->size > written)
        ptc_output_bytes(output, batch->text + written, batch->size - written);
}

void ptref_backlog_deliver(struct ptref_backlog *backlog, struct ptc_output *output)
{
    for (const GList *batch = backlog->batches.head; batch; batch = batch->next)
        deliver_batch(batch->data, output);
    ptref_backlog_clear(backlog);
}

/* The buffer that was used last is the first to be used again, while it is still in the cache. */
void ptref_backlog_clear(struct ptref_backlog *backlog)
{
    for (struct batch *batch; (batch = g_queue_pop_head(&backlog->batches)); g_free(batch)) {
        if (batch->text)
            g_async_queue_push_front(backlog->spare_buffers, batch->text);
        if (batch->actions)
            g_byte_array_unref(batch->actions);
    }
    backlog->size = 0;
}
