#include "testing/round_trip.h"

#include "conformance/recording/recording.h"
#include "conformance/runner/request.h"
#include "conformance/vectors/lint.h"

static bool same_records(const GArray *left, const GArray *right)
{
    if (!left || !right || left->len != right->len)
        return left == right;
    for (size_t i = 0; i < left->len; i++) {
        const struct ptref_record *a = ptc_record_at(left, i), *b = ptc_record_at(right, i);
        for (size_t f = 0; f < PTREF_MAX_FIELDS && (a->fields[f].key || b->fields[f].key); f++) {
            const uint64_t *value = ptref_find(b, a->fields[f].key);
            if (!value || *value != a->fields[f].value)
                return false;
        }
        if (a->kind != b->kind)
            return false;
    }
    return true;
}

static bool same_earlier_traces(const struct ptc_case *a, const struct ptc_case *b)
{
    bool same = ptc_earlier_count(a) == ptc_earlier_count(b);
    for (size_t i = 0; same && i < ptc_earlier_count(a); i++) {
        const GByteArray *left = a->earlier->pdata[i], *right = b->earlier->pdata[i];
        same = left->len == right->len && memcmp(left->data, right->data, left->len) == 0;
    }
    return same;
}

static bool add_file(void *all, const char *path, const void *bytes, size_t size)
{
    g_string_append_len(g_string_append(all, path), bytes, size);
    return true;
}

static bool same_recording(const struct ptc_case *a, const struct ptc_case *b)
{
    g_autoptr(GString) first = g_string_new(NULL), second = g_string_new(NULL);
    if (a->recording)
        ptc_recording_files(a->recording, add_file, first);
    if (b->recording)
        ptc_recording_files(b->recording, add_file, second);
    return g_string_equal(first, second);
}

static const char *difference(const struct ptc_case *a, const struct ptc_case *b)
{
    struct ptc_input first = ptc_case_input(a, PTC_VIEW_PACKETS),
                     second = ptc_case_input(b, PTC_VIEW_PACKETS);
    g_autoptr(GString) first_text = ptc_decode_request(&first, NULL),
                       second_text = ptc_decode_request(&second, NULL);
    if (!same_records(a->flow, b->flow) || !same_records(a->packets, b->packets))
        return "the records differ";
    if (!g_string_equal(first_text, second_text))
        return "the requests differ";
    if (!same_earlier_traces(a, b))
        return "the earlier traces differ";
    if (!same_recording(a, b))
        return "the recordings differ";
    const uint64_t implied = PTC_BIT(PTC_FLOW) | PTC_BIT(PTC_PACKETS) | PTC_BIT(PTC_UNFILTERED);
    return a->level == b->level && a->rule == b->rule && !((a->needs ^ b->needs) & ~implied)
               ? NULL
               : "the labels differ";
}

static char *check_case(const struct ptc_label *label, const struct ptc_case *test)
{
    g_autoptr(GString) text = ptc_vector_file_head(label, test), findings = g_string_new(NULL);
    g_autoptr(GPtrArray) read = ptc_vectors_new();
    g_autofree char *problem = NULL;
    ptc_write_vector(text, label, test);
    if (ptc_vectors_parse(read, "written", text->str, text->len, &problem)) {
        const struct ptc_vector *again = read->pdata[0];
        ptc_lint_vector(again, findings);
        problem = g_strdup(strstr(findings->str, "the comment") ? findings->str
                                                                : difference(test, again->test));
    }
    return problem ? g_strdup_printf("%s\n%s", problem, text->str) : NULL;
}

char *ptc_round_trip(const struct ptc_vector *vector)
{
    g_autoptr(GArray) cases = ptc_vector_cases(vector);
    char *problem = NULL;
    for (size_t i = 0; i < cases->len && !problem; i++)
        problem = check_case(&vector->label, g_array_index(cases, struct ptc_named_case, i).test);
    return problem;
}
