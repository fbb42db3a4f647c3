#include "fuzz/targets/contain.h"

#include <errno.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void (*inner_ask)(struct ptc_decoder *, const struct ptc_input *, struct ptc_answer *);
static uint64_t deaths;
static GArray *same_image; /* the inputs so far with this image: each child must get them again */

/* What the child writes before its records. */
struct summary {
    enum ptc_ending ending;
    uint64_t folded;
    char detail[64];
};

static _Noreturn void answer_in_child(struct ptc_decoder *decoder, const struct ptc_input *input,
                                      struct ptc_answer *answer, FILE *file)
{
    struct ptc_answer unheard;
    ptc_answer_init(&unheard);
    for (size_t i = 0; i < same_image->len; i++)
        inner_ask(decoder, &g_array_index(same_image, struct ptc_input, i), &unheard);
    inner_ask(decoder, input, answer);
    struct summary summary = {.ending = answer->ending, .folded = answer->folded};
    g_strlcpy(summary.detail, answer->detail ? answer->detail : "", sizeof summary.detail);
    fwrite(&summary, sizeof summary, 1, file);
    if (answer->records->len)
        fwrite(answer->records->data, sizeof(struct ptref_record), answer->records->len, file);
    _exit(fflush(file) != 0);
}

static bool read_answer(FILE *file, struct ptc_answer *answer)
{
    struct summary summary;
    if (fread(&summary, sizeof summary, 1, file) != 1)
        return false;
    answer->ending = summary.ending;
    answer->folded = summary.folded;
    answer->detail = *summary.detail ? g_string_chunk_insert(answer->notes, summary.detail) : NULL;
    for (struct ptref_record record; fread(&record, sizeof record, 1, file) == 1;) {
        record.note = NULL;
        g_array_append_val(answer->records, record);
    }
    return true;
}

static void ask(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer)
{
    int ends[2];
    if (!input->warm)
        g_array_set_size(same_image, 0);
    fflush(NULL);
    pid_t child = pipe(ends) ? -1 : fork();
    FILE *file = child < 0 ? NULL : fdopen(ends[!child], child ? "r" : "w");
    if (!file)
        g_error("cannot start a process: %s", g_strerror(errno));
    close(ends[!!child]);
    if (!child)
        answer_in_child(decoder, input, answer, file);

    if (!input->path)
        g_array_append_val(same_image, *input);
    ptc_answer_reset(answer);
    bool answered = read_answer(file, answer);
    fclose(file);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        ;
    if (answered)
        return;
    deaths++;
    g_autofree char *detail = WIFSIGNALED(status)
                                  ? g_strdup_printf("signal %d", WTERMSIG(status))
                                  : g_strdup_printf("status %d", WEXITSTATUS(status));
    answer->ending = PTC_CRASHED;
    answer->detail = g_string_chunk_insert(answer->notes, detail);
}

void ptc_isolate(struct ptc_decoder *decoder)
{
    same_image = g_array_new(false, false, sizeof(struct ptc_input));
    inner_ask = decoder->ask;
    decoder->ask = ask;
}

uint64_t ptc_isolated_deaths(void)
{
    return deaths;
}
