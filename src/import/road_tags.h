// What OpenStreetMap's tags say of a road. GeoJSON properties are read the same way.
#ifndef GW_ROAD_TAGS_H
#define GW_ROAD_TAGS_H

#include "groundwork/roads.h"
#include "import/features.h"

/// Whether cars drive along it. A line with no `highway` tag was drawn as a road, unless others in its file
/// `are_tagged`: then it is a fence or a stream.
bool gw_is_motor_road(const gw_features *features, const gw_feature *feature, bool are_tagged);

/// A value that cannot be used is refused on a drawn line. On a mapped one it gets a warning and its default, since
/// maps are large and their users are seldom their authors.
gw_status gw_road_style_of(gw_context *context, const gw_features *features, const gw_feature *feature,
                           gw_road_style *style);

#endif
