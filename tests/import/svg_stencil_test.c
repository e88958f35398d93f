#include "import/svg_drawings.h"

#define CLIP(attributes, content) "<clipPath id='c' " attributes ">" content "</clipPath>"
#define CLIPPED BOX "clip-path='url(#c)' "

TEST(a_clip_path_keeps_what_its_outlines_hold) {
    ASSERT_DRAWN(
        {CLIP("", "<circle r='4' fill='none' opacity='0' stroke='red'/>") CLIPPED "/>", 4 * M_PI, {1, 1}},
        {CLIP("", BACKDROP) "<g clip-path='url(#c)'>" BOX "/></g>", 40, {1, 1}},
        {CLIP("", SPOT "id='s'/><use href='#s' x='1'/>" BOX "display='none'/>") CLIPPED "/>", 6, {3.5, 2}},
        {CLIP("clip-rule='evenodd'", "<path d='M0 0h4v4h-4zM1 1h2v2h-2z'/>") CLIPPED "/>", 12, {0.5, 0.5}},
        {CLIP("transform='translate(2)'", SPOT "/>") CLIPPED "transform='scale(2)'/>", 16, {9, 5}},
        {CLIP("clipPathUnits='objectBoundingBox'", "<rect width='.5' height='1'/>") CLIPPED "x='20'/>" CLIPPED
                                                                                            "x='40'/>",
         40,
         {43, 4}},
        {CLIP("clip-path='url(#d)'", SPOT "/>") "<clipPath id='d'>" SPOT "transform='translate(1)'/></clipPath>" CLIPPED
                                                "/>",
         2,
         {2.5, 2}},
        {CLIP("", SPOT "/>") "<defs>" BOX "id='b'/></defs><use href='#b' x='20' clip-path='url(#c)'/>", 4, {22, 2}},
        {CLIP("", SPOT "/>") "<rect width='1e12' height='1e12' clip-path='url(#c)'/>", 4, {2, 2}},
        {CLIP("", SPOT "/>") BOX "/>" CLIPPED "fill='#fff'/>", 36, {5, 1}, 1},
        {CLIP("", "<circle r='4'/>") "<rect width='100' height='50' clip-path='url(#c)'/>" SPOT
                                     "fill='red' transform='translate(9)'/>",
         4 * M_PI + 4,
         {1, 1}},
        {CLIP("", "") CLIPPED "/>", 0});
}

#define MASK(attributes, content) "<mask id='m' " attributes ">" content "</mask>"
#define MASKED BOX "mask='url(#m)' "

TEST(a_mask_shows_where_its_luminance_times_alpha_is_over_half) {
    ASSERT_DRAWN(
        {MASK("", BOX "fill='#fff'/>" SPOT "/>") MASKED "/>", 36, {5, 1}},
        {MASK("", BOX "fill='#777'/>" SPOT "fill='#888'/>") MASKED "/>", 4, {2, 2}},
        {MASK("", BOX "fill='#f0f'/>" SPOT "fill='#0c0'/>") MASKED "/>", 4, {2, 2}},
        {MASK("fill='#fff' fill-opacity='.4'", BOX "/>" SPOT "/>") MASKED "/>", 4, {2, 2}},
        {MASK("style='mask-type:alpha'", SPOT "/>") MASKED "/>", 4, {2, 2}},
        {MASK("fill='#fff'", BOX "/>") MASKED "fill='none' stroke='red' stroke-width='2'/>", 40 - 18, {0.5, 0.5}},
        {MASK("", BOX "stroke='#fff' stroke-width='9'/>") MASKED "stroke='red' stroke-width='4'/>",
         40 * 1.2 * 1.2,
         {-0.7, -0.4}},
        {MASK("maskUnits='userSpaceOnUse' x='6' width='1'", BOX "fill='#fff'/>") MASKED "/>", 5, {6.5, 1}},
        {MASK("maskContentUnits='objectBoundingBox'", "<rect width='1' height='.2' fill='#fff'/>") MASKED "y='9'/>",
         8,
         {7, 9.5}},
        {CLIP("", SPOT "/>") MASK("", CLIPPED "fill='#fff'/>") MASKED "/>", 4, {2, 2}},
        {MASK("", BOX "fill='#fff' filter='url(#f)'/>") MASKED "/>", 40, {1, 1}, 1});
}

TEST(an_inner_viewport_clips_unless_its_overflow_is_visible) {
    ASSERT_DRAWN({"<svg width='3' height='2'>" BOX "/></svg>", 6, {1, 1}},
                 {"<svg width='3' height='2' overflow='visible'>" BOX "/></svg>", 40, {7, 4}},
                 {"<symbol id='s' viewBox='0 0 4 4'>" BOX "/></symbol><use href='#s' x='9' width='8' height='8'/>",
                  64,
                  {16, 7}});
}

