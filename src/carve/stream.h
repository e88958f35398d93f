// The words of a saved carving. One walk both writes and reads its settings, so the two cannot differ.
#ifndef GW_STREAM_H
#define GW_STREAM_H

#include "base/bytes.h"
#include "carve/carving.h"

enum {
    GW_CARVING_VERSION = 1,
    GW_WORD = 4,
};

#define GW_CARVING_TAG "GWCV"

/// Writes to `bytes`, or else reads. Past the end it reads zeros.
typedef struct gw_stream {
    gw_context *context;
    gw_bytes *bytes;
    const uint8_t *data;
    size_t size, used;
} gw_stream;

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

static inline void gw_move_double(gw_stream *s, double *value) {
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    uint32_t low = (uint32_t)bits, high = (uint32_t)(bits >> 32);
    gw_move_word(s, &low);
    gw_move_word(s, &high);
    bits = (uint64_t)high << 32 | low;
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

static inline void gw_move_settings(gw_stream *s, gw_carving_options *options, gw_carving_state *state) {
    gw_solid_options *solid = &state->solid;
    double *const doubles[] = {&options->lattice.origin.x,
                               &options->lattice.origin.y,
                               &options->lattice.step,
                               &options->chunk_size,
                               &options->arc_tolerance,
                               &options->crumb_area,
                               &solid->depth,
                               &solid->crease_angle,
                               &solid->bevel,
                               &solid->facing.x,
                               &solid->facing.y,
                               &solid->facing_angle,
                               &state->widest_extra,
                               &state->smoothing_slack};
    uint32_t *const words[] = {&options->history_bytes, &solid->upright,    &solid->delaunay,  &solid->sharp,
                               &state->generation,      &state->slot_count, &state->first_free};
    for (size_t i = 0; i < GW_COUNT_OF(doubles); i++)
        gw_move_double(s, doubles[i]);
    for (size_t i = 0; i < GW_COUNT_OF(words); i++)
        gw_move_word(s, words[i]);
}

static inline void gw_move_grinding(gw_stream *s, gw_grinding *grinding) {
    for (int row = 0; row <= GW_GRIND_SPANS; row++) {
        for (int column = 0; column <= GW_GRIND_SPANS; column++)
            gw_move_word(s, &grinding->extra[row][column]);
    }
}

#endif
