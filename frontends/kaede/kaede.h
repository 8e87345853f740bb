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
    const char *path; /* from the work's `scenario` folder, or its own; NULL for a script that is one file */
    const char *id;   /* a second name, which the editor gives it; or NULL */
} WorkPage;

typedef VEC(WorkPage) WorkPages;

/* The sources of the scripts come after those of the pages. */
typedef struct Work {
    const char *id, *title; /* without a title, the first page gives one */
    WorkPages pages;        /* in order; one at least */
    WorkPages scripts;      /* those in KSC that the pages call */
    bool is_from_editor, is_draft;
} Work;

void ks_compile(Module *module, const Work *work);

/* Appends the paths of the scripts that the text of a page calls, from the `scenario` folder. */
void ks_find_called_scripts(Arena *arena, Str page, PathList *scripts);

/* The path that a tag's word names, without any `/` or `./` before it. */
Str ks_page_path(Str word);

/* Warns of each variable that is written, never read, and one slip away from the name of another. */
void kaede_check_unread(Module *module);

#endif
