/* Records as `ptref` prints them. */
#ifndef PTCONFORM_RECORDS_H
#define PTCONFORM_RECORDS_H

#include "support/output.h"

#include <ptref/record.h>

/* What the decoder met, in a new string: "a TIP, but the next branch is a return at 0x1000". */
char *ptref_what_was_met(const struct ptref_record *error);

/* The same, and the rule that it breaks. */
char *ptref_describe_error(const struct ptref_record *error);

/* One line: the record as text, or as a JSON object. */
void ptref_output_record(struct ptc_output *output, const struct ptref_record *record, bool json);

/* The record's fields and note as members of a JSON object, each after a comma. */
void ptref_output_json_fields(struct ptc_output *output, const struct ptref_record *record);

#endif
