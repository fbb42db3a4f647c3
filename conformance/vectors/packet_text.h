/* Packets as people type them (docs/vectors.md). */
#ifndef PTCONFORM_PACKET_TEXT_H
#define PTCONFORM_PACKET_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* Appends the bytes of packets that are separated by newlines or semicolons. Returns NULL, or
 * "LINE: cause" to g_free. */
char *ptc_encode_packets(const char *text, GByteArray *trace);

#endif
