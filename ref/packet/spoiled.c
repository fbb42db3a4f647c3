#include "ref/packet/spoiled.h"

/* The second byte of a two-byte CYC is lost. Counts never need a third, so a second byte that
 * asks for one is the start of the next packet. */
bool ptref_skl181_cut_cyc(const struct ptref_reader *reader, struct ptref_packet *cyc)
{
    if (!(reader->quirks & PTREF_QUIRK_SKL181) || !(cyc->bytes[0] & 4) ||
        reader->size - cyc->offset < 2 || !(cyc->bytes[1] & 1))
        return false;
    cyc->value = 4095;
    cyc->rule = PTREF_ERR_SKL181;
    return true;
}

/* In a guest, a TMA can be garbage with one more byte behind it. Its reserved bits give it away. */
bool ptref_skz84_spoiled_tma(const struct ptref_reader *reader, struct ptref_packet *tma)
{
    if (!(reader->quirks & PTREF_QUIRK_SKZ84) || (tma->bytes[4] == 0 && tma->bytes[6] <= 1))
        return false;
    tma->kind = PTREF_ERRATUM;
    tma->size++;
    tma->rule = PTREF_ERR_SKZ84;
    return true;
}

/* An OVF overwrites the rest of a CYC, and its bytes 02 f3 then read as the end of that CYC and
 * one more. */
void ptref_skd007_find_ovf(struct ptref_reader *reader, struct ptref_packet *cyc)
{
    if (!(reader->quirks & PTREF_QUIRK_SKD007) || cyc->size != 2 || cyc->bytes[1] != 0x02 ||
        reader->offset == reader->size || cyc->bytes[2] != 0xf3)
        return;
    reader->offset++;
    reader->block = PTREF_BLOCK_NONE;
    cyc->kind = PTREF_OVF;
    cyc->rule = PTREF_ERR_SKD007;
}
