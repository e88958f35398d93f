// Binary glTF 2.0. Each part is one primitive with views of its own, so that most get 16-bit indices.
#include <inttypes.h>

#include "export/textures.h"
#include "mesh/mesh.h"

enum {
    HEADERS_SIZE = 20, ///< The file's, and that of its JSON chunk.
    CHUNK_HEADER_SIZE = 8,
    ACCESSORS_PER_PART = 4,
    GL_UNSIGNED_SHORT = 5123,
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_LINEAR = 9729,
    GL_LINEAR_MIPMAP_LINEAR = 9987,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963,
};

/// The textures of the materials that are used, in order, as PNG files that each start at a multiple of 4.
typedef struct images {
    gw_bytes *bytes;
    uint32_t count, materials;
    uint32_t starts[GW_MATERIAL_COUNT], sizes[GW_MATERIAL_COUNT];
} images;

/// glTF reserves the index 65535.
static uint32_t index_size(const gw_mesh_part *part) {
    return part->vertex_count <= UINT16_MAX ? 2 : 4;
}

static uint64_t vertex_bytes(const gw_mesh_part *part) {
    return (uint64_t)part->vertex_count * sizeof(gw_vertex);
}

static uint64_t index_bytes(const gw_mesh_part *part) {
    return (uint64_t)part->index_count * index_size(part);
}

static uint64_t part_bytes(const gw_mesh_part *part) {
    return vertex_bytes(part) + (index_bytes(part) + 3) / 4 * 4;
}

/// Parts come a layer at a time.
static bool starts_layer(const gw_mesh *mesh, uint32_t part) {
    return part == 0 || mesh->parts.items[part].layer != mesh->parts.items[part - 1].layer;
}

static uint32_t used_materials(const gw_mesh *mesh) {
    uint32_t used = 0;
    for (uint32_t i = 0; i < mesh->parts.count; i++)
        used |= 1u << mesh->parts.items[i].material;
    return used;
}

static void write_triple(gw_bytes *file, const char *key, double x, double y, double z) {
    gw_print(file, ",\"%s\":[%s,%s,%s]", key, gw_exact_text(x).text, gw_exact_text(y).text, gw_exact_text(z).text);
}

static void write_scene(gw_bytes *file, const gw_mesh *mesh) {
    uint32_t count = 0;
    gw_append_text(file, ",\"nodes\":[");
    for (uint32_t i = 0; i < mesh->parts.count; i++) {
        if (!starts_layer(mesh, i))
            continue;
        int layer = mesh->parts.items[i].layer;
        gw_print(file, "%s{\"name\":\"layer %d\",\"mesh\":%u,\"extras\":{\"layer\":%d}", i ? "," : "", layer, count++,
                 layer);
        write_triple(file, "translation", mesh->origin[0], mesh->origin[2], 0 - mesh->origin[1]);
        gw_append_text(file, "}");
    }
    gw_append_text(file, "],\"scenes\":[{\"nodes\":[");
    for (uint32_t node = 0; node < count; node++)
        gw_print(file, "%s%u", node ? "," : "", node);
    gw_append_text(file, "]}]");
}

static void write_meshes(gw_bytes *file, const gw_mesh *mesh) {
    uint32_t used = used_materials(mesh);
    for (uint32_t i = 0; i < mesh->parts.count; i++) {
        uint32_t first = ACCESSORS_PER_PART * i;
        gw_append_text(file, i == 0                  ? ",\"meshes\":[{\"primitives\":["
                             : starts_layer(mesh, i) ? "]},{\"primitives\":["
                                                     : ",");
        gw_print(
            file, "{\"attributes\":{\"POSITION\":%u,\"NORMAL\":%u,\"TEXCOORD_0\":%u},\"indices\":%u,\"material\":%u",
            first, first + 1, first + 2, first + 3, gw_count_bits(used & ((1u << mesh->parts.items[i].material) - 1)));
        if (mesh->parts.items[i].room || mesh->parts.items[i].wall) // As text, since JSON's numbers are too short.
            gw_print(file, ",\"extras\":{\"room\":\"%" PRIu64 "\",\"wall\":\"%" PRIu64 "\"}", mesh->parts.items[i].room,
                     mesh->parts.items[i].wall);
        gw_append_text(file, "}");
    }
    gw_append_text(file, "]}]");
}

/// A cubic that stays within 0.002 of the sRGB curve, whose power function differs between C libraries.
static gw_number_text linear_text(uint8_t srgb) {
    double value = srgb / 255.0;
    return gw_rounded_text(value * (value * (value * 0.3053 + 0.6822) + 0.0125), 3);
}

