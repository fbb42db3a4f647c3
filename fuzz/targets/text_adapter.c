/* The `ptc_adapter` of a fuzz target whose adapter is linked in, but speaks the protocol as text,
 * as the Rust crate does. The linker takes this file only if the program defines none itself. */
#include "conformance/runner/reply.h"
#include "conformance/runner/request.h"
#include "conformance/vectors/vector.h"

#include <stdio.h>

/* Returns the records for one line of the protocol, without `end`. They last until the next call.
 * If the decoder crashed, the last of them is an error with the reason as its note. */
typedef const char *ptc_text_answer(void *context, const char *request, bool *crashed);

/* Call it before the first input. */
void ptc_link_text_adapter(ptc_text_answer *answer, void *context);

enum { LIST_SIZE = 2048 };

static struct {
    ptc_text_answer *answer;
    void *context;
    char name[LIST_SIZE], version[LIST_SIZE], lists[PTC_LIST_EDGES + 1][LIST_SIZE];
} self;

static void give_up_on(const char *problem)
{
    if (problem) {
        fprintf(stderr, "the adapter: %s\n", problem);
        _Exit(2);
    }
}

void ptc_link_text_adapter(ptc_text_answer *answer, void *context)
{
    struct ptc_decoder hello = {0};
    g_autofree char *line = g_strdup(answer(context, PTC_HELLO_REQUEST, &(bool){0}));
    give_up_on(ptc_parse_hello(g_strchomp(line), &hello));
    self.answer = answer;
    self.context = context;
    g_strlcpy(self.name, hello.name, LIST_SIZE);
    g_strlcpy(self.version, hello.version, LIST_SIZE);
    const struct ptc_capabilities *claimed = &hello.capabilities;
    const uint64_t sets[] = {claimed->views, claimed->features, claimed->events, claimed->edges};
    for (enum ptc_list list = PTC_LIST_VIEWS; list <= PTC_LIST_EDGES; list++) {
        g_autofree char *names = ptc_list_text(list, sets[list], ",");
        g_strlcpy(self.lists[list], names, LIST_SIZE);
    }
    g_free(hello.name);
    g_free(hello.version);
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    g_autoptr(GString) request = ptc_decode_request(input, NULL);
    bool crashed = false;
    g_autofree char *reply = g_strdup(self.answer(self.context, request->str, &crashed));
    for (char *rest = reply; rest;) {
        struct ptref_record record;
        give_up_on(ptc_parse_reply(strsep(&rest, "\n"), &record));
        if (record.kind)
            ptc_emit(sink, record);
    }
    return crashed ? PTC_ADAPTER_FAILED : PTC_OK;
}

static void cells(const struct ptc_path *path, struct ptc_sink *sink)
{
    decode(&(struct ptc_input){.path = path}, sink);
}

static const char *version(void)
{
    return self.version;
}

const struct ptc_adapter ptc_adapter = {
    .name = self.name,
    .version = version,
    .views = self.lists[PTC_LIST_VIEWS],
    .features = self.lists[PTC_LIST_FEATURES],
    .events = self.lists[PTC_LIST_EVENTS],
    .edges = self.lists[PTC_LIST_EDGES],
    .decode = decode,
    .cells = cells,
};
