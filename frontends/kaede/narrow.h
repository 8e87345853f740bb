/* The fix for code that was typed with a Japanese keyboard's full-width signs, in either notation. */
#ifndef FRONTENDS_KAEDE_NARROW_H
#define FRONTENDS_KAEDE_NARROW_H

#include "ir/module.h"
#include "support/text/utf8.h"

/* The ASCII character that a scalar value is or stands for, or 0. */
static inline char ascii_form(uint32_t scalar) {
    return scalar < 0x80 ? (char)scalar : utf8_narrow_form(scalar);
}

/* Gives the diagnostic a fix that makes each full-width character of `code` half-width, or completes the one that it
 * has for the first. Strings are left alone. It stops at the line's end, at a backslash, and outside a string at any of
 * `stops`. False if there is no fix. `code` points into the source. */
bool kaede_offer_narrow(Diagnostic *diagnostic, const Source *source, Str code, const char *stops);

#endif
