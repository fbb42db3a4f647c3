/* Packets as the flow decoder reads them. A dump shows the bytes as they are. */
#ifndef PTREF_MENDED_H
#define PTREF_MENDED_H

#include <ptref/packet.h>

void ptref_work_around_skd007(struct ptref_reader *reader, struct ptref_packet *cyc);

static inline enum ptref_read ptref_read_mended_packet(struct ptref_reader *reader,
                                                       struct ptref_packet *packet)
{
    enum ptref_read read = ptref_read_packet(reader, packet);
    if (packet->kind == PTREF_CYC)
        ptref_work_around_skd007(reader, packet);
    return read;
}

#endif
