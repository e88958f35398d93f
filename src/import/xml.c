#include "import/xml.h"

#include <expat.h>

enum {
    CHUNK_SIZE = 1 << 20
};

gw_place gw_xml_place(const gw_xml *xml) {
    return (gw_place){.line = (uint32_t)XML_GetCurrentLineNumber(xml->expat),
                      .column = (uint32_t)XML_GetCurrentColumnNumber(xml->expat) + 1};
}

const char *gw_xml_attribute(const char *const *attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (attributes[0][0] == name[0] && strcmp(attributes[0], name) == 0)
            return attributes[1];
    }
    return NULL;
}

static void note(gw_xml *xml, gw_status status) {
    xml->status = status;
    if (status != GW_OK)
        XML_StopParser(xml->expat, XML_FALSE);
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    gw_xml *xml = user;
    if (xml->status == GW_OK)
        note(xml, xml->open(xml, name, attributes));
    xml->depth++;
}

static void XMLCALL on_end(void *user, const char *name) {
    (void)name;
    gw_xml *xml = user;
    xml->depth--;
    if (xml->status == GW_OK)
        note(xml, xml->close(xml));
}

static void XMLCALL on_text(void *user, const char *text, int length) {
    gw_xml *xml = user;
    if (xml->status == GW_OK)
        note(xml, xml->text(xml, text, (size_t)length));
}

static gw_status feed(gw_xml *xml, const gw_source *source) {
    for (size_t at = 0; at < source->size; at += CHUNK_SIZE) {
        GW_TRY(gw_poll(xml->context));
        size_t size = GW_MIN(source->size - at, (size_t)CHUNK_SIZE);
        if (XML_Parse(xml->expat, source->text + at, (int)size, at + size == source->size) == XML_STATUS_OK)
            continue;
        GW_TRY(xml->status);
        enum XML_Error error = XML_GetErrorCode(xml->expat);
        if (error == XML_ERROR_NO_MEMORY)
            return GW_OUT_OF_MEMORY;
        if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
            return GW_FAIL(xml->context, GW_CODE_SYNTAX, gw_xml_place(xml), "the XML is cut short");
        return GW_FAIL(xml->context, GW_CODE_SYNTAX, gw_xml_place(xml), "the XML is not valid: %s",
                       XML_ErrorString(error));
    }
    return GW_OK;
}

gw_status gw_parse_xml(gw_xml *xml, const gw_source *source) {
    xml->expat = XML_ParserCreate(source->was_utf16 ? "UTF-8" : NULL);
    if (!xml->expat)
        return GW_OUT_OF_MEMORY;
    XML_SetUserData(xml->expat, xml);
    XML_SetElementHandler(xml->expat, on_start, on_end);
    XML_SetCharacterDataHandler(xml->expat, on_text);
    gw_status status = feed(xml, source);
    XML_ParserFree(xml->expat);
    return status;
}
