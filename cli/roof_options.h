// The options of every command that can put a roof on its result.
#ifndef CLI_ROOF_OPTIONS_H
#define CLI_ROOF_OPTIONS_H

#include <groundwork/roof.h>

#include "options.h"

typedef struct roof_settings {
    uint32_t choice; ///< 0 for no roof, or one more than a gw_roof_kind.
    gw_roof_options options;
} roof_settings;

/// Rows for a table of options, which fill `settings`.
// clang-format off
#define ROOF_OPTIONS(settings)                                                                                         \
    {"--roof", "none|flat|hipped|gabled", "put a roof on top (default none)", .choice = &(settings).choice},           \
    {"--pitch", "DEGREES", "of its slopes (default 35)", &(settings).options.pitch, .low = 1, .high = 80},             \
    {"--overhang", "M", "of the roof, beyond the walls (default 0.4)", &(settings).options.overhang, .high = 100},     \
    {"--roof-thickness", "M", "measured straight up (default 0.15)", &(settings).options.thickness, .low = 0.001,      \
     .high = 100}
// clang-format on

roof_settings default_roof_settings(void);

/// Once the options are parsed: the roof that they ask for, or null.
const gw_roof_options *chosen_roof(roof_settings *settings);

#endif
