// How `groundwork plan` reads its file.
#ifndef CLI_PLAN_INPUT_H
#define CLI_PLAN_INPUT_H

#include "job.h"

typedef struct plan_input {
    gw_wall_style style;
    gw_plan_file_options file;
} plan_input;

/// Sets the defaults, and parses the command line with the command's own options and those of the input.
bool start_plan_job(job *job, option *options, plan_input *input);

/// Adds the file's lines to `job->plan`, and reports how they were read.
bool read_plan(job *job, plan_input *input);

#endif
