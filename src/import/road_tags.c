#include "import/road_tags.h"

#include "base/number.h"

typedef struct road_class {
    const char *names;
    double lane_width;
    double one_way_lanes, two_way_lanes; ///< Where no tag gives their number.
    gw_road_kind kind;
} road_class;

/// The first is that of a drawn line.
static const road_class CLASSES[] = {
    {"road", 3.5, 1, 2, GW_ROAD_STREET},
    {"motorway raceway", 3.75, 2, 4, GW_ROAD_THROUGH},
    {"trunk", 3.5, 2, 2, GW_ROAD_THROUGH},
    {"motorway_link trunk_link", 3.75, 1, 2, GW_ROAD_THROUGH},
    {"primary", 3.5, 2, 2, GW_ROAD_STREET},
    {"secondary tertiary busway", 3.25, 1, 2, GW_ROAD_STREET},
    {"primary_link secondary_link tertiary_link", 3.25, 1, 2, GW_ROAD_STREET},
    {"residential unclassified", 3, 1, 2, GW_ROAD_STREET},
    {"living_street", 2.5, 1, 2, GW_ROAD_STREET},
    {"service", 2.5, 1, 1, GW_ROAD_DRIVEWAY},
};

/// A road of one lane has this much more, to pass what stands in it; meters.
static const double LONE_LANE_MARGIN = 1;

typedef struct tags {
    gw_context *context;
    const gw_features *features;
    const gw_feature *feature;
} tags;

static const road_class *class_of(const gw_features *features, const gw_feature *feature) {
    const char *highway = gw_property_of(features, feature, "highway");
    for (size_t i = 0; i < GW_COUNT_OF(CLASSES); i++) {
        if (!highway || gw_is_one_of(highway, CLASSES[i].names))
            return &CLASSES[i];
    }
    return NULL;
}

bool gw_is_motor_road(const gw_features *features, const gw_feature *feature, bool are_tagged) {
    return (!are_tagged || gw_property_of(features, feature, "highway")) && class_of(features, feature) &&
           !gw_is_one_of(gw_property_of(features, feature, "area"), "yes");
}

static const char *value_of(const tags *tags, const char *key) {
    return gw_property_of(tags->features, tags->feature, key);
}

static bool is_set(const tags *tags, const char *key) {
    return value_of(tags, key) && !gw_is_one_of(value_of(tags, key), "no false f 0");
}

/// Leaves `value` as it is if the tag is absent or cannot be used.
static gw_status take_number(const tags *tags, const char *key, bool is_length, double low, double high,
                             double *value) {
    const char *text = value_of(tags, key);
    double number = 0;
    if (!text)
        return GW_OK;
    bool is_read = is_length ? gw_read_length(text, &number) : gw_read_number(text, &number) && number == floor(number);
    if (is_read && number >= low && number <= high) {
        *value = number;
        return GW_OK;
    }
    gw_place place = gw_feature_place(tags->features, tags->feature);
    gw_feature_name name = gw_name_feature(tags->features, tags->feature);
    const char *wanted = is_length ? "meters" : "a whole number";
    if (!value_of(tags, "highway"))
        return GW_FAIL(tags->context, GW_CODE_VALUE, place, "%s: %s is \"%.60s\", but must be %s from %s to %s",
                       name.text, key, text, wanted, gw_exact_text(low).text, gw_exact_text(high).text);
    return gw_warn(tags->context, GW_CODE_VALUE, place, "%s: %s \"%.60s\" is ignored, as it is not %s from %s to %s",
                   name.text, key, text, wanted, gw_exact_text(low).text, gw_exact_text(high).text);
}

gw_status gw_road_style_of(gw_context *context, const gw_features *features, const gw_feature *feature,
                           gw_road_style *style) {
    const tags tags = {context, features, feature};
    const road_class *class = class_of(features, feature);
    bool is_ring = gw_is_one_of(value_of(&tags, "junction"), "roundabout circular");
    bool is_one_way = value_of(&tags, "oneway")
                          ? is_set(&tags, "oneway")
                          : is_ring || gw_is_one_of(value_of(&tags, "highway"), "motorway motorway_link");
    bool is_buried = is_set(&tags, "tunnel") && !gw_is_one_of(value_of(&tags, "tunnel"), "building_passage");
    double lanes = is_one_way ? class->one_way_lanes : class->two_way_lanes;
    double layer = is_set(&tags, "bridge") ? 1 : is_buried ? -1 : 0;
    GW_TRY(take_number(&tags, "lanes", false, 1, 40, &lanes));
    GW_TRY(take_number(&tags, "layer", false, -8, 8, &layer));
    gw_road_style_defaults(style, sizeof *style);
    style->kind = is_ring ? GW_ROAD_THROUGH : class->kind;
    style->layer = (int32_t)layer;
    style->width = lanes * class->lane_width + (lanes == 1 ? LONE_LANE_MARGIN : 0);
    return take_number(&tags, "width", true, 0.1, 200, &style->width);
}
