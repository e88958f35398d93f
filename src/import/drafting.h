// A drafting: the strokes of a drawing on their layers, in the one form that DXF and SVG floor plans are read into. All
// is in scratch memory and in the file's own units.
#ifndef GW_DRAFTING_H
#define GW_DRAFTING_H

#include "base/vector.h"
#include "groundwork/import.h"
#include "import/source.h"

/// What the strokes of a layer show.
typedef enum gw_subject {
    GW_SHOWS_OTHER,
    GW_SHOWS_WALLS,
    GW_SHOWS_DOORS,
    GW_SHOWS_WINDOWS,
    GW_SHOWS_NOTHING, ///< The caller skips the layer.
} gw_subject;

typedef struct gw_drafting_layer {
    const char *name; ///< In UTF-8.
    uint32_t parent;  ///< An earlier layer that holds this one, or GW_NONE.
    bool is_minor;    ///< The id of a single shape, which is not worth listing.
    bool is_used;     ///< It holds a stroke, or a layer that does.
    bool is_named;    ///< Its subject comes from its own name, and not from its parent.
    gw_subject subject;

    // What could not be read on it.
    const char *omitted;
    uint32_t omitted_line, omitted_count;
} gw_drafting_layer;

/// A line of two or more points. A closed one ends with its first.
typedef struct gw_stroke {
    uint32_t first, count;
    uint32_t layer;
    uint32_t line;     ///< In its file; 0 if that is not known.
    double width;      ///< 0 for a hairline.
    gw_subject symbol; ///< Doors or windows, if the name of a block around it says so.
    bool is_rim;       ///< It runs around a fill.
    bool is_solid;     ///< It is the edge of a fill, which lies on its left.
} gw_stroke;

typedef struct gw_drafting {
    GW_ARRAY(gw_drafting_layer) layers;
    GW_ARRAY(gw_stroke) strokes;
    gw_point_array points;
    double unit;         ///< In meters, as the file states it; 0 if it does not.
    bool is_imperial;    ///< The file writes its lengths in feet and inches.
    bool is_picture;     ///< It may have any scale, and the weight of a line says what it is.
    bool has_wall_layer; ///< The walls were picked by name.
} gw_drafting;

gw_status gw_read_dxf(gw_context *context, const gw_source *source, gw_drafting *drafting);

/// Reads an SVG and picks its layers, since only the fills of the walls are united.
gw_status gw_read_svg_plan(gw_context *context, const gw_source *source, const gw_plan_file_options *options,
                           gw_drafting *drafting);

bool gw_names_layers(const gw_plan_file_options *options);

/// Gives each layer its subject. Those that hold strokes are marked as used already.
gw_status gw_pick_layers(gw_context *context, const gw_plan_file_options *options, gw_drafting *drafting);

/// Sets the unit and its source.
gw_status gw_choose_unit(gw_context *context, const gw_drafting *drafting, const gw_plan_file_options *options,
                         gw_plan_file_info *info);

/// Writes the names of the walls' layers into `info`.
void gw_list_wall_layers(const gw_drafting *drafting, gw_plan_file_info *info);

/// Warns of what could not be read on the layers with this subject.
gw_status gw_warn_of_omissions(gw_context *context, const gw_drafting *drafting, gw_subject subject);

static inline gw_subject gw_stroke_subject(const gw_drafting *drafting, const gw_stroke *stroke) {
    gw_subject subject = drafting->layers.items[stroke->layer].subject;
    return subject == GW_SHOWS_NOTHING || stroke->symbol == GW_SHOWS_OTHER ? subject : stroke->symbol;
}

// Names.

/// What follows the prefix of an external reference: "xref|", or once it is bound "xref$0$".
const char *gw_without_xref(const char *name);

/// Whether a name fits the pattern of `length` bytes, with or without its prefix from an external reference.
bool gw_name_matches(const char *name, const char *pattern, size_t length);

/// What a name says that its layer or block shows.
gw_subject gw_subject_of_name(const char *name);

/// Whether it says that they are notes, furniture, hatching or the like, even if they are those of walls.
bool gw_names_clutter(const char *name);

#endif
