// Plain doubles answer when their error bound allows. Otherwise the determinant is summed without rounding, as doubles
// that do not overlap (Shewchuk, "Adaptive precision floating-point arithmetic"). Exact unless a product underflows,
// which takes coordinates that differ by less than 1e-80.
#include "base/exact.h"

/// Bounds the rounding error of either determinant, as a share of the sum of its terms' magnitudes.
static const double DOUBT = 0x1p-49;

/// A number as an unevaluated sum.
typedef struct pair {
    double parts[2];
} pair;

typedef struct expansion {
    double parts[6 * 32]; ///< Smallest first. Each of six triple products brings at most 32.
    int count;
} expansion;

static pair exact_sum(double a, double b) {
    double sum = a + b, b_seen = sum - a;
    return (pair){{sum, (a - (sum - b_seen)) + (b - b_seen)}};
}

static pair halves(double a) {
    double spread = a * (0x1p27 + 1), high = spread - (spread - a);
    return (pair){{high, a - high}};
}

static pair exact_product(double a, double b) {
    const pair x = halves(a), y = halves(b);
    double product = a * b, rest = product - x.parts[0] * y.parts[0];
    rest = (rest - x.parts[1] * y.parts[0]) - x.parts[0] * y.parts[1];
    return (pair){{product, x.parts[1] * y.parts[1] - rest}};
}

static void add(expansion *sum, double value) {
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        pair step = exact_sum(value, sum->parts[i]);
        value = step.parts[0];
        if (step.parts[1] != 0)
            sum->parts[kept++] = step.parts[1];
    }
    if (value != 0)
        sum->parts[kept++] = value;
    sum->count = kept;
}

/// Adds `value` times all `factors`.
static void add_product(expansion *sum, double value, const pair *factors, int count) {
    if (value == 0)
        return;
    if (count == 0) {
        add(sum, value);
        return;
    }
    for (int i = 0; i < 2; i++) {
        pair product = exact_product(value, factors->parts[i]);
        add_product(sum, product.parts[0], factors + 1, count - 1);
        add_product(sum, product.parts[1], factors + 1, count - 1);
    }
}

static int sign_of(double value) {
    return (value > 0) - (value < 0);
}

static int expansion_sign(const expansion *sum) {
    return sum->count ? sign_of(sum->parts[sum->count - 1]) : 0;
}

int gw_exact_side(gw_point a, gw_point b, gw_point c) {
    double left = (b.x - a.x) * (c.y - a.y), right = (b.y - a.y) * (c.x - a.x);
    if (fabs(left - right) >= DOUBT * (fabs(left) + fabs(right)))
        return sign_of(left - right);
    expansion sum;
    sum.count = 0;
    add_product(&sum, 1, (pair[]){exact_sum(b.x, -a.x), exact_sum(c.y, -a.y)}, 2);
    add_product(&sum, -1, (pair[]){exact_sum(b.y, -a.y), exact_sum(c.x, -a.x)}, 2);
    return expansion_sign(&sum);
}

int gw_exact_side3(gw_vector a, gw_vector b, gw_vector c, gw_vector d) {
    gw_vector u = gw_sub3(b, a), v = gw_sub3(c, a), w = gw_sub3(d, a);
    double rounded = gw_dot3(gw_cross3(u, v), w);
    double magnitude = (fabs(u.y * v.z) + fabs(u.z * v.y)) * fabs(w.x) +
                       (fabs(u.z * v.x) + fabs(u.x * v.z)) * fabs(w.y) +
                       (fabs(u.x * v.y) + fabs(u.y * v.x)) * fabs(w.z);
    if (fabs(rounded) >= DOUBT * magnitude)
        return sign_of(rounded);

    const gw_vector ends[3] = {b, c, d};
    pair rows[3][3];
    for (int i = 0; i < 3; i++) {
        rows[i][0] = exact_sum(ends[i].x, -a.x);
        rows[i][1] = exact_sum(ends[i].y, -a.y);
        rows[i][2] = exact_sum(ends[i].z, -a.z);
    }
    expansion sum;
    sum.count = 0;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        add_product(&sum, 1, (pair[]){rows[0][i], rows[1][j], rows[2][k]}, 3);
        add_product(&sum, -1, (pair[]){rows[0][i], rows[1][k], rows[2][j]}, 3);
    }
    return expansion_sign(&sum);
}
