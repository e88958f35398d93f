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

/// How a floor plan shows its walls.
typedef enum gw_wall_drawing {
    GW_DRAWING_AUTO = 0,         ///< Double lines if most of a DXF's or an SVG's lines have a partner.
    GW_DRAWING_CENTER_LINES = 1, ///< Each line is the middle of a wall.
    GW_DRAWING_DOUBLE_LINES = 2, ///< Each line is a face of a wall, and the gaps in walls are doors and windows.
} gw_wall_drawing;

/// Layers are named in a list with commas between, in any case, where * stands for any text. A name need not have its
/// prefix from an external reference, such as `xref$0$`. One that matches no layer is an error.
typedef struct gw_plan_file_options {
    uint32_t size;
    uint32_t drawing;              ///< A gw_wall_drawing. Default GW_DRAWING_AUTO.
    uint32_t keeps_storey_heights; ///< 1: the heights of a file's walls do not set those of its storeys. Default 0.
    uint32_t reserved;             ///< 0.
    double unit; ///< Meters in a unit of the file, 1e-9 to 1e9. Default 0: as it says, if that suits a building.
    double widest_opening;      ///< A wider gap in a drawn wall stays open; meters, 0 to 100. Default 6.
    const char *wall_layers;    ///< Default null: those whose names say wall, or else all that say nothing else.
    const char *door_layers;    ///< Default null: those whose names say door.
    const char *window_layers;  ///< Default null: those whose names say window or glazing.
    const char *skipped_layers; ///< These play no part at all. Default null.
} gw_plan_file_options;

/// Where the unit of a floor plan came from.
typedef enum gw_unit_source {
    GW_UNIT_OF_FORMAT = 0, ///< GeoJSON's meter.
    GW_UNIT_GIVEN = 1,     ///< The options.
    GW_UNIT_STATED = 2,    ///< The file.
    GW_UNIT_GUESSED = 3,   ///< The size of the drawing and of its walls. This leaves a warning.
} gw_unit_source;

/// How a floor plan was read.
typedef struct gw_plan_file_info {
    uint32_t size;
    uint32_t drawing;     ///< A gw_wall_drawing. Never GW_DRAWING_AUTO.
    uint32_t unit_source; ///< A gw_unit_source.
    uint32_t layer_count; ///< That the walls came from; 0 if the file has no layers, or all of an SVG was taken.
    double unit;          ///< Meters in a unit of the file; 0 for longitude and latitude.
    char layers[1024];    ///< As many of their names as fit, in UTF-8, each ended by a line feed.
} gw_plan_file_info;

GW_API void gw_plan_file_defaults(gw_plan_file_options *options, size_t size);
GW_API void gw_outline_defaults(gw_outline_options *options, size_t size);
GW_API void gw_map_defaults(gw_map_options *options, size_t size);

GW_API gw_status gw_import_create(gw_context *context, gw_import **import);
GW_API void gw_import_destroy(gw_import *import);

/// The polygons of GeoJSON, a JSON list of rings as one polygon, or the fills and strokes of an SVG in its user units
/// with y flipped. An edge's tag is the index of its GeoJSON feature, or the line of its SVG element.
GW_API gw_status gw_import_polygons(gw_context *context, gw_import *import, const void *file, size_t size,
                                    const gw_outline_options *options, const gw_polygons **polygons);

/// The lines, points and rings of GeoJSON, a JSON list of lines, the outlines of all that an SVG paints, or the lines
/// and curves of a DXF in its own units. A line's tag is the index of its GeoJSON feature, or the line of its SVG
/// element or DXF entity.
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

/// Adds the walls, doors and windows of GeoJSON, SVG or DXF as one step of undo; all of them, or on failure none. What
/// the file states overrides `style`. `style`, `options` and `info` may be null.
GW_API gw_status gw_import_plan(gw_context *context, gw_plan *plan, const void *file, size_t size,
                                const gw_wall_style *style, const gw_plan_file_options *options,
                                gw_plan_file_info *info, size_t info_size);

#endif
