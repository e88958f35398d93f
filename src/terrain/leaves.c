// Measures the grid of every level over the samples of one leaf, while those are in the cache. Along a column of a cell
// the surface is base + t rise + min(u, t) twist, so a row is one loop with no branch, which compilers turn into SIMD.
#include "terrain/error.h"

enum {
    PITCH = GW_LARGEST_PATCH + 4
};

/// One row of a level's cells, by column of the leaf.
typedef struct strip {
    float base[PITCH], rise[PITCH], bend[PITCH], twist[PITCH];
} strip;

/// The cells start at row `top`, and end at `bottom`. Every other one is mirrored, as its diagonal runs the other way.
static void lay_strip(const gw_terrain *terrain, gw_rect rect, int32_t level, int32_t top, int32_t bottom,
                      strip *strip) {
    int32_t left = rect.low[0] >> level << level;
    float corners[4] = {0, gw_height_at(terrain, left, top), 0, gw_height_at(terrain, left, bottom)};
    for (int32_t right; left < rect.high[0]; left = right) {
        right = GW_MIN(left + (1 << level), terrain->cells[0]);
        corners[0] = corners[1];
        corners[2] = corners[3];
        corners[1] = gw_height_at(terrain, right, top);
        corners[3] = gw_height_at(terrain, right, bottom);
        bool is_mirrored = (left ^ top) >> level & 1;
        float a = corners[is_mirrored], b = corners[!is_mirrored], c = corners[2 + is_mirrored],
              d = corners[2 + !is_mirrored];
        float scale = (is_mirrored ? -1.0f : 1.0f) / (float)(right - left), twist = (a - b) - (c - d);
        int32_t from = (is_mirrored ? right : left) - rect.low[0], last = GW_MIN(right, rect.high[0]) - rect.low[0];
        for (int32_t i = GW_MAX(left - rect.low[0], 0); i <= last; i++) {
            float u = (float)(i - from) * scale;
            strip->base[i] = a + u * (b - a);
            strip->rise[i] = c - a;
            strip->bend[i] = u;
            strip->twist[i] = twist;
        }
    }
}

static void compare_row(const strip *restrict strip, float t, const float *restrict heights, int32_t count,
                        float *restrict worst) {
    for (int32_t i = 0; i < count; i++) {
        float bend = GW_MIN(strip->bend[i], t);
        float error = fabsf(heights[i] - strip->base[i] - (t * strip->rise[i] + bend * strip->twist[i]));
        worst[i] = GW_MAX(worst[i], error);
    }
}

static float greatest(const float *values, int32_t count) {
    float found = -HUGE_VALF;
    for (int32_t i = 0; i < count; i++)
        found = GW_MAX(found, values[i]);
    return found;
}

/// A level's strip is laid again at each row of its grid.
void gw_measure_leaf(const gw_terrain *terrain, gw_rect rect, uint32_t levels, gw_node *node, float *errors) {
    int32_t count = gw_rect_side(rect, 0), tops[GW_MOST_TERRAIN_LEVELS] = {0}, bottoms[GW_MOST_TERRAIN_LEVELS] = {0};
    strip strips[GW_MOST_TERRAIN_LEVELS];
    float worst[GW_MOST_TERRAIN_LEVELS][PITCH], heights[PITCH], highs[PITCH], depths[PITCH];
    for (uint32_t rest = levels; rest; rest &= rest - 1)
        memset(worst[gw_lowest_bit(rest)], 0, (size_t)count * sizeof(float));
    for (int32_t i = 0; i < count; i++)
        highs[i] = depths[i] = -HUGE_VALF;
    for (int32_t row = rect.low[1]; row <= rect.high[1]; row++) {
        gw_load_heights(terrain, gw_sample_index(terrain, rect.low[0], row), count, heights);
        for (int32_t i = 0; i < count; i++) {
            highs[i] = GW_MAX(highs[i], heights[i]);
            depths[i] = GW_MAX(depths[i], -heights[i]);
        }
        for (uint32_t rest = levels & ~1u; rest; rest &= rest - 1) {
            int32_t level = (int32_t)gw_lowest_bit(rest);
            if (row == rect.low[1] || row > bottoms[level]) {
                tops[level] = (row - (row > rect.low[1])) >> level << level;
                bottoms[level] = GW_MIN(tops[level] + (1 << level), terrain->cells[1]);
                lay_strip(terrain, rect, level, tops[level], bottoms[level], &strips[level]);
            }
            compare_row(&strips[level], (float)(row - tops[level]) / (float)(bottoms[level] - tops[level]), heights,
                        count, worst[level]);
        }
    }
    node->low = -greatest(depths, count);
    node->high = greatest(highs, count);
    for (uint32_t rest = levels; rest; rest &= rest - 1)
        errors[gw_lowest_bit(rest)] = greatest(worst[gw_lowest_bit(rest)], count);
}
