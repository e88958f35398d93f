// What every writer starts with.
#ifndef GW_EXPORT_OPTIONS_H
#define GW_EXPORT_OPTIONS_H

#include "base/bytes.h"
#include "groundwork/export.h"

/// Empties the buffer and takes the caller's options.
gw_status gw_begin_export(gw_context *context, gw_bytes *file, const gw_export_options *given,
                          gw_export_options *options);

#endif
