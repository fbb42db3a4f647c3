/* `lint` refuses a level above that of a vector's rules. This is the other half, for the suite: no
 * vector is only recommended where the generator would require the same thing. */
#include "conformance/rules/level.h"
#include "conformance/vectors/vector.h"
#include "testing/check_main.h"

static bool has_a_doubt(const struct ptc_vector *vector)
{
    for (size_t i = 0; i < PTC_MAX_RULES && vector->label.rules[i]; i++)
        if (ptc_rule_level(vector->label.rules[i]) != PTC_REQUIRED)
            return true;
    return ptc_case_level(vector->test) != PTC_REQUIRED;
}

START_TEST(a_recommended_vector_rests_on_a_rule_that_is_not_certain)
{
    g_autoptr(GPtrArray) vectors = ptc_vectors_new();
    g_autoptr(GString) ids = g_string_new(NULL);
    char *problem = NULL;
    ck_assert_msg(ptc_vectors_load(vectors, "vectors", &problem), "%s", problem);
    for (size_t i = 0; i < vectors->len; i++) {
        const struct ptc_vector *vector = vectors->pdata[i];
        if (vector->test->level == PTC_RECOMMENDED && !has_a_doubt(vector))
            g_string_append_printf(ids, " %s", vector->label.id);
    }
    ck_assert_msg(!ids->len, "require these, or cite the doubtful rule:%.2000s", ids->str);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_recommended_vector_rests_on_a_rule_that_is_not_certain);
}
