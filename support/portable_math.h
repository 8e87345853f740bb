/* Functions of math.h that give the same bits on every system. IEEE 754 fixes the results of arithmetic and of sqrt,
 * but each C library rounds these in its own way, and an island must not depend on where it is generated. They are
 * worked out to about 100 bits, and so are correctly rounded in all but astronomically rare cases. */
#ifndef SUPPORT_PORTABLE_MATH_H
#define SUPPORT_PORTABLE_MATH_H

/* For angles of up to a million radians either way. */
double portable_sin(double angle);
double portable_cos(double angle);

double portable_pow(double base, double exponent);

#endif
