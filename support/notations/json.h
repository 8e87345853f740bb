/* A streaming JSON writer. It places commas and indentation; the caller balances what it opens.
 *
 *     Json json = {.out = &buf, .indent = 2};
 *     json_open(&json, '{');
 *     json_str(json_key(&json, "name"), name);
 *     json_close(&json, '}');
 *
 * The short names (`json_str`) keep clear of jansson's, which reads JSON for us.
 * Text outside ASCII is written as it is, and bytes that are not UTF-8 become U+FFFD. */
#ifndef SUPPORT_NOTATIONS_JSON_H
#define SUPPORT_NOTATIONS_JSON_H

#include "support/buf.h"

typedef struct Json {
    Buf *out;
    unsigned indent; /* spaces a level; 0 writes no white space at all */
    unsigned depth;
    bool after_value, after_key;
} Json;

void json_open(Json *json, char bracket);
void json_close(Json *json, char bracket);

/* Both return `json`, for the value's call. */
Json *json_key_str(Json *json, Str key);
static inline Json *json_key(Json *json, const char *key) {
    return json_key_str(json, str_from(key));
}

void json_str(Json *json, Str text);
void json_text(Json *json, const char *text); /* NULL is null */
void json_number(Json *json, double value);   /* NaN and the infinities are null */
void json_int(Json *json, int64_t value);
void json_bool(Json *json, bool value);
void json_nil(Json *json);
void json_raw(Json *json, Str value); /* a value that is JSON already */

/* A quoted string on its own. */
void json_quote(Buf *out, Str text);

#endif
