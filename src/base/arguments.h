// Takes what callers pass: structs that start with their size, numbers with a range, and points.
#ifndef GW_ARGUMENTS_H
#define GW_ARGUMENTS_H

#include "base/context.h"

/// The largest coordinate. Whole numbers up to it are exact as doubles, and a cube of lengths still fits one.
#define GW_MAX_COORDINATE 1e15

/// Fills the caller's struct of `size` bytes from ours, which may be longer or shorter.
void gw_give_struct(void *theirs, size_t size, const void *ours, size_t our_size);

/// The caller's array of such structs. `items` may be null.
typedef struct gw_their_list {
    void *items;
    size_t stride;
    uint32_t capacity;
} gw_their_list;

static inline void gw_give_item(gw_their_list list, uint32_t index, const void *ours, size_t our_size) {
    if (list.items && index < list.capacity)
        gw_give_struct((char *)list.items + index * list.stride, list.stride, ours, our_size);
}

/// Overwrites the fields of `ours` that the caller's struct has. False if its size was never set.
bool gw_copy_struct(void *ours, size_t our_size, const void *theirs);

/// Likewise, with an error that names the struct. A null `theirs` leaves `ours` at its defaults.
gw_status gw_take_struct(gw_context *context, const char *name, void *ours, size_t our_size, const void *theirs);

void gw_describe_range(gw_context *context, const char *name, double value, double low, double high);

static inline gw_status gw_check_range(gw_context *context, const char *name, double value, double low, double high) {
    if (value >= low && value <= high)
        return GW_OK;
    gw_describe_range(context, name, value, low, high);
    return GW_INVALID_ARGUMENT;
}

/// For an array whose items are this many floats. A stride of 0 becomes that of a packed one.
static inline gw_status gw_take_stride(gw_context *context, const char *name, uint32_t *stride, uint32_t floats) {
    uint32_t packed = floats * (uint32_t)sizeof(float);
    *stride = *stride ? *stride : packed;
    return gw_check_range(context, name, *stride, packed, UINT16_MAX);
}

gw_status gw_check_points(gw_context *context, const gw_point *points, size_t count);

/// Adds up a view's array of sizes, which must be there and must not exceed what an array can hold.
gw_status gw_sum_sizes(gw_context *context, const char *name, const uint32_t *sizes, uint32_t count, uint32_t *sum);

#endif
