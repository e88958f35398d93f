// A job's outputs. All are written beside their targets before any is renamed, so a failure changes none of them.
#include "job.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *extension;
    gw_status (*write)(gw_context *, const gw_mesh *, const gw_export_options *, gw_bytes *);
} MESH_WRITERS[] = {{".glb", gw_export_glb},
                    {".obj", gw_export_obj},
                    {".stl", gw_export_stl},
                    {".svg", gw_export_svg},
                    {".png", gw_export_png}};

static const struct {
    const char *extension;
    gw_status (*write)(gw_context *, const gw_grid *, const gw_grid_export_options *, gw_bytes *);
} GRID_WRITERS[] = {{".xml", gw_export_map_mask},
                    {".map", gw_export_moving_ai_map},
                    {".png", gw_export_grid_png},
                    {".svg", gw_export_grid_svg}};

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? dot : "";
}

static bool has_format(const char *formats, const char *path) {
    const char *extension = extension_of(path);
    for (const char *format = formats; format; format = strchr(format + 1, '.')) {
        size_t length = strcspn(format, " ");
        if (strlen(extension) == length && strncasecmp(extension, format, length) == 0)
            return true;
    }
    return false;
}

static bool is_an_input(const job *job, option *const *tables, const char *path) {
    if (strcmp(path, "-") == 0)
        return false;
    for (; *tables; tables++) {
        for (const option *option = *tables; option->name; option++) {
            if (option->path && option->path != &job->report_path && *option->path && is_same_file(*option->path, path))
                return true;
        }
    }
    return is_same_file(job->input, path);
}

static bool refuse_output(job *job, const char *path, const char *cause, const char *detail) {
    complain(job->command->name, "'%s' %s%s", path, cause, detail);
    job->exit_code = EXIT_MISUSED;
    return false;
}

bool check_formats(job *job, const char *formats) {
    for (int i = 0; i < job->outputs.count; i++) {
        if (!has_format(formats, job->outputs.items[i]))
            return refuse_output(job, job->outputs.items[i], "must end in one of: ", formats);
    }
    return true;
}

bool check_outputs(job *job, option *const *tables) {
    static const char destroys[] = "is an input, which writing would destroy";
    for (int i = 0; i < job->outputs.count; i++) {
        const char *path = job->outputs.items[i];
        if (is_an_input(job, tables, path))
            return refuse_output(job, path, destroys, "");
        if (job->report_path && is_same_file(path, job->report_path))
            return refuse_output(job, path, "cannot be both the result and the report", "");
    }
    if (job->report_path && is_an_input(job, tables, job->report_path))
        return refuse_output(job, job->report_path, destroys, "");
    return check_formats(job, job->command->formats);
}

static gw_status encode_lanes(const job *job) {
    gw_lanes *lanes = NULL;
    gw_status status = gw_lanes_create(job->context, &lanes);
    status = status == GW_OK ? gw_roads_lanes(job->context, job->roads, lanes) : status;
    status = status == GW_OK ? gw_export_lanes_geojson(job->context, lanes, &job->export, job->bytes) : status;
    gw_lanes_destroy(lanes);
    return status;
}

static gw_status encode_grid(const job *job, const char *extension) {
    gw_grid_export_options options = job->grid_export;
    options.picture_size = job->export.picture_size;
    options.wire = job->export.wire;
    for (size_t i = 0; i < sizeof GRID_WRITERS / sizeof *GRID_WRITERS; i++) {
        if (strcasecmp(extension, GRID_WRITERS[i].extension) == 0)
            return GRID_WRITERS[i].write(job->context, job->grid, &options, job->bytes);
    }
    if (strcasecmp(extension, ".gwgrid") == 0)
        return gw_grid_save(job->context, job->grid, job->bytes);
    gw_status status = gw_grid_mesh(job->context, job->grid, options.agent, job->has_cubes, job->mesh);
    return status != GW_OK ? status
                           : (strcasecmp(extension, ".glb") == 0 ? gw_export_glb : gw_export_obj)(
                                 job->context, job->mesh, &job->export, job->bytes);
}

static gw_status encode(const job *job, const char *extension) {
    if (job->grid)
        return encode_grid(job, extension);
    if (job->writes_texels)
        return gw_export_texels_png(job->context, job->look.texels, job->look.width, job->look.height, job->bytes);
    if (job->paths)
        return gw_export_lines_geojson(job->context, gw_paths_lines(job->paths), &job->export, job->bytes);
    if (job->roads && strcasecmp(extension, ".svg") == 0)
        return gw_export_roads_svg(job->context, job->roads, &job->export, job->bytes);
    if (job->plan && strcasecmp(extension, ".svg") == 0 && !job->shape && !job->export.wire)
        return gw_export_plan_svg(job->context, job->plan, &job->export, job->bytes);
    for (size_t i = 0; i < sizeof MESH_WRITERS / sizeof *MESH_WRITERS; i++) {
        if (strcasecmp(extension, MESH_WRITERS[i].extension) == 0)
            return MESH_WRITERS[i].write(job->context, job->mesh, &job->export, job->bytes);
    }
    if (job->shape)
        return gw_export_shape_geojson(job->context, job->shape, &job->export, job->bytes);
    return job->plan ? gw_export_rooms_geojson(job->context, job->plan, &job->export, job->bytes) : encode_lanes(job);
}

static bool stage_output(job *job, int index) {
    const char *path = job->subject = job->outputs.items[index];
    return step(job, encode(job, extension_of(path))) &&
           (stage_file(path, gw_bytes_data(job->bytes), gw_bytes_size(job->bytes), &job->staged[index]) ||
            refuse_file(job, "write", path));
}

static bool stage_report(job *job) {
    char *text = json_dumps(job->report, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    size_t length = text ? strlen(text) : 0;
    if (text)
        text[length++] = '\n';
    bool is_staged = text && stage_file(job->report_path, text, length, &job->staged[job->outputs.count]);
    if (!is_staged)
        refuse_file(job, "write", job->report_path);
    free(text);
    return is_staged;
}

static bool write_all(job *job) {
    for (int i = 0; i < job->outputs.count; i++) {
        if (!stage_output(job, i))
            return false;
    }
    if (job->report_path && !stage_report(job))
        return false;
    for (int i = 0; i <= job->outputs.count; i++) {
        if (!commit_file(&job->staged[i]))
            return refuse_file(job, "write", job->staged[i].target);
    }
    return true;
}

static bool describe_mesh(job *job, const gw_mesh_info *info) {
    return report(job, "triangles", json_integer(info->index_count / 3)) &&
           report(job, "vertices", json_integer(info->vertex_count)) &&
           (info->index_count > 0 || warn_of_emptiness(job, "the result is empty"));
}

bool deliver(job *job, const char *summary, ...) {
    gw_mesh_info info;
    gw_mesh_get_info(job->mesh, &info, sizeof info);
    job->subject = job->input;
    bool has_mesh = !job->grid && !job->paths && !job->writes_texels;
    if ((has_mesh && !describe_mesh(job, &info)) || !write_all(job))
        return false;
    if (job->report_path && (strcmp(job->report_path, "-") == 0 || strcmp(job->report_path, "/dev/stdout") == 0))
        return true;
    va_list values;
    va_start(values, summary);
    printf("%s: ", job->command->name);
    vprintf(summary, values);
    va_end(values);
    if (has_mesh)
        printf(", triangles %u", info.index_count / 3);
    printf("\n");
    return true;
}
