#include "conformance/causes/facts.h"
#include "testing/check_main.h"

START_TEST(every_class_and_cause_of_error_has_words_and_a_name_that_reads_back)
{
    for (unsigned trait = PTC_IS_CLASS; trait < PTC_IS_TYPE; trait++) {
        struct ptc_trigger trigger = {0}, read;
        ptc_trigger_add(&trigger, ptc_fact_of(PTC_EARLIER, trait));
        g_autofree char *words = ptc_trigger_words(&trigger), *text = ptc_trigger_text(&trigger);
        ck_assert_msg(*words, "%s has no words", text);
        ck_assert_pstr_eq(ptc_parse_trigger(text, &read), NULL);
        ck_assert(ptc_same_trigger(&trigger, &read));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_class_and_cause_of_error_has_words_and_a_name_that_reads_back);
}
