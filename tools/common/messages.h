/* The language that a program speaks. There is one choice for the whole process, as there is one console. */
#ifndef TOOLS_COMMON_MESSAGES_H
#define TOOLS_COMMON_MESSAGES_H

#include "support/text/catalogue.h"

/* Call these before any thread starts. The first takes the value of `--messages`, which nothing overrides. The second
 * takes an editor's locale, such as `ja-JP`, which overrides the environment. */
void messages_choose(const char *language);
void messages_prefer(const char *locale);

/* Each is NULL for English. Programs read JSON and SARIF, so only `--messages` changes their language. */
const Catalogue *messages_for_people(void);
const Catalogue *messages_for_programs(void);

/* A message in the language for people. */
const char *messages_translate(Arena *arena, const char *message);

#endif
