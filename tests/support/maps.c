#include "support/maps.h"

paved_map pave_map(const void *file, size_t size, gw_crs crs) {
    paved_map map = {.origin = {(double)NAN, (double)NAN}};
    start_roads(NULL);
    map.status = gw_import_roads(the.context, the.roads, file, size, NULL,
                                 &(gw_map_options){sizeof(gw_map_options), crs}, &map.origin);
    if (gw_context_warning_count(the.context) > 0)
        memcpy(map.warning, gw_context_warning(the.context, 0)->message, sizeof map.warning);
    if (map.status == GW_OK)
        pave();
    return map;
}

double paved_area(int32_t layer) {
    return top_area(CARRIAGEWAY, layer);
}
