/* The languages' tables, as entries of the manual's references. Each file here lists the entries of one language, and
 * tests/docs/references.py lays them out. */
#ifndef TESTS_DOCS_TABLES_ENTRIES_H
#define TESTS_DOCS_TABLES_ENTRIES_H

#include "support/notations/json.h"

enum { MOST_COLUMNS = 3 };

typedef struct EntryColumn {
    const char *heading;
    const char *markdown; /* a link to `@GROUP` leads to the section that lists that group */
} EntryColumn;

typedef struct Entry {
    const char *table;
    const char *group, *name; /* a page asks for entries by either */
    const char *kind;         /* the heading of the first column, such as "Key" */
    const char *sentence;     /* as hover shows it; it starts with the name */
    const char *use;          /* a Python pattern that finds it in an example: its first group is quoted */
    EntryColumn columns[MOST_COLUMNS];
} Entry;

typedef struct Entries {
    Arena *arena;
    Json json;
} Entries;

void entries_add(Entries *entries, Entry entry);

void list_cairn(Entries *entries);
void list_ks(Entries *entries);
void list_ksc(Entries *entries);
void list_lattice(Entries *entries);
void list_scenarios(Entries *entries);
void list_worldcodex(Entries *entries);

#endif