static gw_status draw_images(gw_arena *arena, const gw_mesh *mesh, images *images) {
    for (uint32_t used = used_materials(mesh); used; used &= used - 1) {
        if (!gw_has_texture(gw_lowest_bit(used)))
            continue;
        uint32_t start = images->starts[images->count] = (uint32_t)images->bytes->size;
        GW_TRY(gw_append_texture(arena, images->bytes, gw_lowest_bit(used), false));
        images->sizes[images->count++] = (uint32_t)images->bytes->size - start;
        images->materials |= 1u << gw_lowest_bit(used);
        gw_append(images->bytes, "\0\0", -images->bytes->size % 4);
    }
    return images->bytes->has_failed ? GW_OUT_OF_MEMORY : GW_OK;
}

static void write_materials(gw_bytes *file, const gw_mesh *mesh, const images *images) {
    const char *before = ",\"materials\":[";
    for (uint32_t used = used_materials(mesh), texture = 0; used; used &= used - 1, before = ",") {
        uint32_t material = gw_lowest_bit(used);
        const uint8_t *color = gw_material_color(material);
        gw_print(file, "%s{\"name\":\"%s\",\"pbrMetallicRoughness\":{\"baseColorFactor\":[%s,%s,%s,1],", before,
                 gw_material_name(material), linear_text(color[0]).text, linear_text(color[1]).text,
                 linear_text(color[2]).text);
        if (images->materials >> material & 1)
            gw_print(file, "\"baseColorTexture\":{\"index\":%u},", texture++);
        gw_append_text(file, "\"metallicFactor\":0,\"roughnessFactor\":0.9}}");
    }
    gw_append_text(file, "]");
}

/// Their views follow those of the parts.
static void write_textures(gw_bytes *file, const gw_mesh *mesh, const images *images) {
    for (uint32_t i = 0; i < images->count; i++)
        gw_print(file, "%s{\"source\":%u,\"sampler\":0}", i ? "," : ",\"textures\":[", i);
    for (uint32_t i = 0, rest = images->materials; rest; i++, rest &= rest - 1)
        gw_print(file, "%s{\"name\":\"%s\",\"bufferView\":%u,\"mimeType\":\"image/png\"}", i ? "," : "],\"images\":[",
                 gw_material_name(gw_lowest_bit(rest)), 2 * mesh->parts.count + i);
    if (images->count > 0)
        gw_print(file, "],\"samplers\":[{\"magFilter\":%d,\"minFilter\":%d}]", GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR);
}

static void open_accessor(gw_bytes *file, const char *before, uint32_t view, size_t offset, int component,
                          const char *type, uint32_t count) {
    gw_print(file, "%s{\"bufferView\":%u,\"byteOffset\":%u,\"componentType\":%d,\"type\":\"%s\",\"count\":%u", before,
             view, (unsigned)offset, component, type, count);
}

static void write_accessors(gw_bytes *file, const gw_mesh *mesh) {
    for (uint32_t i = 0; i < mesh->parts.count; i++) {
        const gw_mesh_part *part = &mesh->parts.items[i];
        float low[3], high[3];
        gw_vertex_bounds(mesh->vertices.items + part->first_vertex, part->vertex_count, low, high);
        open_accessor(file, i ? "}," : ",\"accessors\":[", 2 * i, 0, GL_FLOAT, "VEC3", part->vertex_count);
        write_triple(file, "min", (double)low[0], (double)low[2], 0 - (double)high[1]);
        write_triple(file, "max", (double)high[0], (double)high[2], 0 - (double)low[1]);
        open_accessor(file, "},", 2 * i, offsetof(gw_vertex, normal), GL_FLOAT, "VEC3", part->vertex_count);
        open_accessor(file, "},", 2 * i, offsetof(gw_vertex, uv), GL_FLOAT, "VEC2", part->vertex_count);
        open_accessor(file, "},", 2 * i + 1, 0, index_size(part) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT, "SCALAR",
                      part->index_count);
    }
    gw_append_text(file, "}]");
}

static void write_views(gw_bytes *file, const gw_mesh *mesh, const images *images) {
    uint32_t offset = 0;
    for (uint32_t i = 0; i < mesh->parts.count; offset += (uint32_t)part_bytes(&mesh->parts.items[i++])) {
        uint32_t size = (uint32_t)vertex_bytes(&mesh->parts.items[i]);
        gw_print(file, "%s{\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%u,\"byteStride\":%u,\"target\":%d}",
                 i ? "," : ",\"bufferViews\":[", offset, size, (unsigned)sizeof(gw_vertex), GL_ARRAY_BUFFER);
        gw_print(file, ",{\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%u,\"target\":%d}", offset + size,
                 (uint32_t)index_bytes(&mesh->parts.items[i]), GL_ELEMENT_ARRAY_BUFFER);
    }
    for (uint32_t i = 0; i < images->count; i++)
        gw_print(file, ",{\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%u}", offset + images->starts[i],
                 images->sizes[i]);
    gw_print(file, "],\"buffers\":[{\"byteLength\":%u}]", offset + (uint32_t)images->bytes->size);
}

