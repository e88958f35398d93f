// How `groundwork terrain` reads its file.
#ifndef CLI_TERRAIN_INPUT_H
#define CLI_TERRAIN_INPUT_H

#include "job.h"

typedef struct terrain_input {
    gw_heightmap_options file;
    double cell[2]; ///< X and Z; 0 for the file's own.
    double height_scale;
    gw_heightmap_info info; ///< Once the file is read.
} terrain_input;

/// Sets the defaults, and parses the command line with the command's own options and those of the input.
bool start_terrain_job(job *job, option *options, terrain_input *input);

/// Reads the file, and reports how. The samples belong to `job->imports[0]`, and `job->file` is left empty.
bool read_heightmap(job *job, terrain_input *input, gw_heightmap *heightmap);

#endif
