/* Kaede Script: one language in two notations. KS (ks/) has a line of text or a tag a line, and KSC (ksc/) looks like
 * TypeScript. Both lower to a Story, in the shapes of layout.h. After a syntax error the names are still recorded, but
 * the module has no story. */
#ifndef FRONTENDS_KAEDE_KAEDE_H
#define FRONTENDS_KAEDE_KAEDE_H

#include "ir/module.h"

enum { KAEDE_NESTING_LIMIT = 256 };

extern const Language kaede_language;

/* A draft keeps only the errors that stop a script from loading. Its other mistakes fail when they are reached. */
void ksc_compile(Module *module, const Source *source, const char *id, bool draft);

typedef struct WorkPage {
    const Source *source;
    const char *path; /* from the work's `scenario` folder; NULL for a script that is one file */
} WorkPage;

/* The pages are in the order of their paths, and there is one at least. */
void ks_compile(Module *module, const WorkPage *pages, uint32_t count, const char *id);

/* Warns of each variable that is written, never read, and one slip away from the name of another. */
void kaede_check_unread(Module *module);

#endif
