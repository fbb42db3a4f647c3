#include "ref/calls/members.h"

struct ptref_members ptref_members_for(struct ptc_output *output)
{
    return (struct ptref_members){output,
                                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free)};
}

void ptref_members_clear(struct ptref_members *members)
{
    g_hash_table_unref(members->quoted);
}

/* Returns where the value goes. */
static char *put_key(struct ptref_members *members, const char *key)
{
    return stpcpy(stpcpy(stpcpy(ptc_output_room(members->output), ",\""), key), "\":");
}

void ptref_put_text(struct ptref_members *members, const char *key, const char *text)
{
    enum { MOST_KEPT = 1 << 16 };
    char *quoted = text ? g_hash_table_lookup(members->quoted, text) : NULL;
    if (text && !quoted) {
        if (g_hash_table_size(members->quoted) == MOST_KEPT)
            g_hash_table_remove_all(members->quoted);
        json_auto_t *string = json_string(text);
        quoted = json_dumps(string, JSON_ENCODE_ANY);
        g_hash_table_insert(members->quoted, g_strdup(text), quoted);
    }
    if (quoted) {
        members->output->at = put_key(members, key);
        ptc_output_text(members->output, quoted);
    }
}

void ptref_put_number(struct ptref_members *members, const char *key, uint64_t value)
{
    members->output->at = ptc_put_decimal(put_key(members, key), value);
}

void ptref_put_hex(struct ptref_members *members, const char *key, uint64_t value)
{
    members->output->at = stpcpy(ptc_put_hex(stpcpy(put_key(members, key), "\"0x"), value), "\"");
}

void ptref_put_microseconds(struct ptref_members *members, const char *key, int64_t nanoseconds)
{
    char *at = stpcpy(put_key(members, key), nanoseconds < 0 ? "-" : "");
    uint64_t amount = ABS(nanoseconds);
    char *point = ptc_put_decimal(at, amount / 1000);
    members->output->at = ptc_put_decimal(point, 1000 + amount % 1000);
    *point = '.';
}
