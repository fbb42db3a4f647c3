/* The code of a case, by address, whatever the address space. */
#ifndef PTCONFORM_CODE_H
#define PTCONFORM_CODE_H

#include "conformance/case/case.h"

/* An index of the case's sections, which must outlive it. */
GArray *ptc_code_index(const struct ptc_case *test);

/* A section that overlaps another of its own address space, or NULL. */
const struct ptref_section *ptc_code_overlap(const GArray *index);

enum ptc_code { PTC_CODE_UNKNOWN, PTC_CODE_KNOWN, PTC_CODE_AMBIGUOUS };

/* The instruction that a record stands for, in the mode of its `bits` or else the section's. It is
 * ambiguous if sections that hold the address disagree. */
enum ptc_code ptc_code_of(const GArray *index, const struct ptref_record *record,
                          struct ptref_insn *insn);

/* Quicker, where only that matters. */
bool ptc_code_is_ambiguous(const GArray *index, const struct ptref_record *record);

#endif
