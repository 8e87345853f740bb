/* The JSON files of a work, read with jansson. */
#ifndef FRONTENDS_KAEDE_WORK_JSON_FILE_H
#define FRONTENDS_KAEDE_WORK_JSON_FILE_H

#include "ir/module.h"

#include <jansson.h>

/* NULL unless the text is JSON; `error` may be NULL. The value is freed with the arena. */
json_t *json_file_parse(Arena *arena, Str text, json_error_t *error);

/* Why a source's text was not JSON, as a clause, and where. */
const char *json_file_problem(Arena *arena, const json_error_t *error);
Span json_file_error_span(const Source *source, const json_error_t *error);

/* A member that is a string, copied to the arena; otherwise NULL. */
const char *json_file_member(Arena *arena, const json_t *object, const char *key);

/* jansson keeps no places, so this finds one again: the inside of the first string at or after `*from` that says
 * `text`, past which `*from` then moves. Failing that it gives the start of the file. */
Span json_file_find(const Source *source, uint32_t *from, const char *text);

#endif
