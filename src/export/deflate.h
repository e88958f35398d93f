// Compression for PNG. The core library links nothing, zlib included.
#ifndef GW_DEFLATE_H
#define GW_DEFLATE_H

#include "base/bytes.h"

/// Appends `data`, which is under 4 GiB, as a zlib stream. Borrows memory from `arena`.
gw_status gw_deflate(gw_arena *arena, gw_bytes *file, const uint8_t *data, size_t size);

#endif
