/* The threads view. */
#include "testing/check_main.h"
#include "testing/judge_rows.h"

#define A "thread pid=1 tid=1; "
#define B "thread pid=1 tid=2; "
#define GUEST "thread pid=1 tid=1 guest=7; "
#define TIMED "thread pid=1 tid=1 min=0x10 max=0x20; 5"

static void check_threads(const struct row *rows)
{
    check_rows(PTC_VIEW_THREADS, &everything, rows);
}

START_TEST(only_the_order_inside_a_thread_matters)
{
    check_threads((const struct row[]){
        {A "1; 2; " B "3", B "3; " A "1; 2", PTC_PASSED},
        {A "1; 2; " B "3", A "1; " B "3; " A "2", PTC_PASSED},
        {A "1; 2; " B "3", A "2; 1; " B "3", PTC_WRONG},
        {A "1; 2; " B "3", A "1; 2; 3", PTC_EXTRA},
        {A "1; 2; " B "3", A "1; 2", PTC_MISSING},
        {A "1", A "1; " B "1", PTC_EXTRA},
        {A "1", A "1; thread pid=0 tid=0; 9", PTC_PASSED},
        {A "1; " GUEST "2", GUEST "2; " A "1", PTC_PASSED},
        {A "1; " GUEST "2", A "1; 2", PTC_EXTRA},
        {A "1", "1", PTC_MISSING},
        {0},
    });
}
END_TEST

START_TEST(what_is_not_settled_may_be_left_out)
{
    check_threads((const struct row[]){
        {A "maybe ip=1; " B "maybe ip=1", B "1", PTC_PASSED},
        {A "maybe ip=1; 2; 1", A "2; 1", PTC_PASSED},
        {A "maybe ip=1; 1", A "1", PTC_PASSED},
        {A "maybe ip=1; 2", A "3; 2", PTC_WRONG},
        {A "1; gap; 2", A "1; 7; 2; 8; 2", PTC_PASSED},
        {A "1; gap; 2", A "1; 7", PTC_MISSING},
        {A "1; gap max=2; 2", A "1; 7; 8; 2", PTC_PASSED},
        {A "1; gap max=2; 2", A "1; 7; 8; 9; 2", PTC_WRONG},
        {0},
    });
}
END_TEST

START_TEST(details_are_judged_if_they_are_given)
{
    check_threads((const struct row[]){
        {TIMED, "thread tid=1; 5", PTC_PASSED},
        {TIMED, "thread pid=2 tid=1; 5", PTC_WRONG},
        {TIMED, "thread tid=1 ns=16; 5", PTC_PASSED},
        {TIMED, "thread tid=1 ns=32; 5", PTC_PASSED},
        {TIMED, "thread tid=1 ns=15; 5", PTC_WRONG},
        {TIMED, "thread tid=1 ns=33; 5", PTC_WRONG},
        {0},
    });
}
END_TEST

START_TEST(an_error_may_stand_anywhere)
{
    check_threads((const struct row[]){
        {"error; " A "1", A "1; error; error", PTC_PASSED},
        {"error; " A "1", A "1", PTC_MISSING},
        {"error optional=1; " A "1", A "1", PTC_PASSED},
        {A "1", "error; " A "1", PTC_FALSE_ERROR},
        {0},
    });
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_order_inside_a_thread_matters);
    tcase_add_test(tests, what_is_not_settled_may_be_left_out);
    tcase_add_test(tests, details_are_judged_if_they_are_given);
    tcase_add_test(tests, an_error_may_stand_anywhere);
}
