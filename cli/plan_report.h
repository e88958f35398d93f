// What `groundwork plan` reports.
#ifndef CLI_PLAN_REPORT_H
#define CLI_PLAN_REPORT_H

#include "job.h"

/// Warns of each gap in `job->plan`. If a report is asked for, adds the gaps, rooms, openings and storeys to it.
bool report_plan(job *job);

#endif
