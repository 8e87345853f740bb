/* A story's tables of translations: where they are kept, and reading them into a compilation. */
#ifndef COMPILER_TABLES_H
#define COMPILER_TABLES_H

#include "compiler/driver.h"
#include "ir/declarations/story.h"

/* `[A-Za-z]{2,3}(-[A-Za-z0-9]+)*` */
bool tables_is_language(Str name);

/* The table that a story has for a language, or where it would be. */
TableFile tables_file_for(Arena *arena, const Unit *unit, const char *language);

/* Gives each story among the units its `tables`. A folder is listed once, however many stories it holds. */
void tables_find(Arena *arena, const Host *host, Units *units);

/* Tells a compiled story where its unit's files are. */
void tables_attach(Module *module, const Unit *unit);

/* passes/translations.c. Reads one table into the story's `translations`, without the warnings of a check. Its errors
 * go to the module. False if the story has no table of that language. */
bool compilation_read_language(Compilation *compilation, const char *language);

#endif
