// What every writer starts with.
#ifndef GW_EXPORT_OPTIONS_H
#define GW_EXPORT_OPTIONS_H

#include "base/bytes.h"
#include "groundwork/export.h"

/// Empties the buffer and takes the caller's options.
gw_status gw_begin_export(gw_context *context, gw_bytes *file, const gw_export_options *given,
                          gw_export_options *options);

enum {
    GW_WIDEST_TEXTURE = 1 << 15
};

/// The media type of a PNG or a JPEG, or null.
const char *gw_image_type(const void *file, size_t size);

#endif
