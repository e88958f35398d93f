// What OpenStreetMap's tags say of a road. GeoJSON properties are read the same way.
#ifndef GW_ROAD_TAGS_H
#define GW_ROAD_TAGS_H

#include "import/road_classes.h"

typedef struct gw_road_tags {
    gw_context *context;
    const gw_features *features;
    const gw_feature *feature;
    const gw_road_class *class;
} gw_road_tags;

/// Whether a line of a class is something else all the same: a square, a corridor, or the sidewalk or crossing of a
/// street, which gets those on its own.
bool gw_is_no_road(const gw_road_tags *tags);

/// A value that cannot be used gets a warning and its default.
gw_status gw_read_road_style(const gw_road_tags *tags, bool drives_left, gw_road_style *style);

/// Leaves `value` as it is if the tag is absent, or is neither yes nor no.
gw_status gw_take_answer(const gw_road_tags *tags, const char *key, uint32_t *value);

#endif
