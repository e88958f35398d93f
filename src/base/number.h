// Numbers to and from text, the same in every locale.
#ifndef GW_NUMBER_H
#define GW_NUMBER_H

#include "base/base.h"

typedef struct gw_number_text {
    char text[32];
} gw_number_text;

/// Text that reads back as exactly `value`, in JSON's syntax if it is finite.
gw_number_text gw_exact_text(double value);

/// `value` rounded to at most `decimals` places (0 to 15), without trailing zeros.
gw_number_text gw_rounded_text(double value, int decimals);

/// Reads a decimal number from the start of [text, end), taking a comma for the point if `comma` is set. Returns where
/// it stopped, or null if there is no number. A number too large for a double becomes infinite.
const char *gw_parse_number(const char *text, const char *end, bool comma, double *value);

#endif
