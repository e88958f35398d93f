// Saved objects: a tag, a version, words in little-endian, and a checksum. The same calls write and read, so that one
// walk over an object's fields can do both.
#ifndef GW_STREAM_H
#define GW_STREAM_H

#include "base/bytes.h"
#include "base/slots.h"

enum {
    GW_WORD = 4
};

typedef struct gw_saved_format {
    const char *tag; ///< Four letters.
    const char *noun;
    uint32_t version;
} gw_saved_format;

/// Writes to `bytes`, or else reads. Past the end it reads zeros.
typedef struct gw_stream {
    gw_context *context;
    gw_bytes *bytes;
    const uint8_t *data;
    size_t size, used;
    const char *noun;
} gw_stream;

/// `bytes` is empty.
gw_stream gw_begin_saving(gw_context *context, gw_saved_format format, gw_bytes *bytes);
void gw_end_saving(gw_stream *s);

/// Checks the tag, the version and the checksum.
gw_status gw_begin_loading(gw_context *context, gw_saved_format format, const void *data, size_t size, gw_stream *s);

/// Fails, naming the byte, if `is_so` is false or the data has run out.
gw_status gw_expect(const gw_stream *s, bool is_so, const char *fault);

/// A count of things that each take at least `words`.
gw_status gw_get_count(gw_stream *s, size_t words, uint32_t *count);

/// For any value of 32 bits.
static inline void gw_move_word(gw_stream *s, void *value) {
    uint32_t word = 0;
    if (s->bytes) {
        uint8_t *room = gw_extend(s->bytes, GW_WORD);
        memcpy(&word, value, GW_WORD);
        if (room)
            gw_put(room, word, GW_WORD);
        return;
    }
    for (size_t i = 0; i < GW_WORD && s->used + GW_WORD <= s->size; i++)
        word |= (uint32_t)s->data[s->used + i] << 8 * i;
    s->used += GW_WORD;
    memcpy(value, &word, GW_WORD);
}

/// For any value of 64 bits.
static inline void gw_move_long(gw_stream *s, void *value) {
    uint64_t bits = 0;
    if (s->bytes)
        memcpy(&bits, value, sizeof bits);
    uint32_t low = (uint32_t)bits, high = (uint32_t)(bits >> 32);
    gw_move_word(s, &low);
    gw_move_word(s, &high);
    bits = (uint64_t)high << 32 | low;
    if (!s->bytes)
        memcpy(value, &bits, sizeof bits);
}

static inline void gw_put_word(gw_stream *s, uint32_t word) {
    gw_move_word(s, &word);
}

static inline uint32_t gw_get_word(gw_stream *s) {
    uint32_t word = 0;
    gw_move_word(s, &word);
    return word;
}

static inline void gw_move_doubles(gw_stream *s, double *const *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        gw_move_long(s, values[i]);
}

/// For values of 64 bits. `items` may be null. It is only read when saving.
static inline void gw_move_longs(gw_stream *s, const void *items, size_t count) {
    for (size_t i = 0; items && i < count; i++)
        gw_move_long(s, (char *)items + i * sizeof(uint64_t));
}

/// A value that the API would refuse with `status` is damage.
static inline gw_status gw_expect_taken(const gw_stream *s, gw_status status, const char *fault) {
    return status == GW_OK || status == GW_OUT_OF_MEMORY ? status : gw_expect(s, false, fault);
}

/// Writes the slots' generations, each followed by its record if it has one.
void gw_put_slots(gw_stream *s, const gw_slots *slots, void (*put_record)(gw_stream *, const void *record));

/// `get_record` reads one, with work memory, and gives the generations to gw_slots_restore.
gw_status gw_get_slots(gw_stream *s, gw_slots *slots,
                       gw_status (*get_record)(gw_stream *, void *object, uint32_t generation,
                                               uint32_t last_generation),
                       void *object);

#endif
