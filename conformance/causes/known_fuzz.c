#include "conformance/causes/known.h"

#include "conformance/vectors/defines.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *problem = NULL;
    ptc_forget_definitions();
    g_autoptr(PtcKnown) known =
        ptc_known_parse("input", size ? (const char *)data : "", size, &problem);
    for (size_t i = 0; known && i < known->entries->len; i++) {
        const struct ptc_entry *entry = known->entries->pdata[i];
        if (!entry->title && !ptc_known_find(known, entry->id, entry->signature))
            g_error("the pin of line %zu cannot be found", entry->line);
        for (size_t t = 0; t < entry->triggers->len; t++) {
            struct ptc_trigger *trigger = &g_array_index(entry->triggers, struct ptc_trigger, t),
                               again;
            g_autofree char *text = ptc_trigger_text(trigger), *words = ptc_trigger_words(trigger);
            if (!*words || ptc_parse_trigger(text, &again) || !ptc_same_trigger(trigger, &again))
                g_error("the trigger '%s' does not read back", text);
        }
    }
    return 0;
}
