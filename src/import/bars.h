// Bars: straight pieces of a floor plan, in meters. They are the lines of a drawing, and then the walls that are found
// between those. All is in scratch memory. Nothing here is exact: it proposes center lines, and the plan makes them
// sound.
#ifndef GW_BARS_H
#define GW_BARS_H

#include "import/drafting.h"
#include "planar/box_tree.h"

/// Lines that are nearer each other are a line and its plaster, or the two sides of a pane.
#define GW_THINNEST_WALL 0.04

/// Lines that are farther apart have a corridor between them.
#define GW_THICKEST_WALL 0.9

/// Thicknesses that differ by no more are those of one type of wall.
#define GW_SAME_THICKNESS 0.006

/// A narrower gap is where another wall joins, or a slip of the pen.
#define GW_NARROWEST_OPENING 0.3

/// The sine of 20 degrees. Lines that turn by less are a curve, and by more a corner.
#define GW_GENTLE_TURN 0.342

/// The sine of the angle up to which a mark runs along a wall.
#define GW_ALONG 0.1

/// A symbol may lie this far beside its wall, and a line that is this near to a face lies on it.
#define GW_BESIDE 0.1
#define GW_ON_FACE 0.01

/// A mullion interrupts the glazing by no more.
#define GW_MULLION 0.08

typedef struct gw_bar {
    gw_point ends[2];
    double thickness;
    uint32_t line; ///< In its file; 0 if that is not known.
    gw_subject subject;
    bool is_curved;    ///< A chord of a curve.
    bool is_solid;     ///< A face whose wall is known to lie on its left.
    bool is_swing;     ///< From the hinge of a door to one end of its arc.
    bool is_joined[2]; ///< Of a wall: that end meets another wall.
    bool is_post;      ///< A stub that no wall meets so far.
    bool is_stray;     ///< Part of a small group, which may be a letter or an icon.
} gw_bar;

typedef GW_ARRAY(gw_bar) gw_bars;

static inline double gw_bar_length(const gw_bar *bar) {
    return gw_distance(bar->ends[0], bar->ends[1]);
}

static inline gw_point gw_bar_middle(const gw_bar *bar) {
    return gw_mix(bar->ends[0], bar->ends[1], 0.5);
}

/// Out of one end.
static inline gw_point gw_bar_heading(const gw_bar *bar, int end) {
    return gw_heading(bar->ends[!end], bar->ends[end]);
}

/// How far a point lies along the bar from its first end, as x, and to its left, as y.
static inline gw_point gw_bar_local(const gw_bar *bar, gw_point point) {
    return gw_turn(gw_bar_heading(bar, 1), gw_sub(point, bar->ends[0]));
}

/// Whether a point is within `margin` of the bar's rectangle.
static inline bool gw_bar_holds(const gw_bar *bar, gw_point point, double margin) {
    gw_point at = gw_bar_local(bar, point);
    return at.x >= -margin && at.x <= gw_bar_length(bar) + margin && fabs(at.y) <= bar->thickness / 2 + margin;
}

/// The sine of the angle between two bars, without its sign.
static inline double gw_bars_turn(const gw_bar *a, const gw_bar *b) {
    return fabs(gw_cross(gw_bar_heading(a, 1), gw_bar_heading(b, 1)));
}

/// So short that its ends could be taken for its faces.
static inline bool gw_is_stub(const gw_bar *bar) {
    return !bar->is_curved && gw_bar_length(bar) <= 2 * bar->thickness;
}

/// A line that is less deep inside a wall is its plaster or a threshold.
static inline double gw_glazing_depth(const gw_bar *wall) {
    return GW_MAX(GW_ON_FACE, wall->thickness / 6);
}

double gw_total_length(const gw_bars *bars);

/// By length; 0 if they have none.
double gw_mean_thickness(const gw_bars *bars);

/// Two stubs that are one rectangle, read both ways.
bool gw_are_twins(const gw_bar *a, const gw_bar *b);

typedef struct gw_bar_index {
    gw_context *context;
    gw_box_tree tree;
    gw_index_array found;
    uint64_t budget; ///< How many more bars the queries may find.
} gw_bar_index;

