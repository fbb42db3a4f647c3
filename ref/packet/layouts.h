/* An index to the table of packets. */
#ifndef PTREF_LAYOUTS_H
#define PTREF_LAYOUTS_H

#include <ptref/packet.h>

/* For each first byte, the row of ptref_layouts at which the search for its packet starts. */
extern const uint8_t ptref_first_layout[256];

#endif
