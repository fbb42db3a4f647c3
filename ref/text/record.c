#include <ptref/record.h>

#include <string.h>

bool ptref_set(struct ptref_record *record, enum ptref_key key, uint64_t value)
{
    for (size_t i = 0; i < PTREF_MAX_FIELDS; i++) {
        struct ptref_field *field = &record->fields[i];
        if (field->key == key || field->key == PTREF_NO_KEY) {
            *field = (struct ptref_field){key, value};
            return true;
        }
    }
    return false;
}

void ptref_unset(struct ptref_record *record, enum ptref_key key)
{
    size_t kept = 0;
    for (size_t i = 0; i < PTREF_MAX_FIELDS && record->fields[i].key; i++)
        if (record->fields[i].key != key)
            record->fields[kept++] = record->fields[i];
    memset(record->fields + kept, 0, (PTREF_MAX_FIELDS - kept) * sizeof *record->fields);
}
