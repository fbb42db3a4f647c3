#include "errata.h"

bool ptref_skl181_cut_cyc(const struct ptref_reader *reader, struct ptref_packet *cyc)
{
    if (!(reader->quirks & PTREF_QUIRK_SKL181) || !(cyc->bytes[0] & 4) ||
        reader->size - cyc->offset < 2 || !(cyc->bytes[1] & 1))
        return false;
    cyc->value = 4095;
    cyc->rule = PTREF_ERR_SKL181;
    return true;
}

bool ptref_skz84_spoiled_tma(const struct ptref_reader *reader, struct ptref_packet *tma)
{
    if (!(reader->quirks & PTREF_QUIRK_SKZ84) || (tma->bytes[4] == 0 && tma->bytes[6] <= 1))
        return false;
    tma->kind = PTREF_ERRATUM;
    tma->size++;
    tma->rule = PTREF_ERR_SKZ84;
    return true;
}
