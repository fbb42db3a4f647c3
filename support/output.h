/* Buffered output for commands that print hundreds of millions of lines. */
#ifndef PTCONFORM_OUTPUT_H
#define PTCONFORM_OUTPUT_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    PTC_OUTPUT_SIZE = 128 << 10,
    PTC_OUTPUT_ROOM = 4 << 10,
    PTC_OUTPUT_BUFFER = PTC_OUTPUT_SIZE + PTC_OUTPUT_ROOM
};

struct ptc_output {
    int fd;
    int error; /* errno of the first write that failed; all after it is dropped */
    char *buffer, *at;
    /* If set, this empties the buffer in the place of a write. It may exchange it for another. */
    void (*spill)(struct ptc_output *output);
    void *owner;
};

struct ptc_output *ptc_output_new(int fd);
void ptc_output_free(struct ptc_output *output);
void ptc_output_flush(struct ptc_output *output);

/* Flushes and frees. False if any write failed; it then says so, naming the output `name`. */
bool ptc_output_finish(struct ptc_output *output, const char *name);

/* Room for PTC_OUTPUT_ROOM bytes. Set `at` to the end of what you put there. */
static inline char *ptc_output_room(struct ptc_output *output)
{
    if (output->at >= output->buffer + PTC_OUTPUT_SIZE)
        ptc_output_flush(output);
    return output->at;
}

void ptc_output_long(struct ptc_output *output, const char *bytes, size_t size);

static inline void ptc_output_bytes(struct ptc_output *output, const char *bytes, size_t size)
{
    if (size <= PTC_OUTPUT_ROOM)
        output->at = mempcpy(ptc_output_room(output), bytes, size);
    else
        ptc_output_long(output, bytes, size);
}

static inline void ptc_output_text(struct ptc_output *output, const char *text)
{
    ptc_output_bytes(output, text, strlen(text));
}

void ptc_output_printf(struct ptc_output *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These put digits at `at`, may scribble on the 20 bytes there, and return the end. */
char *ptc_put_decimal(char *at, uint64_t value);
char *ptc_put_hex(char *at, uint64_t value);

/* Exactly 16 hex digits. */
static inline char *ptc_put_address(char *at, uint64_t value)
{
    typedef uint64_t words __attribute__((vector_size(16)));
    typedef int8_t digits __attribute__((vector_size(16)));
    uint64_t bytes = GUINT64_TO_BE(value);
    digits high = (digits)(words){bytes >> 4}, low = (digits)(words){bytes};
    digits nibbles =
        __builtin_shufflevector(high, low, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23) &
        15;
    digits text = nibbles + '0' + ((nibbles > 9) & ('a' - '0' - 10));
    return mempcpy(at, &text, sizeof text);
}

/* Each takes over the value, and writes it without blanks. */
void ptc_output_json(struct ptc_output *output, json_t *json);
void ptc_output_json_line(struct ptc_output *output, json_t *json);

#endif
