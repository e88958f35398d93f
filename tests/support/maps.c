#include "support/maps.h"

paved_map pave_map(const void *file, size_t size, gw_crs crs) {
    gw_roads *roads;
    paved_map map = {.origin = {(double)NAN, (double)NAN}};
    assert_ok(gw_roads_create(the.context, NULL, &roads));
    map.status = gw_import_roads(the.context, roads, file, size, crs, &map.origin);
    if (gw_context_warning_count(the.context) > 0)
        memcpy(map.warning, gw_context_warning(the.context, 0)->message, sizeof map.warning);
    if (map.status == GW_OK) {
        assert_ok(gw_roads_update(the.context, roads));
        assert_ok(gw_roads_mesh(the.context, roads, the.mesh));
        map.junctions = gw_roads_junction_count(roads);
    }
    gw_roads_destroy(roads);
    return map;
}

double paved_area(int32_t layer) {
    return assert_sound(GW_SURFACE_SHEET, ALL_MATERIALS, layer).area;
}
