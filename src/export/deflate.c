// One block of RFC 1951 with the fixed codes, and greedy matches against the last place that hashed alike. That suits
// masks and pictures of flat colors.
#include "export/deflate.h"

enum {
    HASH_BITS = 15,
    SHORTEST_MATCH = 4,
    LONGEST_MATCH = 258,
    WINDOW = 32768,
    END_OF_BLOCK = 256,
};

typedef struct bit_writer {
    gw_bytes *file;
    uint32_t bits, count;
} bit_writer;

static void put_bits(bit_writer *writer, uint32_t value, uint32_t count) {
    writer->bits |= value << writer->count;
    for (writer->count += count; writer->count >= 8; writer->count -= 8, writer->bits >>= 8)
        gw_append(writer->file, &(uint8_t){(uint8_t)writer->bits}, 1);
}

/// Huffman codes go in from their highest bit.
static void put_code(bit_writer *writer, uint32_t code, uint32_t count) {
    uint32_t reversed = 0;
    for (uint32_t i = 0; i < count; i++)
        reversed = reversed << 1 | (code >> i & 1);
    put_bits(writer, reversed, count);
}

static void put_symbol(bit_writer *writer, uint32_t symbol) {
    static const struct {
        uint32_t first_symbol, first_code, length;
    } ranges[] = {{0, 0x30, 8}, {144, 0x190, 9}, {256, 0, 7}, {280, 0xC0, 8}};
    size_t range = GW_COUNT_OF(ranges) - 1;
    while (symbol < ranges[range].first_symbol)
        range--;
    put_code(writer, ranges[range].first_code + symbol - ranges[range].first_symbol, ranges[range].length);
}

/// Lengths and distances are coded like floating-point numbers: how many low bits follow the code for `value`.
static uint32_t extra_bits(uint32_t value, uint32_t codes_per_doubling) {
    uint32_t extra = 0;
    while (value >> extra >= 2 * codes_per_doubling)
        extra++;
    return extra;
}

static void put_match(bit_writer *writer, uint32_t length, uint32_t distance) {
    uint32_t value = length - 3, extra = extra_bits(value, 4);
    if (length == LONGEST_MATCH) {
        put_symbol(writer, 285);
    } else {
        put_symbol(writer, 257 + 4 * extra + (value >> extra));
        put_bits(writer, value & ((1u << extra) - 1), extra);
    }
    value = distance - 1;
    extra = extra_bits(value, 2);
    put_code(writer, 2 * extra + (value >> extra), 5);
    put_bits(writer, value & ((1u << extra) - 1), extra);
}

static uint32_t hash_of(const uint8_t *at) {
    uint32_t word = (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    return word * 0x9E3779B1u >> (32 - HASH_BITS);
}

static uint32_t adler32(const uint8_t *data, size_t size) {
    enum {
        MODULUS = 65521,
        SAFE_RUN = 5552 ///< The most bytes whose sums still fit 32 bits.
    };
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < size; low %= MODULUS, high %= MODULUS) {
        for (size_t end = GW_MIN(size, i + SAFE_RUN); i < end; i++) {
            low += data[i];
            high += low;
        }
    }
    return high << 16 | low;
}

gw_status gw_deflate(gw_arena *arena, gw_bytes *file, const uint8_t *data, size_t size) {
    size_t mark = arena->used;
    uint32_t *latest;
    GW_NEW_FILLED(arena, latest, (size_t)1 << HASH_BITS, 0);
    bit_writer writer = {.file = file};
    gw_append(file, "\x78\x01", 2);
    put_bits(&writer, 3, 3); // The last block, with fixed codes.
    for (size_t at = 0; at < size;) {
        size_t length = 0, from = 0, longest = GW_MIN(size - at, (size_t)LONGEST_MATCH);
        if (longest >= SHORTEST_MATCH) {
            from = latest[hash_of(data + at)];
            latest[hash_of(data + at)] = (uint32_t)at;
            while (from < at && at - from <= WINDOW && length < longest && data[from + length] == data[at + length])
                length++;
        }
        if (length < SHORTEST_MATCH) {
            put_symbol(&writer, data[at++]);
        } else {
            put_match(&writer, (uint32_t)length, (uint32_t)(at - from));
            at += length;
        }
    }
    put_symbol(&writer, END_OF_BLOCK);
    put_bits(&writer, 0, -writer.count % 8);
    uint32_t checksum = adler32(data, size);
    for (int shift = 24; shift >= 0; shift -= 8)
        put_bits(&writer, checksum >> shift & 0xFF, 8);
    gw_arena_rewind(arena, mark);
    return GW_OK;
}
