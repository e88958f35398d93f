#include "import/glb.h"

enum {
    FILE_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
    GL_BYTE = 5120,
    GL_SHORT = 5122,
    GL_FLOAT = 5126,
    WIDEST_STRIDE = 252,
};

/// From GL_BYTE on. glTF has no signed integer of 32 bits.
static const uint32_t COMPONENT_SIZES[] = {1, 1, 2, 2, 0, 4, 4};

static uint32_t little_endian(const void *data, uint32_t size) {
    uint32_t value = 0;
    for (uint32_t i = 0; i < size; i++)
        value |= (uint32_t)((const uint8_t *)data)[i] << 8 * i;
    return value;
}

/// The content of the chunk at `offset`, which has a null text if it is of another type.
static gw_status read_chunk(gw_context *context, const gw_source *source, size_t offset, const char type[4],
                            gw_source *chunk) {
    size_t start = offset + CHUNK_HEADER_SIZE;
    if (start > source->size || little_endian(source->text + offset, 4) > source->size - start)
        return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE, "byte %zu: the .glb is cut short", source->size);
    *chunk = (gw_source){0};
    if (memcmp(source->text + offset + 4, type, 4) == 0)
        *chunk = (gw_source){source->text + start, little_endian(source->text + offset, 4)};
    return GW_OK;
}

gw_status gw_open_glb(gw_context *context, const gw_source *source, gw_glb *glb) {
    gw_source json, binary = {0};
    if (source->size >= FILE_HEADER_SIZE && little_endian(source->text + 4, 4) != 2)
        return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE, "byte 4: the .glb has version %u, but only 2 is read",
                       little_endian(source->text + 4, 4));
    GW_TRY(read_chunk(context, source, FILE_HEADER_SIZE, "JSON", &json));
    if (!json.text)
        return GW_FAIL(context, GW_CODE_SYNTAX, GW_NOWHERE, "byte 16: the .glb does not start with its JSON");
    size_t next = FILE_HEADER_SIZE + CHUNK_HEADER_SIZE + json.size;
    if (next < little_endian(source->text + 8, 4))
        GW_TRY(read_chunk(context, source, next, "BIN", &binary));
    while (json.size > 0 && json.text[json.size - 1] == '\0') // Some writers pad with zeros, not spaces.
        json.size--;
    *glb = (gw_glb){context, NULL, (const uint8_t *)binary.text, binary.size};
    return gw_parse_json(context, &json, JSON_ALLOW_NUL, &glb->root);
}

gw_status gw_glb_follow(const gw_glb *glb, const gw_json_path *from, const json_t *reference, const char *list,
                        gw_glb_item *item) {
    const json_t *items = json_object_get(glb->root, list);
    GW_TRY(gw_json_index(glb->context, from, reference, json_array_size(items), &item->index));
    item->value = json_array_get(items, item->index);
    item->list = (gw_json_path){NULL, list};
    item->path = (gw_json_path){&item->list, NULL, item->index};
    return json_is_object(item->value) ? GW_OK
                                       : gw_json_expect(glb->context, &item->path, item->value, "expected an object");
}

gw_status gw_glb_number(const gw_glb *glb, const gw_json_path *at, const json_t *object, const char *name, size_t count,
                        uint32_t *value) {
    const json_t *number = json_object_get(object, name);
    return number ? gw_json_index(glb->context, &(gw_json_path){at, name}, number, count, value) : GW_OK;
}

static gw_status refuse(const gw_glb *glb, const gw_glb_item *item, const char *cause) {
    return gw_json_refuse(glb->context, GW_CODE_VALUE, &item->path, cause, "");
}

static gw_status follow_member(const gw_glb *glb, const gw_glb_item *from, const char *name, const char *list,
                               gw_glb_item *item) {
    return gw_glb_follow(glb, &(gw_json_path){&from->path, name}, json_object_get(from->value, name), list, item);
}

