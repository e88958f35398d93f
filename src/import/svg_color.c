// Colors as CSS writes them in sRGB: in hexadecimal, by name, or with rgb(), hsl() or hwb().
#include <stdlib.h>

#include "import/svg.h"

/// The named colors of CSS, each followed by a space.
static const char NAMES[] =
    "aliceblue:f0f8ff antiquewhite:faebd7 aqua:00ffff aquamarine:7fffd4 azure:f0ffff beige:f5f5dc bisque:ffe4c4 "
    "black:000000 blanchedalmond:ffebcd blue:0000ff blueviolet:8a2be2 brown:a52a2a burlywood:deb887 cadetblue:5f9ea0 "
    "chartreuse:7fff00 chocolate:d2691e coral:ff7f50 cornflowerblue:6495ed cornsilk:fff8dc crimson:dc143c cyan:00ffff "
    "darkblue:00008b darkcyan:008b8b darkgoldenrod:b8860b darkgray:a9a9a9 darkgreen:006400 darkgrey:a9a9a9 "
    "darkkhaki:bdb76b darkmagenta:8b008b darkolivegreen:556b2f darkorange:ff8c00 darkorchid:9932cc darkred:8b0000 "
    "darksalmon:e9967a darkseagreen:8fbc8f darkslateblue:483d8b darkslategray:2f4f4f darkslategrey:2f4f4f "
    "darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493 deepskyblue:00bfff dimgray:696969 dimgrey:696969 "
    "dodgerblue:1e90ff firebrick:b22222 floralwhite:fffaf0 forestgreen:228b22 fuchsia:ff00ff gainsboro:dcdcdc "
    "ghostwhite:f8f8ff gold:ffd700 goldenrod:daa520 gray:808080 green:008000 greenyellow:adff2f grey:808080 "
    "honeydew:f0fff0 hotpink:ff69b4 indianred:cd5c5c indigo:4b0082 ivory:fffff0 khaki:f0e68c lavender:e6e6fa "
    "lavenderblush:fff0f5 lawngreen:7cfc00 lemonchiffon:fffacd lightblue:add8e6 lightcoral:f08080 lightcyan:e0ffff "
    "lightgoldenrodyellow:fafad2 lightgray:d3d3d3 lightgreen:90ee90 lightgrey:d3d3d3 lightpink:ffb6c1 "
    "lightsalmon:ffa07a lightseagreen:20b2aa lightskyblue:87cefa lightslategray:778899 lightslategrey:778899 "
    "lightsteelblue:b0c4de lightyellow:ffffe0 lime:00ff00 limegreen:32cd32 linen:faf0e6 magenta:ff00ff maroon:800000 "
    "mediumaquamarine:66cdaa mediumblue:0000cd mediumorchid:ba55d3 mediumpurple:9370db mediumseagreen:3cb371 "
    "mediumslateblue:7b68ee mediumspringgreen:00fa9a mediumturquoise:48d1cc mediumvioletred:c71585 "
    "midnightblue:191970 mintcream:f5fffa mistyrose:ffe4e1 moccasin:ffe4b5 navajowhite:ffdead navy:000080 "
    "oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 orange:ffa500 orangered:ff4500 orchid:da70d6 palegoldenrod:eee8aa "
    "palegreen:98fb98 paleturquoise:afeeee palevioletred:db7093 papayawhip:ffefd5 peachpuff:ffdab9 peru:cd853f "
    "pink:ffc0cb plum:dda0dd powderblue:b0e0e6 purple:800080 rebeccapurple:663399 red:ff0000 rosybrown:bc8f8f "
    "royalblue:4169e1 saddlebrown:8b4513 salmon:fa8072 sandybrown:f4a460 seagreen:2e8b57 seashell:fff5ee "
    "sienna:a0522d silver:c0c0c0 skyblue:87ceeb slateblue:6a5acd slategray:708090 slategrey:708090 snow:fffafa "
    "springgreen:00ff7f steelblue:4682b4 tan:d2b48c teal:008080 thistle:d8bfd8 tomato:ff6347 turquoise:40e0d0 "
    "violet:ee82ee wheat:f5deb3 white:ffffff whitesmoke:f5f5f5 yellow:ffff00 yellowgreen:9acd32 "
    "transparent:0000 ";

