/* What tools ask of the WorldCodex front end, besides compiling. */
#ifndef FRONTENDS_WORLDCODEX_ASSIST_ASSIST_H
#define FRONTENDS_WORLDCODEX_ASSIST_ASSIST_H

#include "frontends/worldcodex/syntax/grammar.h"
#include "support/buf.h"

/* Adds a type as YAML, after patches and traits, with the origin of each key. The module must have no errors, and
 * must have kept its syntax. */
void worldcodex_show(Module *module, const Symbol *type, Buf *out);

/* The part of that for the type of a recipe in progress. */
struct ObjectType;
void wc_show_in_progress(const Module *module, const struct ObjectType *type, Buf *out);

/* Adds a JSON Schema of world files. It knows keys and forms, but not the rules between them. */
void worldcodex_schema(Buf *out);

/* A place in a text that need not parse. */
typedef struct WorldCursor {
    Form form; /* of the value that the place is in, or NO_FORM */
    bool takes_key, takes_scalar;
    Str property; /* the nearest `prop` or `skill` before it, for naming a stage */
} WorldCursor;

/* `root` is the form of the whole file. In a world file, a section of a locale is taken as that. */
WorldCursor worldcodex_cursor(Str text_before, Form root);

/* NO_KEY if the record has none of that spelling. */
Key worldcodex_key(Form record, Str word);

#endif
