// The .prj file beside a grid, for its units alone: well-known text of either version, or ArcInfo's keys and values.
#include "import/raster.h"

#include "base/number.h"
#include "base/trig.h"
#include "import/epsg.h"

typedef struct span {
    const char *start, *end;
} span;

static const struct {
    const char *name;
    uint32_t length; ///< An EPSG unit; 0 for an angle.
    double degrees;
} ARC_INFO_UNITS[] = {{"meters", 9001}, {"feet", 9003}, {"dd", 0, 1}, {"ds", 0, 1.0 / 3600}};

/// Where the last `word` ends, in any case; null if there is none.
static const char *after_last(span text, const char *word) {
    for (size_t length = strlen(word); (size_t)(text.end - text.start) >= length; text.end--) {
        if (gw_spells(text.end - length, length, word))
            return text.end;
    }
    return NULL;
}

/// The number of the last UNIT["name", number], which is that of the system's own axes. 0 if there is none.
static double last_unit(span text) {
    const char *at = after_last(text, "unit[");
    double size = 0;
    at = at ? memchr(at, ',', (size_t)(text.end - at)) : NULL;
    while (at && at < text.end && (*at == ',' || (uint8_t)*at <= ' '))
        at++;
    return at && gw_parse_number(at, text.end, false, &size) && isfinite(size) && size > 0 ? size : 0;
}

static bool read_well_known_text(gw_raster *raster, span text) {
    const char *vertical = after_last(text, "vertcs[");
    vertical = vertical ? vertical : after_last(text, "vert_cs[");
    vertical = vertical ? vertical : after_last(text, "vertcrs[");
    span level = {text.start, vertical ? vertical : text.end};
    double unit = last_unit(level), height_unit = last_unit((span){level.end, text.end});
    bool is_geographic = !after_last(level, "projcs[") && !after_last(level, "projcrs[") &&
                         (after_last(level, "geogcs[") || after_last(level, "geogcrs["));
    if (unit == 0)
        return false;
    raster->info.georeference = is_geographic ? GW_GEOREFERENCE_GEOGRAPHIC : GW_GEOREFERENCE_PROJECTED;
    raster->info.unit = !is_geographic ? unit : fabs(unit - GW_DEGREE) < 1e-9 ? 1 : unit / GW_DEGREE;
    raster->info.height_unit = height_unit > 0 ? height_unit : raster->info.height_unit;
    raster->is_web_mercator = !is_geographic && gw_names_web_mercator(level.start, (size_t)(level.end - level.start));
    return true;
}

static span next_word(span *text) {
    while (text->start < text->end && (uint8_t)*text->start <= ' ')
        text->start++;
    const char *start = text->start;
    while (text->start < text->end && (uint8_t)*text->start > ' ')
        text->start++;
    return (span){start, text->start};
}

static bool is_word(span text, const char *word) {
    return gw_spells(text.start, (size_t)(text.end - text.start), word);
}

static bool read_arc_info(gw_raster *raster, span text) {
    bool has_unit = false;
    for (span key = next_word(&text); key.start < key.end;) {
        span value = next_word(&text);
        for (size_t i = 0; i < GW_COUNT_OF(ARC_INFO_UNITS); i++) {
            if (!is_word(value, ARC_INFO_UNITS[i].name))
                continue;
            double meters = gw_epsg_meters(ARC_INFO_UNITS[i].length);
            if (is_word(key, "zunits") && meters > 0)
                raster->info.height_unit = meters;
            if (is_word(key, "units")) {
                raster->info.georeference = meters > 0 ? GW_GEOREFERENCE_PROJECTED : GW_GEOREFERENCE_GEOGRAPHIC;
                raster->info.unit = meters > 0 ? meters : ARC_INFO_UNITS[i].degrees;
                has_unit = true;
            }
        }
        key = value;
    }
    return has_unit;
}

bool gw_names_web_mercator(const char *text, size_t size) {
    static const char *const names[] = {"pseudo-mercator",       "pseudo_mercator",
                                        "web_mercator",          "mercator_auxiliary_sphere",
                                        "popular visualisation", "google maps global mercator"};
    for (size_t i = 0; i < GW_COUNT_OF(names); i++) {
        if (after_last((span){text, text + size}, names[i]))
            return true;
    }
    return false;
}

gw_status gw_read_prj(gw_raster *raster, const gw_source *source) {
    if (!raster->is_system_unstated || source->size == 0)
        return GW_OK;
    span text = {source->text, source->text + source->size};
    raster->is_system_unstated = !read_well_known_text(raster, text) && !read_arc_info(raster, text);
    if (raster->is_system_unstated)
        return gw_warn(raster->context, GW_CODE_SKIPPED, GW_NOWHERE,
                       "the .prj file names no unit that is known, and plays no part");
    return GW_OK;
}
