#include "terrain_look.h"

enum {
    USUAL_TEXTURE_SIZE = 1024
};

static bool read_texture(job *job, const char *path, file_content *content, const void **data, uint32_t *size) {
    if (!path)
        return true;
    if (!read_file(path, content))
        return refuse_file(job, "read", path);
    *data = content->data ? (const void *)content->data : "";
    *size = content->size > UINT32_MAX ? 0 : (uint32_t)content->size;
    return true;
}

static bool bake(job *job, const terrain_look *settings) {
    gw_terrain_info info;
    gw_bake_options options;
    gw_terrain_get_info(job->terrain, &info, sizeof info);
    gw_bake_defaults(job->terrain, &options, sizeof options);
    options.map = settings->map ? settings->map - 1 : GW_MAP_COLOR;
    options.level = settings->level < 0 ? 0 : (uint32_t)settings->level;
    uint32_t cells = (info.columns > info.rows ? info.columns : info.rows) - 1;
    while (settings->level < 0 && !settings->map && (cells - 1) >> options.level >= USUAL_TEXTURE_SIZE)
        options.level++;
    if (!step(job, gw_bytes_create(job->context, &job->texels)) ||
        !step(job,
              gw_terrain_bake(job->context, job->terrain, &options, job->texels, &job->look.width, &job->look.height)))
        return false;
    job->look.texels = gw_bytes_data(job->texels);
    return true;
}

bool dress_terrain(job *job, const terrain_look *settings) {
    gw_terrain_textures *look = &job->look;
    job->export.terrain = look;
    job->writes_texels = settings->map;
    return read_texture(job, settings->base_path, &job->textures[0], &look->base, &look->base_size) &&
           read_texture(job, settings->detail_path, &job->textures[1], &look->detail, &look->detail_size) &&
           (job->outputs.count == 0 || (look->base && !settings->map) || bake(job, settings));
}
