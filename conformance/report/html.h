/* The parts of the HTML page. Outsiders' text enters it only through ptc_append_markup. */
#ifndef PTCONFORM_HTML_H
#define PTCONFORM_HTML_H

#include "conformance/report/results.h"

/* An id for an element that is the same on every page made from these runs, to g_free. */
char *ptc_html_anchor(size_t run, const char *kind, const char *name);

/* The id of a cause's card. */
char *ptc_html_cause_anchor(size_t run, size_t cause);

/* A card for each cause of the run, with its failures inside. */
void ptc_html_cards(GString *out, const json_t *runs, size_t index);

#endif
