/* Taylor series in double-double arithmetic (Dekker, 1971), where a number is the unevaluated sum of two doubles. It
 * relies on each operation being rounded once, which is why the Makefile forbids fused multiplication. */
#include "support/portable_math.h"

#include <math.h>

typedef struct Wide {
    double high, low;
} Wide;

static const Wide ONE = {1, 0};
static const Wide HALF_PI = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
static const Wide LN_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/* Enough terms for 100 bits, over the range to which each argument is reduced. */
enum { SINE_TERMS = 13, EXP_TERMS = 22, LOG_TERMS = 20 };

/* Beyond this, e to that power is near the end of the doubles. */
enum { LARGEST_LOGARITHM = 700 };

static Wide wide(double value) {
    return (Wide){value, 0};
}

/* Knuth's two-sum: the rounded sum, and exactly what the rounding lost. */
static Wide exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

/* Veltkamp's split into halves of 26 bits, whose products are exact. */
static Wide halves(double value) {
    double scaled = value * (0x1p27 + 1), high = scaled - (scaled - value);
    return (Wide){high, value - high};
}

static Wide add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static Wide multiply(Wide a, Wide b) {
    Wide x = halves(a.high), y = halves(b.high);
    double product = a.high * b.high;
    double lost = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return exact_sum(product, lost + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b) {
    double quotient = a.high / b.high;
    return exact_sum(quotient, add(a, multiply(b, wide(-quotient))).high / b.high);
}

/* The sine of `angle` plus some quarter turns. Each whole quarter turn swaps sine and cosine, which leaves an angle of
 * at most an eighth of a turn. Both series are 1 - r²/(n(n+1)) * (...), and the sine's is then multiplied by r. */
static double sine_after(double angle, int quarters) {
    double taken = round(angle / HALF_PI.high);
    Wide rest = add(wide(angle), multiply(HALF_PI, wide(-taken))), square = multiply(rest, rest), sum = ONE;
    unsigned quadrant = (unsigned)((int)taken + quarters) % 4, is_cosine = quadrant % 2;
    for (int n = 2 * SINE_TERMS - (int)is_cosine; n > 0; n -= 2)
        sum = add(ONE, divide(multiply(sum, square), wide(-n * (n + 1))));
    double value = (is_cosine ? sum : multiply(sum, rest)).high;
    return quadrant < 2 ? value : -value;
}

double portable_sin(double angle) {
    return sine_after(angle, 0);
}

double portable_cos(double angle) {
    return sine_after(angle, 1);
}

/* With value = m * 2^e and m near 1, log m = 2 (s + s³/3 + s⁵/5 + ...) for s = (m - 1) / (m + 1). */
static Wide logarithm(double value) {
    int exponent;
    double m = frexp(value, &exponent);
    if (m < M_SQRT1_2) {
        m *= 2;
        exponent--;
    }
    Wide s = divide(wide(m - 1), exact_sum(m, 1)), square = multiply(s, s), sum = wide(0);
    for (int n = 2 * LOG_TERMS - 1; n > 0; n -= 2)
        sum = add(multiply(sum, square), divide(wide(2), wide(n)));
    return add(multiply(sum, s), multiply(LN_2, wide(exponent)));
}

/* exp x = 2^k exp r, where r = x - k log 2 is small. */
static double exponential(Wide x) {
    double k = round(x.high / LN_2.high);
    Wide rest = add(x, multiply(LN_2, wide(-k))), sum = ONE;
    for (int n = EXP_TERMS; n > 0; n--)
        sum = add(ONE, divide(multiply(sum, rest), wide(n)));
    return ldexp(sum.high, (int)k);
}

/* The C library is left the special cases, whose results the standard gives, and those at the ends of the range. */
double portable_pow(double base, double exponent) {
    Wide power = base > 0 && isfinite(base) ? multiply(logarithm(base), wide(exponent)) : wide(NAN);
    return fabs(power.high) < LARGEST_LOGARITHM ? exponential(power) : pow(base, exponent);
}
