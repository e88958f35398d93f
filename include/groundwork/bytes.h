// Bytes: a file or a saved object, in memory.
#ifndef GROUNDWORK_BYTES_H
#define GROUNDWORK_BYTES_H

#include "context.h"

/// Holds one file at a time. A failed refill leaves it empty.
typedef struct gw_bytes gw_bytes;

GW_API gw_status gw_bytes_create(gw_context *context, gw_bytes **bytes);
GW_API void gw_bytes_destroy(gw_bytes *bytes);
GW_API const uint8_t *gw_bytes_data(const gw_bytes *bytes);
GW_API size_t gw_bytes_size(const gw_bytes *bytes);

#endif
