/* Numbers to text and back, the same in every locale. */
#ifndef SUPPORT_TEXT_NUMBER_H
#define SUPPORT_TEXT_NUMBER_H

#include "support/buf.h"

enum { NUMBER_TEXT_SIZE = 32 };

/* Writes the fewest digits that read back exactly, laid out as JavaScript does (`0.5`, `1e+21`, `NaN`), and a NUL. */
Str number_format(char text[static NUMBER_TEXT_SIZE], double value);
Str number_format_integer(char text[static NUMBER_TEXT_SIZE], int64_t value);
void number_add(Buf *buf, double value);

/* False unless the text is all digits, one at least, and their value is `most` or less. */
bool number_read_digits(Str text, uint64_t most, uint64_t *value);

/* Reads the longest start of the text that is a decimal number: a sign, digits with an optional fraction or a bare
 * fraction, and an exponent. Returns its length, or 0 if there is none. */
size_t number_scan(Str text, double *value);

#endif
