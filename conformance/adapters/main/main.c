/* The main of every C adapter: requests on standard input, records on standard output. */
#include "conformance/adapters/main/request.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <ptconform/guard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_CANNOT_TEST = 2, BUFFER_SIZE = 1 << 16 };

struct reply {
    struct ptc_sink sink;
    FILE *stream;
    uint64_t left; /* of the budget */
};

static bool complain(const char *subject, const char *problem)
{
    fprintf(stderr, "%s: %s: %s\n", program_invocation_short_name, subject, problem);
    return false;
}

static bool flush(FILE *stream, const char *subject)
{
    return (fflush(stream) == 0 && !ferror(stream)) || complain(subject, strerror(errno));
}

/* Keeps standard output for replies. What the decoder prints there goes to standard error. */
static FILE *take_stdout(void)
{
    static char buffer[BUFFER_SIZE];
    int descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    if (!stream)
        return NULL;
    setvbuf(stream, buffer, _IOFBF, sizeof buffer);
    if (dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        close(STDOUT_FILENO);
    return stream;
}

static bool print_record(struct ptc_sink *sink, const struct ptref_record *record)
{
    struct reply *reply = (struct reply *)sink;
    if (!reply->left)
        return false;
    char text[PTREF_RECORD_TEXT_SIZE];
    size_t length = ptref_format_record(record, text);
    if (record->note)
        for (char *end = text; (end = strpbrk(end, "\r\n"));)
            *end = ' ';
    text[length++] = '\n';
    bool written = fwrite_unlocked(text, 1, length, reply->stream) == length;
    reply->left = written ? reply->left - 1 : 0;
    return reply->left > 0;
}

/* A value is one word: blanks are dropped from a list, and become `_` in a name. */
static void print_word(FILE *stream, const char *key, const char *value, const char *for_blank)
{
    if (!value || !*value)
        return;
    fprintf(stream, " %s=", key);
    for (; *value; value++) {
        if (isspace((unsigned char)*value) || *value == '#')
            fputs(for_blank, stream);
        else
            fputc(*value, stream);
    }
}

static void print_hello(FILE *stream)
{
    fputs("hello", stream);
    print_word(stream, "name", ptc_adapter.name, "_");
    print_word(stream, "version", ptc_adapter.version ? ptc_adapter.version() : "unknown", "_");
    print_word(stream, "views", ptc_adapter.views, "");
    print_word(stream, "features", ptc_adapter.features, "");
    print_word(stream, "events", ptc_adapter.events, "");
    print_word(stream, "edges", ptc_adapter.edges, "");
    if (ptc_adapter.map_size)
        fprintf(stream, " map-size=%" PRIu64, ptc_adapter.map_size);
    fputc('\n', stream);
}

/* `last` is the latest decode, whose image stays in place for as long as its `image_id` does. */
static bool decode(struct ptc_input *input, struct ptc_input *last, struct ptc_guard *guard,
                   FILE *stream)
{
    struct ptc_input now = *input;
    now.warm = now.image_id && last->image_id && strcmp(now.image_id, last->image_id) == 0;
    if (now.warm) {
        now.sections = last->sections;
        now.section_count = last->section_count;
    } else {
        *input = *last; /* for the caller to free */
        *last = now;
    }
    const struct ptc_input *guarded = ptc_guard_input(guard, &now);
    if (!guarded)
        return complain("decode", "out of memory");
    struct reply reply = {{print_record}, stream, now.budget};
    return ptc_adapter.decode(guarded, &reply.sink) == PTC_OK ||
           complain("decode", "the adapter could not run its decoder");
}

static bool answer(struct ptc_request *request, struct ptc_request *last, struct ptc_guard *guard,
                   FILE *stream)
{
    const struct ptc_path *path = request->input.path;
    if (request->hello)
        print_hello(stream);
    else if (path && !ptc_adapter.cells)
        return complain("cells", "the view 'coverage' needs this function in ptc_adapter");
    else if (path)
        ptc_adapter.cells(path, &(struct reply){{print_record}, stream, UINT64_MAX}.sink);
    else if (!decode(&request->input, &last->input, guard, stream))
        return false;
    fputs("end\n", stream);
    return flush(stream, "cannot reply");
}

static bool serve(struct ptc_guard *guard, FILE *stream)
{
    static char buffer[BUFFER_SIZE];
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    char *line = NULL;
    size_t room = 0;
    struct ptc_request last = {0};
    bool ok = true;
    for (ssize_t length; ok && (length = getline(&line, &room, stdin)) >= 0;) {
        if (strspn(line, " \t\r\n") == (size_t)length)
            continue;
        struct ptc_request request;
        if (ptc_request_parse(&request, line, length, true))
            ok = answer(&request, &last, guard, stream);
        else
            ok = complain("bad request", request.problem);
        ptc_request_clear(&request);
    }
    ptc_request_clear(&last);
    free(line);
    return ok && (feof(stdin) || complain("cannot read a request", strerror(errno)));
}

static int explain(const char *option)
{
    if (strcmp(option, "--version") == 0) {
        print_hello(stdout);
        return EXIT_SUCCESS;
    }
    bool asked = strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0;
    fprintf(asked ? stdout : stderr,
            "usage: %s [--help | --version]\n"
            "The ptconform adapter for %s. It answers requests on standard input.\n"
            "Example: ptconform run -- %s\n",
            program_invocation_short_name, ptc_adapter.name, program_invocation_name);
    return asked ? EXIT_SUCCESS : EXIT_CANNOT_TEST;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        int status = explain(argv[1]);
        return flush(stdout, "cannot write the output") ? status : EXIT_CANNOT_TEST;
    }
    FILE *stream = take_stdout();
    struct ptc_guard *guard = ptc_guard_new();
    bool ok = stream && guard ? serve(guard, stream) : complain("cannot start", strerror(errno));
    ptc_guard_free(guard);
    return ok ? EXIT_SUCCESS : EXIT_CANNOT_TEST;
}
