// What a class of road looks like where its tags do not say: the built-in classes, and a style file's changes to them.
#ifndef GW_ROAD_CLASSES_H
#define GW_ROAD_CLASSES_H

#include "groundwork/import.h"
#include "import/features.h"

/// Bits for the sides that have a sidewalk.
enum {
    GW_ON_LEFT = 1,
    GW_ON_RIGHT = 2,
    GW_ON_BOTH = 3,
    GW_AT_CURB = 4, ///< On the side where one drives, if the road is one-way.
};

/// In place of a gw_road_kind.
#define GW_NOT_BUILT GW_NONE

typedef struct gw_road_class {
    const char *name; ///< The value of the highway tag.
    uint32_t kind;
    uint32_t sidewalks;
    double lane_width;
    double one_way_lanes, two_way_lanes;
    double sidewalk_width;
    bool has_markings;
    bool has_slip_lanes;
    double median_width;
} gw_road_class;

struct gw_road_classes {
    gw_store store;
    GW_ARRAY(gw_road_class) list;
};

/// Null if there is none. A null `highway` is the class of a drawn line, and null `classes` are the built-in ones.
const gw_road_class *gw_find_road_class(const gw_road_classes *classes, const char *highway);

/// The sides that a value of the sidewalk tag names, or GW_NONE if it is unknown.
uint32_t gw_read_sides(const char *text);

/// 1 for a yes, 0 for a no, and -1 for any other text or none.
int gw_read_answer(const char *text);

#endif