/// Points an accessor at its view, and gives the view's length.
static gw_status read_view(const gw_glb *glb, const gw_glb_item *from, gw_accessor *accessor, uint32_t *length) {
    gw_glb_item view, buffer;
    uint32_t offset = 0;
    GW_TRY(follow_member(glb, from, "bufferView", "bufferViews", &view));
    GW_TRY(follow_member(glb, &view, "buffer", "buffers", &buffer));
    if (buffer.index != 0 || json_object_get(buffer.value, "uri") || !glb->binary)
        return refuse(glb, &buffer, "its data is outside the binary chunk, and is not read; export one whole .glb");
    GW_TRY(gw_glb_number(glb, &view.path, view.value, "byteOffset", UINT32_MAX, &offset));
    GW_TRY(gw_glb_number(glb, &view.path, view.value, "byteLength", UINT32_MAX, length));
    GW_TRY(gw_glb_number(glb, &view.path, view.value, "byteStride", WIDEST_STRIDE + 1, &accessor->stride));
    if ((uint64_t)offset + *length > glb->binary_size)
        return refuse(glb, &view, "it reaches past the end of the binary chunk");
    accessor->data = glb->binary + offset;
    return GW_OK;
}

static gw_status read_type(const gw_glb *glb, const gw_glb_item *item, uint32_t width, gw_accessor *accessor) {
    const char *shape = json_string_value(json_object_get(item->value, "type"));
    uint32_t type = 0;
    GW_TRY(gw_glb_number(glb, &item->path, item->value, "componentType", GL_FLOAT + 1, &type));
    *accessor = (gw_accessor){.size = type >= GL_BYTE ? COMPONENT_SIZES[type - GL_BYTE] : 0,
                              .is_float = type == GL_FLOAT,
                              .is_signed = type == GL_BYTE || type == GL_SHORT,
                              .is_normalized = width > 1 && json_is_true(json_object_get(item->value, "normalized"))};
    if (!shape || strcmp(shape, width == 1 ? "SCALAR" : "VEC3") != 0 || accessor->size == 0 ||
        (width == 1 && (accessor->is_float || accessor->is_signed)))
        return refuse(glb, item,
                      width == 1 ? "indices must be unsigned and SCALAR"
                                 : "positions must be a VEC3 of one of glTF's component types");
    return GW_OK;
}

gw_status gw_glb_accessor(const gw_glb *glb, const gw_json_path *from, const json_t *reference, uint32_t width,
                          gw_accessor *accessor) {
    gw_glb_item item;
    uint32_t offset = 0, length = 0;
    GW_TRY(gw_glb_follow(glb, from, reference, "accessors", &item));
    if (json_object_get(item.value, "sparse"))
        return refuse(glb, &item, "sparse accessors are not read; export without them");
    GW_TRY(read_type(glb, &item, width, accessor));
    GW_TRY(read_view(glb, &item, accessor, &length));
    GW_TRY(gw_glb_number(glb, &item.path, item.value, "byteOffset", UINT32_MAX, &offset));
    GW_TRY(gw_json_index(glb->context, &(gw_json_path){&item.path, "count"}, json_object_get(item.value, "count"),
                         GW_MAX_COUNT, &accessor->count));
    uint32_t packed = width * accessor->size;
    accessor->stride = accessor->stride ? accessor->stride : packed;
    if (accessor->stride < packed)
        return refuse(glb, &item, "its view's byteStride is less than one element");
    if (offset + (uint64_t)accessor->count * accessor->stride >
        (uint64_t)length + (accessor->count ? accessor->stride - packed : 0))
        return refuse(glb, &item, "it reaches past the end of its view");
    accessor->data += offset;
    return GW_OK;
}

double gw_accessor_value(const gw_accessor *accessor, uint32_t index, uint32_t component) {
    uint32_t bits = little_endian(
        accessor->data + (size_t)index * accessor->stride + (size_t)component * accessor->size, accessor->size);
    if (accessor->is_float) {
        float value;
        memcpy(&value, &bits, sizeof value);
        return (double)value;
    }
    double span = (double)((uint64_t)1 << 8 * accessor->size);
    double value = accessor->is_signed && bits >= span / 2 ? bits - span : bits;
    return accessor->is_normalized ? GW_MAX(value / ((accessor->is_signed ? span / 2 : span) - 1), -1) : value;
}
