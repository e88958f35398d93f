// OpenStreetMap XML as the API, Overpass and JOSM write it.
#include "import/osm.h"

#include <errno.h>
#include <expat.h>
#include <stdlib.h>

enum {
    CHUNK_SIZE = 1 << 20
};

typedef struct parser {
    gw_osm *osm;
    XML_Parser expat;
    gw_status status;
    uint32_t depth;
    bool is_in_way, is_in_remark;
} parser;

static gw_place here(const parser *parser) {
    return (gw_place){.line = (uint32_t)XML_GetCurrentLineNumber(parser->expat),
                      .column = (uint32_t)XML_GetCurrentColumnNumber(parser->expat) + 1};
}

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (attributes[0][0] == name[0] && strcmp(attributes[0], name) == 0)
            return attributes[1];
    }
    return NULL;
}

static gw_status refuse_attribute(const parser *parser, const char *name, const char *text) {
    if (!text)
        return GW_FAIL(parser->osm->context, GW_CODE_SYNTAX, here(parser), "the element has no %s", name);
    return GW_FAIL(parser->osm->context, GW_CODE_VALUE, here(parser), "%s is \"%.60s\", which is not a number", name,
                   text);
}

static gw_status read_id(const parser *parser, const char **attributes, const char *name, int64_t *id) {
    const char *text = attribute(attributes, name);
    char *end = NULL;
    errno = 0;
    *id = text ? strtoll(text, &end, 10) : 0;
    return !text || end == text || *end || errno ? refuse_attribute(parser, name, text) : GW_OK;
}

static gw_status read_node(const parser *parser, const char **attributes, int64_t id) {
    const char *longitude = attribute(attributes, "lon"), *latitude = attribute(attributes, "lat");
    gw_osm_node node = {.id = id};
    if (!longitude && !latitude) // Only named, so as good as absent.
        return GW_OK;
    if (!longitude || !gw_read_number(longitude, &node.at.x))
        return refuse_attribute(parser, "lon", longitude);
    if (!latitude || !gw_read_number(latitude, &node.at.y))
        return refuse_attribute(parser, "lat", latitude);
    bool is_on_globe = fabs(node.at.x) <= 180 && fabs(node.at.y) <= 90; // Asking for the line makes expat count.
    return gw_osm_add_node(parser->osm, node, is_on_globe ? 0 : here(parser).line);
}

static gw_status open_way_member(parser *parser, const char *name, const char **attributes) {
    gw_osm *osm = parser->osm;
    if (strcmp(name, "nd") == 0) {
        int64_t id;
        GW_TRY(read_id(parser, attributes, "ref", &id));
        GW_PUSH(&osm->context->scratch, osm->references, id);
        return read_node(parser, attributes, id); // Overpass can put a node's place here.
    }
    const char *key = attribute(attributes, "k"), *value = attribute(attributes, "v");
    if (strcmp(name, "tag") == 0 && key && value)
        return gw_add_property(osm->context, osm->features, key, strlen(key), value, strlen(value));
    return GW_OK;
}

static gw_status open_element(parser *parser, const char *name, const char **attributes) {
    if (parser->depth == 0 && strcmp(name, "osm") != 0)
        return GW_FAIL(parser->osm->context, GW_CODE_SYNTAX, here(parser),
                       "the file starts with <%.40s>, but an OpenStreetMap file starts with <osm>", name);
    if (parser->is_in_way)
        return open_way_member(parser, name, attributes);
    bool is_node = strcmp(name, "node") == 0, is_way = strcmp(name, "way") == 0;
    parser->is_in_remark = strcmp(name, "remark") == 0;
    if (parser->depth != 1 || !(is_node || is_way) || gw_is_one_of(attribute(attributes, "action"), "delete") ||
        gw_is_one_of(attribute(attributes, "visible"), "false"))
        return GW_OK;
    int64_t id;
    GW_TRY(read_id(parser, attributes, "id", &id));
    if (is_node)
        return read_node(parser, attributes, id);
    gw_osm_open_way(parser->osm, id, here(parser).line);
    parser->is_in_way = true;
    return GW_OK;
}

static void note(parser *parser, gw_status status) {
    parser->status = status;
    if (status != GW_OK)
        XML_StopParser(parser->expat, XML_FALSE);
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    parser *parser = user;
    if (parser->status == GW_OK)
        note(parser, open_element(parser, name, attributes));
    parser->depth++;
}

static void XMLCALL on_end(void *user, const char *name) {
    (void)name;
    parser *parser = user;
    parser->is_in_remark = false;
    if (--parser->depth == 1 && parser->is_in_way && parser->status == GW_OK) {
        parser->is_in_way = false;
        note(parser, gw_osm_close_way(parser->osm));
    }
}

/// Overpass says in a remark when it gave up on a query, and the file then holds only part of the map.
static void XMLCALL on_text(void *user, const char *text, int length) {
    parser *parser = user;
    if (parser->is_in_remark && length > 1 && parser->status == GW_OK) {
        parser->is_in_remark = false;
        note(parser, gw_warn(parser->osm->context, GW_CODE_SKIPPED, here(parser),
                             "the map may be incomplete; its server remarks:%.*s", length, text));
    }
}

static gw_status feed(parser *parser, const gw_source *source) {
    for (size_t at = 0; at < source->size; at += CHUNK_SIZE) {
        GW_TRY(gw_poll(parser->osm->context));
        size_t size = GW_MIN(source->size - at, (size_t)CHUNK_SIZE);
        if (XML_Parse(parser->expat, source->text + at, (int)size, at + size == source->size) == XML_STATUS_OK)
            continue;
        GW_TRY(parser->status);
        enum XML_Error error = XML_GetErrorCode(parser->expat);
        if (error == XML_ERROR_NO_MEMORY)
            return GW_OUT_OF_MEMORY;
        if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
            return GW_FAIL(parser->osm->context, GW_CODE_SYNTAX, here(parser), "the XML is cut short");
        return GW_FAIL(parser->osm->context, GW_CODE_SYNTAX, here(parser), "the XML is not valid: %s",
                       XML_ErrorString(error));
    }
    return GW_OK;
}

gw_status gw_parse_osm_xml(gw_osm *osm, const gw_source *source) {
    parser parser = {.osm = osm, .expat = XML_ParserCreate(source->was_utf16 ? "UTF-8" : NULL)};
    if (!parser.expat)
        return GW_OUT_OF_MEMORY;
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, on_start, on_end);
    XML_SetCharacterDataHandler(parser.expat, on_text);
    gw_status status = feed(&parser, source);
    XML_ParserFree(parser.expat);
    return status;
}
