// The part of CSS that drawing programs write: selectors of types, classes and ids, with descendants and children. Any
// other selector matches nothing. Texts are cut up in place.
#include "import/features.h"
#include "import/svg.h"

#define SPACES " \t\r\n\f"

static const char *const NAMES[GW_SVG_PROPERTY_COUNT] = {
    [GW_SVG_FILL] = "fill",
    [GW_SVG_STROKE] = "stroke",
    [GW_SVG_COLOR] = "color",
    [GW_SVG_FILL_OPACITY] = "fill-opacity",
    [GW_SVG_STROKE_OPACITY] = "stroke-opacity",
    [GW_SVG_FILL_RULE] = "fill-rule",
    [GW_SVG_STROKE_WIDTH] = "stroke-width",
    [GW_SVG_LINE_JOIN] = "stroke-linejoin",
    [GW_SVG_LINE_CAP] = "stroke-linecap",
    [GW_SVG_MITER_LIMIT] = "stroke-miterlimit",
    [GW_SVG_DASHES] = "stroke-dasharray",
    [GW_SVG_DASH_OFFSET] = "stroke-dashoffset",
    [GW_SVG_VISIBILITY] = "visibility",
    [GW_SVG_MARKER_START] = "marker-start",
    [GW_SVG_MARKER_END] = "marker-end",
    [GW_SVG_DISPLAY] = "display",
    [GW_SVG_OPACITY] = "opacity",
    [GW_SVG_TRANSFORM] = "transform",
    [GW_SVG_CLIP_PATH] = "clip-path",
    [GW_SVG_MASK] = "mask",
};

/// What declares a value decides its rank, and the highest wins: an attribute, a rule, or the element's own style.
#define OWN_STYLE_RANK ((uint64_t)1 << 62)
#define IMPORTANT_RANK ((uint64_t)1 << 63)

typedef struct declarations {
    gw_svg_style style;
    uint64_t ranks[GW_SVG_PROPERTY_COUNT];
} declarations;

typedef struct rule {
    const char *selector;
    uint64_t rank;
    const declarations *body;
} rule;

typedef struct sheet {
    GW_ARRAY(rule) rules;
    gw_svg_names keys; ///< Each rule under the last name in its selector.
} sheet;

/// Ends the text at the first of `stops` and returns it without spaces around; `rest` gets what follows.
static char *cut(char **rest, const char *stops) {
    char *start = *rest + strspn(*rest, SPACES), *end = start + strcspn(start, stops);
    *rest = end + (*end != '\0');
    while (end > start && strchr(SPACES, end[-1]))
        end--;
    *end = '\0';
    return start;
}

static void blank_comments(char *text) {
    while ((text = strstr(text, "/*"))) {
        const char *end = strstr(text + 2, "*/");
        memset(text, ' ', end ? (size_t)(end + 2 - text) : strlen(text));
    }
}

static void declare(declarations *declared, int property, const char *value, uint64_t rank) {
    if (value && *value && rank >= declared->ranks[property]) {
        declared->style.values[property] = value;
        declared->ranks[property] = rank;
    }
}

static void read_declarations(char *text, uint64_t rank, declarations *declared) {
    while (*text) {
        char *rest = cut(&text, ";"), *name = cut(&rest, ":"), *value = cut(&rest, "!");
        for (int property = 0; property < GW_SVG_PROPERTY_COUNT; property++) {
            if (gw_is_one_of(name, NAMES[property]))
                declare(declared, property, value, *rest ? rank | IMPORTANT_RANK : rank);
        }
    }
}

static bool is_combinator(char c) {
    return c == '>' || strchr(SPACES, c);
}

/// Where the type, class or id that ends at `end` starts.
static const char *simple_start(const char *selector, const char *end) {
    while (end > selector && !is_combinator(end[-1]) && *--end != '.' && *end != '#')
        continue;
    return end;
}

static bool has_word(const char *words, const char *word, size_t length) {
    for (size_t found; words && *(words += strspn(words, SPACES)); words += found) {
        found = strcspn(words, SPACES);
        if (found == length && memcmp(words, word, length) == 0)
            return true;
    }
    return false;
}

/// Matches the compound that ends at `*end`, and moves that to its start.
static bool matches_compound(const gw_svg_element *element, const char *selector, const char **end) {
    bool matches = true;
    for (const char *start; (start = simple_start(selector, *end)) < *end; *end = start) {
        size_t length = (size_t)(*end - start);
        if (*start == '.' || *start == '#')
            matches &=
                has_word(gw_xml_attribute(element->attributes, *start == '.' ? "class" : "id"), start + 1, length - 1);
        else
            matches &= (*start == '*' && length == 1) || has_word(element->name, start, length);
    }
    return matches;
}

