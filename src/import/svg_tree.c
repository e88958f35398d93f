// Reads an SVG into a tree, since `use` may name an element that comes later.
#include "import/svg.h"

enum {
    DEEPEST = 256
};

typedef struct builder {
    gw_svg *svg;
    uint32_t open;
} builder;

uint64_t gw_svg_hash(char sigil, const char *name, size_t length) {
    uint64_t hash = 0xCBF29CE484222325u ^ (uint8_t)sigil; // FNV-1a.
    for (size_t i = 0; i < length; i++)
        hash = hash * 0x100000001B3u ^ (uint8_t)name[i];
    return hash;
}

const gw_svg_element *gw_svg_target(const gw_svg *svg, const gw_svg_element *use) {
    const char *link = gw_xml_attribute(use->attributes, "href");
    if (!link || *link++ != '#')
        return NULL;
    uint64_t hash = gw_svg_hash('#', link, strlen(link));
    for (uint32_t i = gw_find_keyed(svg->ids.items, svg->ids.count, hash);
         i < svg->ids.count && svg->ids.items[i].key == hash; i++) {
        const gw_svg_element *element = &svg->elements.items[svg->ids.items[i].index];
        if (strcmp(gw_xml_attribute(element->attributes, "id"), link) == 0)
            return element;
    }
    return NULL;
}

gw_status gw_svg_copy(gw_context *context, const char *text, char **copy) {
    GW_NEW(&context->scratch, *copy, strlen(text) + 1);
    memcpy(*copy, text, strlen(text) + 1);
    return GW_OK;
}

/// Files bind SVG's own namespaces to all manner of prefixes: svg:path, ns0:path, xlink:href.
static const char *without_prefix(const char *name, const char *root) {
    const char *colon = strchr(name, ':');
    return colon && (strncmp(name, root, (size_t)(colon + 1 - name)) == 0 || strncmp(name, "svg:", 4) == 0 ||
                     strcmp(colon, ":href") == 0)
               ? colon + 1
               : name;
}

static gw_status open_element(gw_xml *xml, const char *name, const char **attributes) {
    builder *builder = xml->user;
    gw_svg *svg = builder->svg;
    gw_arena *scratch = &xml->context->scratch;
    gw_place place = gw_xml_place(xml);
    if (xml->depth == 0 && strcmp(without_prefix(name, name), "svg") != 0)
        return GW_FAIL(xml->context, GW_CODE_SYNTAX, place,
                       "the file starts with <%.40s>, but an SVG starts with <svg>", name);
    if (xml->depth == DEEPEST)
        return GW_FAIL(xml->context, GW_CODE_LIMIT, place, "elements are nested more than %d deep", DEEPEST);

    gw_svg_element element = {.parent = builder->open, .line = place.line, .column = place.column};
    const char *root = xml->depth ? svg->elements.items[0].name : "";
    size_t count = 0;
    while (attributes[count])
        count++;
    char *copy;
    GW_TRY(gw_svg_copy(xml->context, without_prefix(name, root), &copy));
    element.name = copy;
    GW_NEW_FILLED(scratch, element.attributes, count + 1, 0);
    for (size_t i = 0; i < count; i++) {
        GW_TRY(gw_svg_copy(xml->context, i % 2 ? attributes[i] : without_prefix(attributes[i], ""), &copy));
        element.attributes[i] = copy;
    }
    const char *id = gw_xml_attribute(element.attributes, "id");
    if (id)
        GW_PUSH(scratch, svg->ids, (gw_keyed){gw_svg_hash('#', id, strlen(id)), svg->elements.count});
    builder->open = svg->elements.count;
    GW_PUSH(scratch, svg->elements, element);
    return GW_OK;
}

static gw_status close_element(gw_xml *xml) {
    builder *builder = xml->user;
    gw_svg_element *element = &builder->svg->elements.items[builder->open];
    element->end = builder->svg->elements.count;
    builder->open = element->parent;
    return GW_OK;
}

static gw_status add_text(gw_xml *xml, const char *text, size_t size) {
    gw_svg *svg = ((builder *)xml->user)->svg;
    if (strcmp(svg->elements.items[((builder *)xml->user)->open].name, "style") == 0) {
        GW_RESERVE(&xml->context->scratch, svg->sheet, size);
        memcpy(svg->sheet.items + svg->sheet.count, text, size);
        svg->sheet.count += (uint32_t)size;
    }
    return GW_OK;
}

gw_status gw_svg_parse(gw_context *context, const gw_source *source, gw_svg *svg) {
    *svg = (gw_svg){.context = context};
    builder builder = {svg, GW_NONE};
    GW_TRY(gw_parse_xml(&(gw_xml){context, &builder, open_element, close_element, add_text}, source));
    svg->elements.items[0].name = "svg";
    GW_PUSH(&context->scratch, svg->sheet, '\0');
    return gw_sort_keyed(&context->work, svg->ids.items, svg->ids.count);
}
