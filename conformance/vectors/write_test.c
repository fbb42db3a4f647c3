#include "conformance/vectors/repeat.h"
#include "testing/check_main.h"
#include "testing/round_trip.h"

enum { LONGEST_TRIED = 5000 };

static bool is_short(const struct ptc_vector *vector)
{
    uint64_t records = 0;
    for (size_t i = 0; i < vector->folded_flow->len; i++)
        records += g_array_index(vector->folded_flow, struct ptc_repeat, i).count;
    return records <= LONGEST_TRIED && vector->test->trace->len <= LONGEST_TRIED;
}

START_TEST(the_suite_survives_being_written_and_read)
{
    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    char *problem = NULL;
    ck_assert_msg(ptc_vectors_load_folded(vectors, "vectors", &problem), "%s", problem);
    ck_assert_uint_gt(vectors->len, 100);
    for (size_t i = 0; i < vectors->len && !problem; i++)
        problem = is_short(vectors->pdata[i]) ? ptc_round_trip(vectors->pdata[i]) : NULL;
    ck_assert_msg(!problem, "%.3000s", problem);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_suite_survives_being_written_and_read);
}