static bool matches(const gw_svg *svg, uint32_t index, const char *selector) {
    bool may_skip = false;
    for (const char *end = selector + strlen(selector); index != GW_NONE; index = svg->elements.items[index].parent) {
        const char *start = end;
        if (!matches_compound(&svg->elements.items[index], selector, &start)) {
            if (!may_skip)
                return false;
            continue;
        }
        for (may_skip = true, end = start; end > selector && is_combinator(end[-1]); end--)
            may_skip &= end[-1] != '>';
        if (end == selector)
            return true;
    }
    return false;
}

static gw_status add_rule(gw_arena *arena, sheet *sheet, const char *selector, const declarations *body) {
    uint64_t specificity = 1;
    for (const char *c = selector; *c; c++)
        specificity += *c == '#'   ? 1 << 16
                       : *c == '.' ? 1 << 8
                                   : *c != '*' && !is_combinator(*c) && (c == selector || is_combinator(c[-1]));
    const char *last = simple_start(selector, selector + strlen(selector));
    bool has_sigil = *last == '.' || *last == '#';
    GW_PUSH(arena, sheet->keys,
            (gw_keyed){gw_svg_hash((char)(has_sigil ? *last : ' '), last + has_sigil, strlen(last + has_sigil)),
                       sheet->rules.count});
    GW_PUSH(arena, sheet->rules, (rule){selector, (specificity & 0xFFFFFF) << 32 | sheet->rules.count, body});
    return GW_OK;
}

static char *past_at_rule(char *text) {
    for (size_t depth = 0; *text; text++) {
        depth += *text == '{';
        if ((*text == ';' && depth == 0) || (*text == '}' && depth-- <= 1))
            return text + 1;
    }
    return text;
}

static gw_status read_sheet(gw_context *context, char *text, sheet *sheet) {
    blank_comments(text);
    while (*(text += strspn(text, SPACES))) {
        if (*text == '@') {
            text = past_at_rule(text);
            continue;
        }
        char *selectors = cut(&text, "{");
        declarations *body;
        GW_NEW_FILLED(&context->scratch, body, 1, 0);
        read_declarations(cut(&text, "}"), 0, body);
        while (*selectors)
            GW_TRY(add_rule(&context->scratch, sheet, cut(&selectors, ","), body));
    }
    return gw_sort_keyed(&context->work, sheet->keys.items, sheet->keys.count);
}

static void apply_rules(const gw_svg *svg, const sheet *sheet, uint32_t index, char sigil, const char *words,
                        declarations *declared) {
    for (size_t length; words && *(words += strspn(words, SPACES)); words += length) {
        length = strcspn(words, SPACES);
        uint64_t hash = gw_svg_hash(sigil, words, length);
        for (uint32_t i = gw_find_keyed(sheet->keys.items, sheet->keys.count, hash);
             i < sheet->keys.count && sheet->keys.items[i].key == hash; i++) {
            const rule *rule = &sheet->rules.items[sheet->keys.items[i].index];
            bool applies = matches(svg, index, rule->selector);
            for (int property = 0; property < GW_SVG_PROPERTY_COUNT && applies; property++)
                declare(declared, property, rule->body->style.values[property],
                        rule->rank | rule->body->ranks[property]);
        }
    }
}

gw_status gw_svg_cascade(gw_svg *svg) {
    sheet sheet = {0};
    GW_TRY(read_sheet(svg->context, svg->sheet.items, &sheet));
    for (uint32_t index = 0; index < svg->elements.count; index++) {
        gw_svg_element *element = &svg->elements.items[index];
        declarations declared = {0};
        char *text;
        for (int property = 0; property < GW_SVG_PROPERTY_COUNT; property++) {
            if (gw_xml_attribute(element->attributes, NAMES[property])) {
                GW_TRY(gw_svg_copy(svg->context, gw_xml_attribute(element->attributes, NAMES[property]), &text));
                declare(&declared, property, cut(&text, ""), 0);
            }
        }
        apply_rules(svg, &sheet, index, ' ', "*", &declared);
        apply_rules(svg, &sheet, index, ' ', element->name, &declared);
        apply_rules(svg, &sheet, index, '.', gw_xml_attribute(element->attributes, "class"), &declared);
        apply_rules(svg, &sheet, index, '#', gw_xml_attribute(element->attributes, "id"), &declared);
        if (gw_xml_attribute(element->attributes, "style")) {
            GW_TRY(gw_svg_copy(svg->context, gw_xml_attribute(element->attributes, "style"), &text));
            blank_comments(text);
            read_declarations(text, OWN_STYLE_RANK, &declared);
        }
        element->declared = declared.style;
    }
    return GW_OK;
}
