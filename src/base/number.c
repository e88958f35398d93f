// Short numbers take one exact multiplication or division (Clinger, "How to read floating point numbers accurately").
// The rest go through the C library as digits and an exponent, a form with no decimal point for a locale to change.
#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    KEPT_DIGITS = 40, ///< Far more than a double tells apart.
    EXACT_DIGITS = 15,
    EXACT_POWER = 22,
    HUGE_EXPONENT = 100000,
};

static const double POWERS_OF_TEN[EXACT_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                      1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                      1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// The text of `digits` / 10^decimals.
static gw_number_text fixed_text(bool negative, uint64_t digits, int decimals) {
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    gw_number_text number;
    char reversed[sizeof number.text], *at = number.text;
    int count = 0;
    if (negative && digits)
        *at++ = '-';
    for (; digits || count <= decimals; digits /= 10)
        reversed[count++] = (char)('0' + digits % 10);
    while (count-- > 0) {
        *at++ = reversed[count];
        if (count == decimals && count > 0)
            *at++ = '.';
    }
    *at = '\0';
    return number;
}

static gw_number_text full_text(double value) {
    char local[48];
    (void)snprintf(local, sizeof local, "%.17g", value);
    gw_number_text number;
    char *at = number.text;
    for (const char *c = local; *c; c++) {
        if (is_digit(*c) || *c == '-' || *c == '+' || *c == 'e')
            *at++ = *c;
        else if (at > number.text && at[-1] != '.')
            *at++ = '.';
    }
    *at = '\0';
    return number;
}

gw_number_text gw_exact_text(double value) {
    if (!isfinite(value))
        return isnan(value) ? (gw_number_text){"NaN"} : value > 0 ? (gw_number_text){"inf"} : (gw_number_text){"-inf"};
    double magnitude = fabs(value);
    int decimals = EXACT_DIGITS;
    while (decimals > 0 && magnitude * POWERS_OF_TEN[decimals] >= POWERS_OF_TEN[EXACT_DIGITS])
        decimals--;
    double digits = floor(magnitude * POWERS_OF_TEN[decimals] + 0.5);
    if (digits <= POWERS_OF_TEN[EXACT_DIGITS] && digits / POWERS_OF_TEN[decimals] == magnitude)
        return fixed_text(value < 0, (uint64_t)digits, decimals);
    return full_text(value);
}

gw_number_text gw_rounded_text(double value, int decimals) {
    double digits = floor(fabs(value) * POWERS_OF_TEN[decimals] + 0.5);
    return digits < 0x1p63 ? fixed_text(value < 0, (uint64_t)digits, decimals) : gw_exact_text(value);
}

static const char *parse_exponent(const char *text, const char *end, int64_t *exponent) {
    if (text == end || (*text != 'e' && *text != 'E'))
        return text;
    const char *at = text + 1;
    bool negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    if (at == end || !is_digit(*at))
        return text;
    int64_t written = 0;
    for (; at < end && is_digit(*at); at++)
        written = GW_MIN(10 * written + (*at - '0'), (int64_t)INT32_MAX);
    *exponent += negative ? -written : written;
    return at;
}

static double scale_digits(char *digits, int count, int64_t exponent) {
    if (count <= EXACT_DIGITS && exponent >= -EXACT_POWER && exponent <= EXACT_POWER) {
        int64_t whole = 0;
        for (int i = 0; i < count; i++)
            whole = 10 * whole + (digits[i] - '0');
        return exponent < 0 ? (double)whole / POWERS_OF_TEN[-exponent] : (double)whole * POWERS_OF_TEN[exponent];
    }
    (void)snprintf(digits + count, 16, "e%d", (int)GW_CLAMP(exponent, -HUGE_EXPONENT, HUGE_EXPONENT));
    return strtod(digits, NULL);
}

const char *gw_parse_number(const char *text, const char *end, bool comma, double *value) {
    bool negative = text < end && *text == '-', any = false, in_fraction = false;
    const char *at = text + (text < end && (*text == '-' || *text == '+'));
    char digits[KEPT_DIGITS + 16];
    int count = 0;
    int64_t exponent = 0;
    for (; at < end; at++) {
        if (!in_fraction && (*at == '.' || (comma && *at == ','))) {
            in_fraction = true;
            continue;
        }
        if (!is_digit(*at))
            break;
        any = true;
        exponent -= in_fraction;
        if (count == KEPT_DIGITS)
            exponent++;
        else if (count > 0 || *at != '0')
            digits[count++] = *at;
    }
    if (!any)
        return NULL;
    at = parse_exponent(at, end, &exponent);
    double magnitude = scale_digits(digits, count, exponent);
    *value = negative ? -magnitude : magnitude;
    return at;
}
