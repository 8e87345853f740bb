/* Display text, on one line and safe to print. Each look-up gives NULL where the chosen locale has none, or no locale
 * is chosen. */
#ifndef SIMULATION_SCENARIO_DESCRIBE_LOCALE_H
#define SIMULATION_SCENARIO_DESCRIBE_LOCALE_H

#include "simulation/scenario/content.h"

/* With NULL, the first by name, if there is any; "none" chooses none. False if the image lacks the language. */
bool locale_choose(Content *content, const char *language);

/* The text at a key such as `slot_texts.%s.display_name`. */
const char *locale_text(Arena *arena, const Content *content, const char *format, ...) PRINTF_LIKE(3, 4);

const char *locale_type(Arena *arena, const Content *content, const char *type);

/* `section` is "props" or "interactions". */
const char *locale_member(Arena *arena, const Content *content, const char *type, const char *section,
                          const char *name);

/* What a site is called, by its variant, its type or its object. */
const char *locale_site(Arena *arena, const Content *content, const CodexSite *site);

/* `identifier (text)`, or the identifier alone. */
const char *locale_beside(Arena *arena, const char *identifier, const char *text);

#endif
