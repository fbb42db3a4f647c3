#include <ptref/packet.h>
bool ptref_skl181_cut_cyc(const struct ptref_reader *reader, struct ptref_packet *cyc);
bool ptref_skz84_spoiled_tma(const struct ptref_reader *reader, struct ptref_packet *tma);
