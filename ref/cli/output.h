/* Buffered output for commands that print hundreds of millions of lines. */
#ifndef PTREF_CLI_OUTPUT_H
#define PTREF_CLI_OUTPUT_H

#include <glib.h>
#include <ptref/record.h>
#include <string.h>

enum { PTREF_OUTPUT_SIZE = 128 << 10, PTREF_OUTPUT_ROOM = 4 << 10 };

struct ptref_output {
    int fd;
    int error; /* errno of the first write that failed; all after it is dropped */
    char *at;
    char buffer[PTREF_OUTPUT_SIZE + PTREF_OUTPUT_ROOM];
};

struct ptref_output *ptref_output_new(int fd);
void ptref_output_flush(struct ptref_output *output);

/* Flushes and frees. False if any write failed; it then says so, naming the output `name`. */
bool ptref_output_finish(struct ptref_output *output, const char *name);

/* Room for PTREF_OUTPUT_ROOM bytes. Set `at` to the end of what you put there. */
static inline char *ptref_output_room(struct ptref_output *output)
{
    if (output->at >= output->buffer + PTREF_OUTPUT_SIZE)
        ptref_output_flush(output);
    return output->at;
}

void ptref_output_long(struct ptref_output *output, const char *bytes, size_t size);

static inline void ptref_output_bytes(struct ptref_output *output, const char *bytes, size_t size)
{
    if (size <= PTREF_OUTPUT_ROOM)
        output->at = mempcpy(ptref_output_room(output), bytes, size);
    else
        ptref_output_long(output, bytes, size);
}

static inline void ptref_output_text(struct ptref_output *output, const char *text)
{
    ptref_output_bytes(output, text, strlen(text));
}

void ptref_output_printf(struct ptref_output *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These put digits at `at`, may scribble on the 20 bytes there, and return the end. */
char *ptref_put_decimal(char *at, uint64_t value);
char *ptref_put_hex(char *at, uint64_t value);

/* Exactly 16 hex digits. */
static inline char *ptref_put_address(char *at, uint64_t value)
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

/* Printable text as a JSON string, with its quotes. Free it with g_free. */
char *ptref_json_string(const char *text);

/* An error's plain cause, address and rule, in a new string. */
char *ptref_describe_error(const struct ptref_record *error);

/* One line: the record as text, or as a JSON object. */
void ptref_output_record(struct ptref_output *output, const struct ptref_record *record, bool json);

/* The record's fields and note as members of a JSON object, each after a comma. */
void ptref_output_json_fields(struct ptref_output *output, const struct ptref_record *record);

#endif
