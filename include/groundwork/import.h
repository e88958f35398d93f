// Readers, in libgroundwork_import. Each takes a whole file in memory and knows its format by its content.
//
// Any file may be gzipped. Text is UTF-8, or UTF-16 with a byte order mark; XML may declare another encoding. An error
// gives its place as a line and column, or else in its message. The parsers underneath take their own memory from
// malloc.
#ifndef GROUNDWORK_IMPORT_H
#define GROUNDWORK_IMPORT_H

#include "plan.h"
#include "roads.h"
#include "terrain.h"

/// Holds the content of one file. A view of it is valid until it is refilled; a failed refill leaves it as it was.
typedef struct gw_import gw_import;

/// How a PNG holds heights.
typedef enum gw_height_encoding {
    GW_HEIGHTS_GRAY = 0,        ///< The gray value as stored, of any bit depth. Gamma and transparency are ignored.
    GW_HEIGHTS_TERRAIN_RGB = 1, ///< (65536 R + 256 G + B) / 10 - 10000.
    GW_HEIGHTS_TERRARIUM = 2,   ///< 256 R + G + B / 256 - 32768.
} gw_height_encoding;

/// What a map's coordinates mean. OpenStreetMap files are always geographic.
typedef enum gw_crs {
    GW_CRS_GEOGRAPHIC = 0, ///< Longitude and latitude on WGS 84.
    GW_CRS_LOCAL = 1,      ///< Meters in the plan.
} gw_crs;

/// What each value of the highway tag looks like, where a road's other tags do not say.
typedef struct gw_road_classes gw_road_classes;

typedef struct gw_map_options {
    uint32_t size;
    uint32_t crs;            ///< A gw_crs. Default GW_CRS_GEOGRAPHIC.
    uint32_t skips_paths;    ///< 1 leaves out footways and cycleways. Default 0.
    uint32_t has_slip_lanes; ///< 1 gives them to every street with markings, unless its tags say no. Default 0.
} gw_map_options;

/// Which paint of an SVG is solid. Paint that is not hides the ink beneath it.
typedef enum gw_ink {
    /// All but the paper's color: that of a backdrop over the whole page, and white unless the backdrop is dark. A
    /// drawing of nothing but closed hairlines is taken for the cuts of a laser, and filled. Each such choice leaves a
    /// warning.
    GW_INK_DRAWN = 0,
    GW_INK_ALL = 1,
    GW_INK_DARK = 2, ///< What is darker than middle gray.
} gw_ink;

/// An SVG's own fill rules; even-odd for other formats.
#define GW_FILL_AS_IN_FILE 0xFFFFFFFFu

typedef struct gw_outline_options {
    uint32_t size;
    uint32_t fill_rule; ///< A gw_fill_rule. Default GW_FILL_AS_IN_FILE.
    uint32_t ink;       ///< A gw_ink. Default GW_INK_DRAWN.
    uint32_t reserved;  ///< 0.
} gw_outline_options;

GW_API void gw_outline_defaults(gw_outline_options *options, size_t size);
GW_API void gw_map_defaults(gw_map_options *options, size_t size);

GW_API gw_status gw_import_create(gw_context *context, gw_import **import);
GW_API void gw_import_destroy(gw_import *import);

/// The polygons of GeoJSON, a JSON list of rings as one polygon, or the fills and strokes of an SVG in its user units
/// with y flipped. An edge's tag is the index of its GeoJSON feature, or the line of its SVG element.
GW_API gw_status gw_import_polygons(gw_context *context, gw_import *import, const void *file, size_t size,
                                    const gw_outline_options *options, const gw_polygons **polygons);

/// The lines, points and rings of GeoJSON, a JSON list of lines, or the outlines of all that an SVG paints. A line's
/// tag is the index of its GeoJSON feature, or the line of its SVG element.
GW_API gw_status gw_import_lines(gw_context *context, gw_import *import, const void *file, size_t size,
                                 const gw_lines **lines);

/// The faces of a Wavefront OBJ, with X, Y and Z as the file has them.
GW_API gw_status gw_import_triangles(gw_context *context, gw_import *import, const void *file, size_t size,
                                     const gw_triangles **triangles);

/// The pixels of a PNG, with its top row first.
GW_API gw_status gw_import_heightmap(gw_context *context, gw_import *import, const void *file, size_t size,
                                     gw_height_encoding encoding, const gw_heightmap **heightmap);

/// Starts with the built-in classes of docs/roads.md.
GW_API gw_status gw_road_classes_create(gw_context *context, gw_road_classes **classes);
GW_API void gw_road_classes_destroy(gw_road_classes *classes);

/// Changes the classes as a JSON style file says; all of them, or on failure none.
GW_API gw_status gw_import_road_classes(gw_context *context, gw_road_classes *classes, const void *file, size_t size);

/// Adds the roads and paths of OpenStreetMap XML or PBF, or the lines of GeoJSON, as one edit. `classes` may be null.
///
/// A geographic map is laid on the plane that touches WGS 84 at `origin`, whose x and y are longitude and latitude.
/// If those are NaN, they are set to the middle of the roads; pass the same origin again to add a second file.
GW_API gw_status gw_import_roads(gw_context *context, gw_roads *roads, const void *file, size_t size,
                                 const gw_road_classes *classes, const gw_map_options *options, gw_point *origin);

/// Adds the lines and rings of GeoJSON as walls; all of them, or on failure none. The properties `thickness`, `height`
/// and `kind` override `style`.
GW_API gw_status gw_import_plan(gw_context *context, gw_plan *plan, const void *file, size_t size,
                                const gw_wall_style *style);

#endif
