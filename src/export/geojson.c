// Shapes and lines as GeoJSON, in plan units, with a feature on each line of text.
#include "export/options.h"
#include "planar/sketch.h"

static void write_points(gw_bytes *file, const gw_point *points, uint32_t count, bool is_ring) {
    for (uint32_t i = 0; i < count + is_ring; i++) {
        gw_append_number(file, i ? "],[" : "[[", gw_exact_text(points[i % count].x));
        gw_append_number(file, ",", gw_exact_text(points[i % count].y));
    }
    gw_append_text(file, count ? "]]" : "[]");
}

static gw_number_text tag_text(uint32_t tag) {
    return gw_rounded_text(tag == GW_TAG_CUT ? -1 : (double)tag, 0);
}

static void write_piece(gw_bytes *file, const gw_shape *shape, uint32_t index) {
    gw_polygons piece;
    gw_shape_piece(shape, index, &piece, sizeof piece);
    uint32_t parent = gw_shape_parent(shape, index, NULL);
    gw_print(file, "{\"type\":\"Feature\",\"id\":%u,\"properties\":{\"parent\":%s,\"tags\":[", index,
             parent == GW_NO_PIECE ? "null" : gw_rounded_text(parent, 0).text);
    for (uint32_t ring = 0; ring < piece.ring_count; ring++) {
        for (uint32_t i = 0; i < piece.ring_sizes[ring]; i++)
            gw_append_number(file, i ? "," : ring ? "],[" : "[", tag_text(*piece.tags++));
    }
    gw_append_text(file, "]]},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":");
    for (uint32_t ring = 0; ring < piece.ring_count; piece.points += piece.ring_sizes[ring++]) {
        gw_append_text(file, ring ? "," : "[");
        write_points(file, piece.points, piece.ring_sizes[ring], true);
    }
    gw_append_text(file, "]}}");
}

static gw_status open_collection(gw_context *context, gw_bytes *file) {
    GW_TRY(gw_bytes_begin(context, file));
    gw_append_text(file, "{\"type\":\"FeatureCollection\",\"features\":[");
    return GW_OK;
}

static gw_status write_shape(gw_context *context, const gw_shape *shape, gw_bytes *file) {
    GW_TRY(open_collection(context, file));
    GW_NEED(context, shape);
    for (uint32_t i = 0; i < gw_shape_polygons(shape)->polygon_count; i++) {
        gw_append_text(file, i ? ",\n" : "\n");
        write_piece(file, shape, i);
    }
    gw_append_text(file, "\n]}\n");
    return GW_OK;
}

gw_status gw_export_shape_geojson(gw_context *context, const gw_shape *shape, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_shape(context, shape, file)));
}

static gw_status write_lines(gw_context *context, const gw_lines *given, gw_bytes *file) {
    gw_checked_lines checked;
    const gw_lines *lines = &checked.view;
    GW_TRY(open_collection(context, file));
    GW_TRY(gw_take_lines(context, given, &checked));
    for (uint32_t i = 0, first = 0; i < lines->line_count; first += lines->line_sizes[i++]) {
        uint32_t count = lines->line_sizes[i];
        gw_print(file,
                 "%s\n{\"type\":\"Feature\",\"properties\":{\"tag\":%s},\"geometry\":{\"type\":\"%s\",\"coordinates\":",
                 i ? "," : "", tag_text(lines->tags ? lines->tags[i] : 0).text,
                 count == 1 ? "MultiPoint" : "LineString");
        write_points(file, count ? lines->points + first : NULL, count, false);
        gw_append_text(file, "}}");
    }
    gw_append_text(file, "\n]}\n");
    return GW_OK;
}

gw_status gw_export_lines_geojson(gw_context *context, const gw_lines *lines, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_lines(context, lines, file)));
}
