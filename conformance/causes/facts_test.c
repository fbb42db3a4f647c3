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

START_TEST(several_facts_read_as_one_phrase)
{
    static const char *const rows[][2] = {
        {"packet=mode.tsx begins in-psb", "at a MODE.TSX inside a PSB+ that begins a transaction"},
        {"taken packet=tnt several-bits",
         "at an instruction that is taken and sends a TNT with several bits"},
        {"taken backward", "at an instruction that is taken and that leads backward"},
        {"opcode=0f38.any", "at an instruction with any 0f38 opcode"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        struct ptc_trigger trigger;
        ck_assert_pstr_eq(ptc_parse_trigger(rows[i][0], &trigger), NULL);
        g_autofree char *words = ptc_trigger_words(&trigger);
        ck_assert_str_eq(words, rows[i][1]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_class_and_cause_of_error_has_words_and_a_name_that_reads_back);
    tcase_add_test(tests, several_facts_read_as_one_phrase);
}
