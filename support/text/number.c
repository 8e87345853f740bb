/* The C library does the rounding. It is only ever given digits and an exponent, never a decimal point, which is the
 * one thing that a locale could change. */
#include "support/text/number.h"

#include "support/text/ascii.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

Str number_format_integer(char text[static NUMBER_TEXT_SIZE], int64_t value) {
    char digits[NUMBER_TEXT_SIZE];
    size_t count = 0, length = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        digits[count++] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        text[length++] = '-';
    while (count)
        text[length++] = digits[--count];
    text[length] = '\0';
    return (Str){text, length};
}

/* Finds the digits, without trailing zeros, and how many of them stand before the point. */
static int shortest_digits(double value, char digits[static NUMBER_TEXT_SIZE], int *point) {
    int count = 0;
    for (int precision = isnormal(value) ? 15 : 1; precision <= 17; precision++) {
        char printed[NUMBER_TEXT_SIZE + 8];
        snprintf(printed, sizeof printed, "%.*e", precision - 1, value);
        const char *at = printed;
        for (count = 0; *at != 'e'; at++)
            if (is_ascii_digit(*at))
                digits[count++] = *at;
        *point = (int)strtol(at + 1, NULL, 10) + 1;
        snprintf(printed, sizeof printed, "%.*se%d", count, digits, *point - count);
        if (strtod(printed, NULL) == value)
            break;
    }
    while (count > 1 && digits[count - 1] == '0')
        count--;
    digits[count] = '\0';
    return count;
}

Str number_format(char text[static NUMBER_TEXT_SIZE], double value) {
    static const char zeros[] = "000000000000000000000";
    if (fabs(value) < 0x1p53 && value == (double)(int64_t)value)
        return number_format_integer(text, (int64_t)value);
    const char *sign = value < 0 ? "-" : "";
    if (!isfinite(value))
        return (Str){text, (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%s%s", sign, isnan(value) ? "NaN" : "Infinity")};

    char digits[NUMBER_TEXT_SIZE] = "", laid_out[4 * NUMBER_TEXT_SIZE];
    int point = 0, count = shortest_digits(fabs(value), digits, &point), length;
    if (point > 21 || point <= -6)
        length = sprintf(laid_out, "%s%c%s%se%+d", sign, digits[0], count > 1 ? "." : "", digits + 1, point - 1);
    else if (point <= 0)
        length = sprintf(laid_out, "%s0.%.*s%s", sign, -point, zeros, digits);
    else if (point >= count)
        length = sprintf(laid_out, "%s%s%.*s", sign, digits, point - count, zeros);
    else
        length = sprintf(laid_out, "%s%.*s.%s", sign, point, digits, digits + point);
    return (Str){memcpy(text, laid_out, (size_t)length + 1), (size_t)length};
}

void number_add(Buf *buf, double value) {
    buf->length += number_format(buf_reserve(buf, NUMBER_TEXT_SIZE), value).length;
}

bool number_read_digits(Str text, uint64_t most, uint64_t *value) {
    uint64_t whole = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint64_t digit = (uint64_t)(text.data[i] - '0');
        if (!is_ascii_digit(text.data[i]) || whole > most / 10 || digit > most - whole * 10)
            return false;
        whole = whole * 10 + digit;
    }
    *value = whole;
    return text.length > 0;
}

/* Reads `e`, a sign and digits at `at`, if they are there, and returns where they end. */
static size_t scan_exponent(Str text, size_t at, int64_t *exponent) {
    if (at == text.length || (text.data[at] != 'e' && text.data[at] != 'E'))
        return at;
    size_t end = at + 1;
    bool negative = end < text.length && text.data[end] == '-';
    end += negative || (end < text.length && text.data[end] == '+');
    if (end == text.length || !is_ascii_digit(text.data[end]))
        return at;
    int64_t written = 0;
    for (; end < text.length && is_ascii_digit(text.data[end]); end++)
        written = MIN(written * 10 + (text.data[end] - '0'), INT32_MAX);
    *exponent += negative ? -written : written;
    return end;
}

size_t number_scan(Str text, double *value) {
    /* Digits beyond these cannot change a double, except by whether any of them is not zero. */
    enum { KEPT_DIGITS = 780, EXACT_DIGITS = 15 };
    char digits[KEPT_DIGITS + NUMBER_TEXT_SIZE];
    size_t at = text.length && (text.data[0] == '-' || text.data[0] == '+'), count = 0;
    bool in_fraction = false, any_digit = false;
    int64_t exponent = 0;
    uint64_t whole = 0;
    for (; at < text.length; at++) {
        char c = text.data[at];
        if (c == '.' && !in_fraction) {
            in_fraction = true;
            continue;
        }
        if (!is_ascii_digit(c))
            break;
        any_digit = true;
        exponent -= in_fraction;
        if (count == KEPT_DIGITS) {
            exponent++;
            if (c != '0')
                digits[count - 1] = '1';
        } else if (count || c != '0') {
            digits[count++] = c;
            whole = whole * 10 + (uint64_t)(c - '0');
        }
    }
    if (!any_digit)
        return 0;
    at = scan_exponent(text, at, &exponent);
    if (count == 0 || (count <= EXACT_DIGITS && exponent == 0)) {
        *value = (double)whole;
    } else {
        digits[count] = 'e';
        number_format_integer(digits + count + 1, exponent);
        *value = strtod(digits, NULL);
    }
    if (text.data[0] == '-')
        *value = -*value;
    return at;
}
