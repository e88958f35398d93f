// The loops over samples have no branch and no sum, so compilers turn them into SIMD, which then gives the same bits.
#include "terrain/error.h"

/// Far above the rounding of an edge's column, and far below 1 / rows.
static const double HAIR = 0x1p-24;

static void order_by_row(gw_sample *a, gw_sample *b) {
    gw_sample first = *a, second = *b;
    *a = second.row < first.row ? second : first;
    *b = second.row < first.row ? first : second;
}

bool gw_begin_scan(const gw_terrain *terrain, gw_sample a, gw_sample b, gw_sample c, gw_scan *scan) {
    order_by_row(&a, &b);
    order_by_row(&b, &c);
    order_by_row(&a, &b);
    double area = (double)(b.column - a.column) * (c.row - a.row) - (double)(b.row - a.row) * (c.column - a.column);
    if (area == 0)
        return false;
    double base = (double)gw_height_at(terrain, a.column, a.row);
    double to_b = (double)gw_height_at(terrain, b.column, b.row) - base;
    double to_c = (double)gw_height_at(terrain, c.column, c.row) - base;
    *scan = (gw_scan){{a, b, c},
                      {(double)(c.column - b.column) / GW_MAX(c.row - b.row, 1),
                       (double)(c.column - a.column) / (c.row - a.row),
                       (double)(b.column - a.column) / GW_MAX(b.row - a.row, 1)},
                      base,
                      (to_b * (c.row - a.row) - to_c * (b.row - a.row)) / area,
                      (to_c * (b.column - a.column) - to_b * (c.column - a.column)) / area,
                      a.row};
    return true;
}

bool gw_next_span(gw_scan *scan, gw_row_span *span) {
    gw_sample a = scan->corners[0], b = scan->corners[1];
    int32_t row = scan->row++;
    if (row > scan->corners[2].row)
        return false;
    double one = a.column + (row - a.row) * scan->runs[1];
    double other = b.column + (row - b.row) * scan->runs[row < b.row ? 2 : 0];
    int32_t first = (int32_t)(GW_MIN(one, other) + (1 - HAIR)), last = (int32_t)(GW_MAX(one, other) + HAIR);
    *span = (gw_row_span){first, row, last - first + 1,
                          (float)(scan->base + scan->per_row * (row - a.row) + scan->per_column * (first - a.column)),
                          (float)scan->per_column};
    return true;
}

/// The bits of floats that are not negative have the same order as they do.
static inline int32_t size_bits(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits & INT32_MAX;
}

float gw_span_error(const gw_terrain *terrain, const gw_row_span *span) {
    ptrdiff_t index = gw_sample_index(terrain, span->column, span->row);
    float start = span->start, slope = span->slope, scale = terrain->scale, offset = terrain->offset, error;
    int32_t worst = 0, count = span->count;
    if (terrain->is_float) {
        const float *heights = (const float *)terrain->samples + index;
        for (int32_t i = 0; i < count; i++)
            worst = GW_MAX(worst, size_bits(heights[i] - start - slope * (float)i));
    } else {
        const uint16_t *samples = (const uint16_t *)terrain->samples + index;
        for (int32_t i = 0; i < count; i++)
            worst = GW_MAX(worst, size_bits((float)samples[i] * scale + offset - start - slope * (float)i));
    }
    memcpy(&error, &worst, sizeof error);
    return error;
}

float gw_triangle_error(const gw_terrain *terrain, gw_sample a, gw_sample b, gw_sample c) {
    gw_scan scan;
    gw_row_span span;
    float worst = 0;
    if (!gw_begin_scan(terrain, a, b, c, &scan))
        return 0;
    while (gw_next_span(&scan, &span)) {
        float error = gw_span_error(terrain, &span);
        worst = GW_MAX(worst, error);
    }
    return worst;
}
