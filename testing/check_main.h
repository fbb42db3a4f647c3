#ifndef PTCONFORM_CHECK_MAIN_H
#define PTCONFORM_CHECK_MAIN_H

#include <check.h>

/* Each test file defines this. */
void add_tests(TCase *tests);

#endif