static bool read_digits(const char **text, gw_svg_rgba *rgba) {
    size_t digits = strspn(*text, "0123456789abcdefABCDEF"), each = digits > 4 ? 2 : 1;
    if (digits != 3 && digits != 4 && digits != 6 && digits != 8)
        return false;
    for (size_t i = 0; i < digits / each; i++, *text += each)
        rgba->channels[i] = (double)strtol((char[]){**text, (*text)[each - 1], '\0'}, NULL, 16) / 255;
    return true;
}

static bool read_name(const char **text, gw_svg_rgba *rgba) {
    for (const char *entry = NAMES; *entry; entry = strchr(entry, ' ') + 1) {
        size_t length = 0;
        while (entry[length] != ':' && ((*text)[length] | ('a' - 'A')) == entry[length])
            length++;
        if (entry[length] == ':' && strchr(GW_SVG_SPACES, (*text)[length])) {
            *text += length;
            entry += length + 1;
            return read_digits(&entry, rgba);
        }
    }
    return false;
}

/// Reads up to the closing parenthesis. The channels but alpha are shares of `whole`; with `has_hue` the first is in
/// turns instead.
static bool read_arguments(const char **text, double whole, bool has_hue, gw_svg_rgba *rgba) {
    for (int i = 0; i < 4; i++) {
        *text += strspn(*text, i < 3 ? GW_SVG_SPACES "," : GW_SVG_SPACES ",/");
        double value = 0, scale = i < 3 ? whole : 1;
        if (!gw_svg_word(text, "none") && !gw_svg_length(text, scale, &value)) {
            if (i < 3)
                return false;
            break;
        }
        value = i == 0 && has_hue ? fmod(value * gw_svg_angle_unit(text), 360) / 360 : value / scale;
        rgba->channels[i] = i == 0 && has_hue ? value - floor(value) : GW_CLAMP(value, 0, 1);
        if (!isfinite(value))
            return false;
    }
    *text = gw_svg_skip(*text);
    return *(*text)++ == ')';
}

/// Replaces the hue in the first channel by its color, with channels from `low` to `high`.
static void spread_hue(gw_svg_rgba *rgba, double low, double high) {
    double hue = rgba->channels[0];
    for (int i = 0; i < 3; i++) {
        double sixths = fabs(fmod(6 * hue + 6 - 2 * i, 6) - 3); // From the hue opposite this channel's own.
        rgba->channels[i] = low + (high - low) * GW_CLAMP(sixths - 1, 0, 1);
    }
}

static bool read_color(const char **text, gw_svg_rgba *rgba) {
    const double *values = rgba->channels;
    if (**text == '#') {
        ++*text;
        return read_digits(text, rgba);
    }
    if (gw_svg_word(text, "rgb(") || gw_svg_word(text, "rgba("))
        return read_arguments(text, 255, false, rgba);
    bool is_hsl = gw_svg_word(text, "hsl(") || gw_svg_word(text, "hsla(");
    if (!is_hsl && !gw_svg_word(text, "hwb("))
        return read_name(text, rgba);
    if (!read_arguments(text, 100, true, rgba))
        return false;
    double half = values[1] * GW_MIN(values[2], 1 - values[2]), sum = GW_MAX(values[1] + values[2], 1);
    spread_hue(rgba, is_hsl ? values[2] - half : values[1] / sum, is_hsl ? values[2] + half : 1 - values[2] / sum);
    return true;
}

bool gw_svg_read_color(const char *text, gw_svg_rgba *rgba) {
    *rgba = (gw_svg_rgba){{0, 0, 0, 1}};
    text += strspn(text, GW_SVG_SPACES);
    // A color for print may follow the one for screens.
    return read_color(&text, rgba) &&
           (!*gw_svg_skip(text) || gw_svg_word(&text, "icc-color(") || gw_svg_word(&text, "device-cmyk("));
}

gw_svg_color gw_svg_color_of(gw_svg_rgba rgba) {
    const double *channels = rgba.channels;
    gw_svg_color color = {0, 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2],
                          0.2125 * channels[0] + 0.7154 * channels[1] + 0.0721 * channels[2], channels[3]};
    for (int i = 0; i < 3; i++)
        color.identity = color.identity << 8 | (uint8_t)floor(255 * channels[i] + 0.5);
    color.identity = color.lightness > 0.98 ? GW_SVG_WHITE : color.identity;
    return color;
}
