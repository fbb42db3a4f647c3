/* Errata that spoil the bytes of a packet. */
#ifndef PTCONFORM_SPOILED_H
#define PTCONFORM_SPOILED_H

#include <ptref/packet.h>

bool ptref_skl181_cut_cyc(const struct ptref_reader *reader, struct ptref_packet *cyc);
bool ptref_skz84_spoiled_tma(const struct ptref_reader *reader, struct ptref_packet *tma);
void ptref_skd007_find_ovf(struct ptref_reader *reader, struct ptref_packet *cyc);

#endif
