// What the commands `grid` and `path` share: a grid's file and its agent.
#ifndef CLI_GRID_INPUT_H
#define CLI_GRID_INPUT_H

#include "job.h"

typedef struct grid_input {
    double cell, origin[2]; ///< NaN unless they are given.
    double radius;
} grid_input;

/// Sets the defaults, before the options are parsed.
void prepare_grid_job(job *job, grid_input *input);

/// Makes `job->grid` of the loaded file, which is a grid's.
bool read_grid(job *job, const grid_input *input);

/// Adds an agent for the radius, if there is one, and makes it that of the outputs.
bool choose_agent(job *job, const grid_input *input);

#endif
