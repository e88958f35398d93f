// Gathers what the two OpenStreetMap formats hold. Nodes and ways may come in any order.
#ifndef GW_OSM_H
#define GW_OSM_H

#include "import/features.h"

typedef struct gw_osm_node {
    int64_t id;
    gw_point at; ///< Longitude and latitude.
} gw_osm_node;

typedef struct gw_osm {
    gw_context *context;
    gw_features *features; ///< Until the end, a way's runs are its entries in `references`.
    const char *key;       ///< Ways without this tag are dropped.
    GW_ARRAY(gw_osm_node) nodes;
    GW_ARRAY(int64_t) references;
    gw_feature way; ///< The one at hand.
} gw_osm;

gw_status gw_osm_add_node(gw_osm *osm, gw_osm_node node, uint32_t line);

/// Between these two, a parser adds the way's references and its properties.
void gw_osm_open_way(gw_osm *osm, int64_t id, uint32_t line);
gw_status gw_osm_close_way(gw_osm *osm);

gw_status gw_parse_osm_xml(gw_osm *osm, const gw_source *source);
gw_status gw_parse_osm_pbf(gw_osm *osm, const gw_source *source);

#endif