static void write_json(gw_bytes *file, const gw_mesh *mesh, const images *images, const gw_export_options *options) {
    gw_append_text(file, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"Groundwork " GW_VERSION "\"");
    if (!isnan(options->longitude))
        gw_print(file, ",\"extras\":{\"origin\":{\"lon\":%s,\"lat\":%s}}", gw_exact_text(options->longitude).text,
                 gw_exact_text(options->latitude).text);
    gw_append_text(file, "},\"scene\":0");
    if (mesh->parts.count == 0) { // glTF allows no empty array.
        gw_append_text(file, ",\"scenes\":[{}]");
    } else {
        write_scene(file, mesh);
        write_meshes(file, mesh);
        write_materials(file, mesh, images);
        write_textures(file, mesh, images);
        write_accessors(file, mesh);
        write_views(file, mesh, images);
    }
    gw_append_text(file, "}");
    gw_append(file, "   ", -file->size % 4);
}

static uint8_t *put_tag(uint8_t *at, const char tag[4]) {
    return (uint8_t *)memcpy(at, tag, 4) + 4;
}

static uint8_t *put_part(uint8_t *at, const gw_mesh *mesh, gw_mesh_part part) {
    const gw_vertex *vertices = mesh->vertices.items + part.first_vertex;
    const uint32_t *indices = mesh->indices.items + part.first_index;
    for (uint32_t i = 0; i < part.vertex_count; i++) {
        gw_vertex vertex = gw_vertex_in_axes(vertices[i], GW_AXES_GLTF);
        at = gw_put_floats(at, &vertex, sizeof vertex / sizeof(float));
    }
    for (uint32_t i = 0; i < part.index_count && index_size(&part) == 2; i++)
        at = gw_put(at, indices[i] - part.first_vertex, 2);
    for (uint32_t i = 0; i < part.index_count && index_size(&part) == 4; i++)
        at = gw_put(at, indices[i] - part.first_vertex, 4);
    return gw_put(at, 0, index_bytes(&part) % 4);
}

static gw_status write_glb(gw_context *context, const gw_mesh *mesh, const gw_export_options *given, gw_bytes *file) {
    gw_export_options options;
    GW_TRY(gw_begin_export(context, file, given, &options));
    GW_NEED(context, mesh);
    images images = {file}; // Drawn in the file's buffer, and then moved out of it.
    GW_TRY(draw_images(&context->work, mesh, &images));
    gw_bytes drawn = {.size = file->size};
    GW_NEW_COPY(&context->work, drawn.data, file->size ? file->data : (const uint8_t *)"", file->size);
    images.bytes = &drawn;
    file->size = 0;
    uint64_t binary_size = drawn.size;
    for (uint32_t i = 0; i < mesh->parts.count; i++)
        binary_size += part_bytes(&mesh->parts.items[i]);
    gw_extend(file, HEADERS_SIZE);
    write_json(file, mesh, &images, &options);
    size_t json_end = file->size;
    if (json_end + CHUNK_HEADER_SIZE + binary_size > UINT32_MAX)
        return GW_FAIL(context, GW_CODE_LIMIT, GW_NOWHERE, "the mesh takes more than the 4 GiB that a .glb can hold");

    uint8_t *at = gw_extend(file, binary_size ? CHUNK_HEADER_SIZE + (size_t)binary_size : 0);
    if (!at)
        return GW_OUT_OF_MEMORY;
    if (binary_size)
        at = put_tag(gw_put(at, (uint32_t)binary_size, 4), "BIN");
    for (uint32_t i = 0; i < mesh->parts.count; i++)
        at = put_part(at, mesh, mesh->parts.items[i]);
    memcpy(at, drawn.data, drawn.size);
    at = gw_put(gw_put(put_tag(file->data, "glTF"), 2, 4), (uint32_t)file->size, 4);
    put_tag(gw_put(at, (uint32_t)(json_end - HEADERS_SIZE), 4), "JSON");
    return GW_OK;
}

gw_status gw_export_glb(gw_context *context, const gw_mesh *mesh, const gw_export_options *options, gw_bytes *file) {
    GW_PUBLIC(context, gw_bytes_end(file, write_glb(context, mesh, options, file)));
}
