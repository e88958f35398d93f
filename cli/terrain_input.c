#include "terrain_input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool refuse_value(job *job, const char *rule, const char *text) {
    complain(job->command->name, "%s, not '%s'", rule, text);
    job->exit_code = EXIT_MISUSED;
    return false;
}

static bool take_cell(job *job, const char *text, double cell[2]) {
    char *end;
    cell[0] = cell[1] = strtod(text, &end);
    if (*end == ',')
        cell[1] = strtod(end + 1, &end);
    return (!*end && cell[0] >= 1e-6 && cell[0] <= 1e6 && cell[1] >= 1e-6 && cell[1] <= 1e6) ||
           refuse_value(job, "--cell takes one number, or X,Z, from 1e-6 to 1e6", text);
}

static bool take_no_data(job *job, const char *text, gw_heightmap_options *file) {
    char *end;
    file->no_data = strtod(text, &end);
    file->void_rule = strcmp(text, "none") == 0 ? GW_VOIDS_NONE : GW_VOIDS_GIVEN;
    return file->void_rule == GW_VOIDS_NONE || (end != text && !*end) ||
           refuse_value(job, "--no-data takes a number or none", text);
}

bool start_terrain_job(job *job, option *options, terrain_input *input) {
    gw_heightmap_options *file = &input->file;
    const char *cell = NULL, *no_data = NULL;
    double size[2] = {0, 0};
    *input = (terrain_input){.height_scale = 1};
    gw_heightmap_defaults(file, sizeof *file);
    option own[] = {
        {"--encoding", "gray|terrain-rgb|terrarium", "how the pixels hold heights (default gray)",
         .choice = &file->encoding},
        {"--cell", "M|X,Z", "meters from one sample to the next (default: the file's, or 1)", .text = &cell},
        {"--height-scale", "FACTOR", "multiplies the heights (default 1)", &input->height_scale, .low = -1e6,
         .high = 1e6},
        {"--no-data", "VALUE|none", "the stored value that marks a void (default: found)", .text = &no_data},
        {"--size", "W,H", "the columns and rows of a raw file (default: a square)", size, .low = 2,
         .high = GW_MOST_SAMPLES_ACROSS, .is_whole = true},
        {"--byte-order", "auto|little|big", "of a raw file; Unity says Windows and Mac (default auto)",
         .choice = &file->byte_order},
        {"--sample-type", "auto|uint8|uint16|int16|float32", "of a raw file (default auto)",
         .choice = &file->sample_type},
        {0},
    };
    if (!start_job(job, own, options))
        return false;
    file->columns = (uint32_t)size[0];
    file->rows = (uint32_t)size[1];
    file->name = strcmp(job->input, "-") == 0 ? NULL : job->input;
    if (input->height_scale == 0)
        return misuse(job, "--height-scale must not be 0");
    return (!cell || take_cell(job, cell, input->cell)) && (!no_data || take_no_data(job, no_data, file));
}

static json_t *describe_place(const gw_heightmap_info *info) {
    if (info->georeference == GW_GEOREFERENCE_NONE)
        return json_null();
    return json_pack("{ss so s[ff] s[ff] s[ff] sf}", "kind",
                     info->georeference == GW_GEOREFERENCE_GEOGRAPHIC ? "geographic" : "projected", "epsg",
                     info->epsg ? json_integer(info->epsg) : json_null(), "origin", info->origin.x, info->origin.y,
                     "column_step", info->column_step.x, info->column_step.y, "row_step", info->row_step.x,
                     info->row_step.y, "unit", info->unit);
}

static bool report_input(job *job, const gw_heightmap_info *info, const gw_heightmap *heightmap) {
    static const char *const formats[] = {[GW_HEIGHTMAP_PNG] = "png",
                                          [GW_HEIGHTMAP_RAW] = "raw",
                                          [GW_HEIGHTMAP_HGT] = "hgt",
                                          [GW_HEIGHTMAP_TIFF] = "tiff",
                                          [GW_HEIGHTMAP_ASC] = "asc"};
    static const char *const sources[] = {
        [GW_LAYOUT_STATED] = "file", [GW_LAYOUT_GIVEN] = "option", [GW_LAYOUT_FOUND] = "found"};
    static const char *const types[] = {[GW_SAMPLES_UINT8] = "uint8",
                                        [GW_SAMPLES_UINT16] = "uint16",
                                        [GW_SAMPLES_INT16] = "int16",
                                        [GW_SAMPLES_FLOAT32] = "float32"};
    static const char *const orders[] = {[GW_BYTES_LITTLE_ENDIAN] = "little", [GW_BYTES_BIG_ENDIAN] = "big"};
    const char *order = orders[info->byte_order];
    return report(job, "input",
                  json_pack("{ss ss ss* ss* ss* s[ff] sf sI so}", "format", formats[info->format], "size_source",
                            sources[info->size_source], "sample_type", types[info->sample_type], "byte_order", order,
                            "byte_order_source", order ? sources[info->byte_order_source] : NULL, "cell",
                            heightmap->cell_x, heightmap->cell_z, "height_unit", info->height_unit, "voids",
                            (json_int_t)info->void_count, "georeference", describe_place(info)));
}

/// The text of the .prj file beside `path`, from malloc; null if there is none to be read.
static char *read_prj(const char *path) {
    const char *dot = strrchr(path, '.');
    size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    char *name = malloc(stem + sizeof ".prj"), *text = NULL;
    file_content file = {0};
    for (int is_upper = 0; is_upper < 2 && name && !text; is_upper++) {
        snprintf(name, stem + sizeof ".prj", "%.*s%s", (int)stem, path, is_upper ? ".PRJ" : ".prj");
        text = read_file(name, &file) ? strndup(file.data, file.size) : NULL;
    }
    free(file.data);
    free(name);
    return text;
}

bool read_heightmap(job *job, terrain_input *input, gw_heightmap *heightmap) {
    if (!load(job, job->input))
        return false;
    const gw_heightmap *view;
    gw_heightmap_options options = input->file;
    char *prj = options.name ? read_prj(options.name) : NULL;
    options.prj = prj;
    gw_status status = gw_import_heightmap(job->context, job->imports[0], job->file.data, job->file.size, &options,
                                           &view, &input->info, sizeof input->info);
    free(prj);
    free(job->file.data);
    job->file = (file_content){0};
    if (!step(job, status))
        return false;
    *heightmap = *view;
    heightmap->scale *= input->height_scale;
    heightmap->offset *= input->height_scale;
    if (input->cell[0] > 0) {
        heightmap->cell_x = input->cell[0];
        heightmap->cell_z = input->cell[1];
    }
    return report_input(job, &input->info, heightmap);
}