/// Each bar is indexed with `spread` times its thickness around it.
gw_status gw_index_bars(gw_context *context, const gw_bars *bars, double spread, gw_bar_index *index);

/// Refills `found` with the bars within `reach` of a segment, and a few more. Fails once the queries have found so many
/// that the drawing must be no floor plan at this scale.
gw_status gw_find_bars(gw_bar_index *index, gw_point from, gw_point to, double reach);

/// The longest first.
gw_status gw_sort_bars(gw_context *context, gw_bars *bars);

/// Makes one bar of those of a kind that lie on one line, with at most `gap` between them. Leaves the longest first.
gw_status gw_merge_bars(gw_context *context, gw_bars *bars, double gap);

void gw_drop_thinner_bars(gw_bars *bars, double thickness);

/// Keeps the bars that are not marked.
void gw_drop_bars(gw_bars *bars, const bool *is_dropped);

// The stages from strokes to walls, in order.

/// Takes the arcs that have a door's leaf out of the walls' layers, by giving both the symbol of doors.
gw_status gw_name_doors(gw_context *context, gw_drafting *drafting, double unit);

/// Adds a bar like `model` for each edge of a stroke.
gw_status gw_add_edges(gw_context *context, const gw_drafting *drafting, const gw_stroke *stroke, double unit,
                       gw_bar model, gw_bars *bars);

/// The thickness of the wall whose middle a stroke is; 0 if it is only a line.
double gw_stroke_thickness(const gw_drafting *drafting, const gw_stroke *stroke, double unit);

/// What lies on the walls' layers.
typedef struct gw_wall_strokes {
    gw_bars faces, bands; ///< With no thickness, and with one.
    bool has_fills;
    bool is_solid;      ///< A picture's fills make a real part of its walls.
    bool has_furniture; ///< A picture's hairlines were left out.
} gw_wall_strokes;

gw_status gw_collect_walls(gw_context *context, const gw_drafting *drafting, double unit, gw_wall_strokes *strokes);

typedef struct gw_pairing {
    gw_bars walls;    ///< Each ends where one of its faces does.
    gw_bars unpaired; ///< The stretches of faces that have no partner, and are too long for the end of a wall.
    bool is_double;   ///< Most of the faces' length has a partner.
} gw_pairing;

/// Merges the faces, and finds the walls between them.
gw_status gw_pair_faces(gw_context *context, gw_bars *faces, gw_pairing *pairing);

/// The walls come the longest first.
gw_status gw_drop_false_walls(gw_context *context, gw_bars *walls);

/// Moves the walls' ends to where their center lines meet, and adds links where those miss each other.
gw_status gw_join_walls(gw_context *context, gw_bars *walls);

/// Moves one end of a wall to `to`, and joins it to the point `target` of another.
gw_status gw_link_end(gw_context *context, gw_bars *walls, uint32_t wall, int end, gw_point to, gw_point target,
                      double thickness);

/// The walls of a connected group are strays if it is far shorter than the longest.
gw_status gw_mark_strays(gw_context *context, gw_bars *walls);

/// The lines of a drawing that may show doors and windows.
typedef struct gw_marks {
    gw_bars bars;
    gw_bar_index index;
    bool names_windows;
} gw_marks;

gw_status gw_collect_marks(gw_context *context, const gw_drafting *drafting, double unit, bool takes_wall_layers,
                           gw_marks *marks);

/// Doors, windows or the walls of a pier if the marks in a gap say so, or else GW_SHOWS_OTHER.
gw_status gw_read_marks(gw_marks *marks, const gw_bar *gap, gw_subject *subject);

/// Adds doors and windows that close the gaps at the walls' free ends; with `needs_marks`, only where marks show one.
gw_status gw_close_doorways(gw_context *context, gw_bars *walls, gw_marks *marks, double widest, bool needs_marks);

/// Adds the doors and windows whose marks lie on a wall that has no gap there, or reach from one wall to another.
gw_status gw_add_drawn_openings(gw_context *context, gw_bars *walls, gw_marks *marks);

#endif
