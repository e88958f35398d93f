#include "export/glb_materials.h"

#include "export/png.h"
#include "export/textures.h"

enum {
    GL_LINEAR = 9729,
    GL_LINEAR_MIPMAP_LINEAR = 9987,
    GL_CLAMP_TO_EDGE = 33071,
};

static void close_image(gw_glb_looks *looks, gw_bytes *buffer, const char *name, bool is_clamped) {
    uint32_t start = (uint32_t)looks->size, size = (uint32_t)buffer->size - start;
    const char *type = buffer->has_failed ? NULL : gw_image_type(buffer->data + start, size);
    looks->images[looks->image_count++] = (gw_glb_image){name, type, start, size, is_clamped};
    gw_append(buffer, "\0\0", -buffer->size % 4);
    looks->size = buffer->size;
}

gw_status gw_gather_glb_looks(gw_arena *arena, const gw_mesh *mesh, const gw_terrain_textures *terrain,
                              gw_bytes *buffer, gw_glb_looks *looks) {
    *looks = (gw_glb_looks){0};
    for (uint32_t i = 0; i < mesh->parts.count; i++)
        looks->materials |= 1u << mesh->parts.items[i].material;
    looks->terrain = looks->materials >> GW_MATERIAL_TERRAIN & 1 ? terrain : NULL;
    for (uint32_t rest = looks->materials; rest; rest &= rest - 1) {
        uint32_t material = gw_lowest_bit(rest);
        bool is_terrain = material == GW_MATERIAL_TERRAIN && terrain;
        if (is_terrain && terrain->base)
            gw_append(buffer, terrain->base, terrain->base_size);
        else if (is_terrain && terrain->texels)
            GW_TRY(gw_append_texels(arena, buffer, terrain->texels, terrain->width, terrain->height,
                                    mesh->axes == GW_AXES_UNITY));
        else if (gw_has_texture(material))
            GW_TRY(gw_append_texture(arena, buffer, material, false));
        else
            continue;
        looks->textured |= 1u << material;
        close_image(looks, buffer, gw_material_name(material), is_terrain && terrain->tiling == 1);
    }
    if (looks->terrain && looks->terrain->detail) {
        gw_append(buffer, looks->terrain->detail, looks->terrain->detail_size);
        close_image(looks, buffer, "detail", false);
    }
    if (buffer->has_failed)
        return GW_OUT_OF_MEMORY;
    GW_NEW_COPY(arena, looks->bytes, looks->size ? buffer->data : (const uint8_t *)"", looks->size);
    buffer->size = 0;
    return GW_OK;
}

/// A cubic that stays within 0.002 of the sRGB curve, whose power function differs between C libraries.
static gw_number_text linear_text(double srgb) {
    return gw_rounded_text(srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125), 3);
}

static bool is_tiled(const gw_glb_looks *looks) {
    return looks->terrain && looks->terrain->tiling != 1 && looks->textured >> GW_MATERIAL_TERRAIN & 1;
}

static void write_material(gw_bytes *file, const gw_glb_looks *looks, uint32_t material) {
    const gw_terrain_textures *terrain = material == GW_MATERIAL_TERRAIN ? looks->terrain : NULL;
    bool is_textured = looks->textured >> material & 1;
    gw_print(file, "{\"name\":\"%s\",\"pbrMetallicRoughness\":{\"baseColorFactor\":", gw_material_name(material));
    for (int i = 0; i < 3; i++) {
        double color = terrain && is_textured ? 1 : gw_material_color(material)[i] / 255.0;
        gw_append_number(file, i ? "," : "[", linear_text(terrain ? color * terrain->tint[i] : color));
    }
    gw_append_text(file, ",1],");
    if (is_textured) {
        gw_print(file, "\"baseColorTexture\":{\"index\":%u", gw_count_bits(looks->textured & ((1u << material) - 1)));
        if (terrain && is_tiled(looks))
            gw_print(file, ",\"extensions\":{\"KHR_texture_transform\":{\"scale\":[%s,%s]}}",
                     gw_exact_text(terrain->tiling).text, gw_exact_text(terrain->tiling).text);
        gw_append_text(file, "},");
    }
    gw_append_text(file, "\"metallicFactor\":0,\"roughnessFactor\":0.9}");
    if (terrain && terrain->detail)
        gw_print(file, ",\"extras\":{\"detailTexture\":{\"index\":%u,\"texCoord\":1}}", looks->image_count - 1);
    gw_append_text(file, "}");
}

void gw_write_glb_looks(gw_bytes *file, const gw_glb_looks *looks, uint32_t first_view) {
    bool has_clamped = false;
    for (uint32_t rest = looks->materials; rest; rest &= rest - 1) {
        gw_append_text(file, rest == looks->materials ? ",\"materials\":[" : ",");
        write_material(file, looks, gw_lowest_bit(rest));
    }
    for (uint32_t i = 0; i < looks->image_count; i++) {
        gw_print(file, "%s{\"source\":%u,\"sampler\":%d}", i ? "," : "],\"textures\":[", i,
                 looks->images[i].is_clamped);
        has_clamped |= looks->images[i].is_clamped;
    }
    for (uint32_t i = 0; i < looks->image_count; i++)
        gw_print(file, "%s{\"name\":\"%s\",\"bufferView\":%u,\"mimeType\":\"%s\"}", i ? "," : "],\"images\":[",
                 looks->images[i].name, first_view + i, looks->images[i].type);
    if (looks->image_count > 0)
        gw_print(file, "],\"samplers\":[{\"magFilter\":%d,\"minFilter\":%d}", GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR);
    if (has_clamped)
        gw_print(file, ",{\"magFilter\":%d,\"minFilter\":%d,\"wrapS\":%d,\"wrapT\":%d}", GL_LINEAR,
                 GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
    gw_append_text(file, is_tiled(looks) ? "],\"extensionsUsed\":[\"KHR_texture_transform\"]" : "]");
}
