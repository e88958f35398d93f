// A file in memory, for libraries that read and seek.
#ifndef GW_CURSOR_H
#define GW_CURSOR_H

#include <stdio.h>

#include "import/source.h"

typedef struct gw_cursor {
    gw_source source;
    uint64_t offset; ///< May lie past the end.
} gw_cursor;

/// Returns how many bytes there were.
static inline size_t gw_cursor_read(gw_cursor *cursor, void *data, size_t size) {
    if (cursor->offset >= cursor->source.size)
        return 0;
    size = GW_MIN(size, cursor->source.size - (size_t)cursor->offset);
    memcpy(data, cursor->source.text + cursor->offset, size);
    cursor->offset += size;
    return size;
}

/// `origin` is as fseek's.
static inline uint64_t gw_cursor_seek(gw_cursor *cursor, uint64_t offset, int origin) {
    cursor->offset = offset + (origin == SEEK_CUR ? cursor->offset : origin == SEEK_END ? cursor->source.size : 0);
    return cursor->offset;
}

#endif