TEST(a_stencil_that_is_missing_or_part_of_itself_gets_a_warning) {
    ASSERT_DRAWN({CLIPPED "/>", 40, {1, 1}, 1}, {CLIP("clip-path='url(#c)'", SPOT "/>") CLIPPED "/>", 4, {2, 2}, 1},
                 {MASK("", SPOT "fill='#fff' mask='url(#m)'/>") MASKED "/>", 4, {2, 2}, 1});
}

TEST(stencils_nest_only_so_deep) {
    char text[16000], *end = text;
    const gw_polygons *polygons;
    for (int i = 1; i < 100; i++)
        end += sprintf(end,
                       "<clipPath id='%d'><circle r='9' clip-path='url(#%d)'/></clipPath>" BOX "clip-path='url(#%d)'/>",
                       i, i - 1, i);
    assert_refused(try_svg(text, GW_INK_DRAWN, &polygons), GW_OVER_LIMIT, "nested more than 64 deep");
}

TEST(paper_and_ink_under_one_clip_leave_no_sliver_along_it) {
    const gw_polygons *polygons;
    assert_ok(try_svg(CLIP("", "<circle cx='4' cy='2.5' r='2.3'/>") CLIPPED
                      "/><path d='M-99 -99H3.1L4.7 77z' fill='#fff' "
                      "clip-path='url(#c)'/>",
                      GW_INK_DRAWN, &polygons));
    assert_int_equal(polygons->ring_count, 1);
}

TEST(lines_are_clipped_too) {
    const gw_lines *lines;
    const char *text = "<svg>" CLIP("", SPOT "/>") "\n<path d='M0 2h9' clip-path='url(#c)'/>\n<path d='M0 2h9'/></svg>";
    assert_ok(gw_import_lines(the.context, the.import, TEXT(text), &lines));
    assert_true(lines->line_count == 2 && lines->line_sizes[0] == 2 && lines->tags[0] == 2 && lines->tags[1] == 3);
    assert_true(lines->points[0].x == 1 && lines->points[1].x == 3 && lines->points[3].x == 9);
}

enum {
    MASK_COUNT = 4,
    PATCH_COUNT = 12, ///< In each mask, and on the page.
};

/// A black or white rectangle with whole corners, under a later mask than its own or under none.
typedef struct patch {
    int32_t x, y, width, height, mask;
    bool is_white;
} patch;

/// The topmost patch of a layer to be seen at a point, or null. Layer 0 is the page.
static const patch *patch_at(patch layers[][PATCH_COUNT], int32_t layer, gw_point at) {
    for (int i = PATCH_COUNT; i-- > 0;) {
        const patch *next = &layers[layer][i];
        if (at.x < next->x || at.x > next->x + next->width || at.y < next->y || at.y > next->y + next->height)
            continue;
        const patch *light = next->mask ? patch_at(layers, next->mask, at) : NULL;
        if (!next->mask || (light && light->is_white))
            return next;
    }
    return NULL;
}

TEST(masks_within_masks_show_what_a_painter_would) {
    FOR_TRIALS(300) {
        patch layers[MASK_COUNT + 1][PATCH_COUNT];
        char text[16000], *end = text + sprintf(text, "<g>");
        for (int32_t layer = 0; layer <= MASK_COUNT; layer++) {
            if (layer > 0)
                end += sprintf(end, "<mask id='%d' maskUnits='userSpaceOnUse'>", layer);
            for (patch *next = layers[layer]; next < layers[layer] + PATCH_COUNT; next++) {
                next->x = random_int(0, 9);
                next->y = random_int(0, 9);
                next->width = random_int(1, 9);
                next->height = random_int(1, 9);
                next->mask = layer < MASK_COUNT && random_int(0, 1) ? random_int(layer + 1, MASK_COUNT) : 0;
                next->is_white = random_int(0, 1);
                end += sprintf(end, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' %s='url(#%d)'/>", next->x,
                               next->y, next->width, next->height, next->is_white ? "#fff" : "#000",
                               next->mask ? "mask" : "unused", next->mask);
            }
            end += sprintf(end, layer > 0 ? "</mask>" : "</g>");
        }
        const gw_polygons *polygons;
        assert_ok(try_svg(text, GW_INK_DARK, &polygons));
        for (int y = 0; y < 18; y++) {
            for (int x = 0; x < 18; x++) {
                const patch *top = patch_at(layers, 0, (gw_point){x + 0.5, y + 0.5});
                assert_int_equal(is_filled(polygons, (gw_point){x + 0.5, -y - 0.5}), top && !top->is_white);
            }
        }
    }
}

RUN_TESTS(CASE(a_clip_path_keeps_what_its_outlines_hold),
          CASE(a_mask_shows_where_its_luminance_times_alpha_is_over_half),
          CASE(an_inner_viewport_clips_unless_its_overflow_is_visible),
          CASE(a_stencil_that_is_missing_or_part_of_itself_gets_a_warning), CASE(stencils_nest_only_so_deep),
          CASE(paper_and_ink_under_one_clip_leave_no_sliver_along_it), CASE(lines_are_clipped_too),
          CASE(masks_within_masks_show_what_a_painter_would))
