// The buffer that writers append to. A failed append is remembered and reported at the end, so writers need not ask.
#ifndef GW_BYTES_H
#define GW_BYTES_H

#include "base/context.h"
#include "base/number.h"
#include "groundwork/bytes.h"

struct gw_bytes {
    gw_allocator allocator;
    uint8_t *data;
    size_t size, capacity;
    bool has_failed;
};

/// Empties the buffer.
gw_status gw_bytes_begin(gw_context *context, gw_bytes *file);

/// Ends a refill with `status`, and leaves the buffer empty if that or any append failed. `file` may be null.
gw_status gw_bytes_end(gw_bytes *file, gw_status status);

/// Appends `size` uninitialized bytes and returns them, or null.
uint8_t *gw_extend(gw_bytes *file, size_t size);

void gw_append(gw_bytes *file, const void *data, size_t size);

/// As printf does. No format takes a floating-point number, whose text would depend on the locale.
void gw_print(gw_bytes *file, const char *format, ...) GW_PRINTF(2);

static inline void gw_append_text(gw_bytes *file, const char *text) {
    gw_append(file, text, strlen(text));
}

static inline void gw_append_number(gw_bytes *file, const char *before, gw_number_text number) {
    gw_append_text(file, before);
    gw_append_text(file, number.text);
}

/// As in PNG and gzip.
uint32_t gw_crc32(const uint8_t *data, size_t size);

/// Little-endian, on any host. Each returns the place after what it put.
static inline uint8_t *gw_put(uint8_t *at, uint32_t value, uint32_t size) {
    if (*(const uint8_t *)&(uint32_t){1} == 1)
        return (uint8_t *)memcpy(at, &value, size) + size;
    for (uint32_t i = 0; i < size; i++)
        at[i] = (uint8_t)(value >> 8 * i);
    return at + size;
}

static inline uint8_t *gw_put_floats(uint8_t *at, const void *floats, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, (const char *)floats + i * sizeof bits, sizeof bits);
        at = gw_put(at, bits, sizeof bits);
    }
    return at;
}

#endif
