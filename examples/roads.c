// A city builder's road tool in brief: snap to a road, preview, build, and mesh the chunks that changed.
#include <groundwork/groundwork.h>
#include <stdio.h>

static gw_status mesh_changes(gw_context *context, const gw_roads *roads, gw_mesh *mesh, gw_roads_info *shown) {
    gw_chunk chunks[256];
    uint32_t count = gw_roads_chunks(roads, shown->revision, chunks, sizeof *chunks, 256);
    gw_status status = count <= 256 ? GW_OK : GW_OVER_LIMIT;
    for (uint32_t i = 0; i < count && status == GW_OK; i++)
        status = gw_roads_mesh(context, roads, &chunks[i], mesh); // An engine would now call gw_mesh_write.
    gw_roads_get_info(roads, shown, sizeof *shown);
    return status;
}

static int build(gw_context *context, gw_roads *roads, gw_mesh *mesh) {
    gw_roads_info shown = {0};
    gw_road_line avenue = {sizeof avenue, 2, .points = (gw_point[]){{0, 0}, {200, 0}}};
    if (gw_roads_add(context, roads, &avenue, NULL, NULL) || gw_roads_update(context, roads) ||
        mesh_changes(context, roads, mesh, &shown))
        return 1;

    gw_road_place start;
    if (gw_roads_pick(context, roads, &(gw_point){80, 5}, 3, 10, &start, sizeof start))
        return 1;
    gw_road_line lane = {sizeof lane, 3, .is_smooth = 1, .points = (gw_point[]){start.at, {95, 40}, {140, 60}}};
    gw_road_preview preview;
    if (gw_roads_preview(context, roads, 0, &lane, NULL, &preview, sizeof preview, mesh))
        return 1;
    if (preview.tightest_radius < 20 || preview.steepest_grade > 0.1)
        return 0; // The game would show the preview in red.

    if (gw_roads_add(context, roads, &lane, NULL, NULL) || gw_roads_update(context, roads) ||
        mesh_changes(context, roads, mesh, &shown))
        return 1;
    printf("%u junction, %.0f m of new road\n", shown.junction_count, preview.length);
    return 0;
}

int main(void) {
    gw_context *context = NULL;
    gw_roads *roads = NULL;
    gw_mesh *mesh = NULL;
    int failed = gw_context_create(NULL, &context) || gw_roads_create(context, NULL, &roads) ||
                 gw_mesh_create(context, &mesh) || build(context, roads, mesh);
    if (failed && gw_context_error(context))
        (void)fprintf(stderr, "%s\n", gw_context_error(context)->message);
    gw_mesh_destroy(mesh);
    gw_roads_destroy(roads);
    gw_context_destroy(context);
    return failed;
}
