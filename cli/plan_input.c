#include "plan_input.h"

bool start_plan_job(job *job, option *options, plan_input *input) {
    gw_wall_style_defaults(&input->style, sizeof input->style);
    option own[] = {
        {"--thickness", "M", "of walls that state none; 0 gives floors alone (default 0.15)", &input->style.thickness,
         .high = 100},
        {0},
    };
    return start_job(job, own, options);
}

bool read_plan(job *job, plan_input *input) {
    return load(job, job->input) &&
           step(job, gw_import_plan(job->context, job->plan, job->file.data, job->file.size, &input->style));
}
