/* The WorldCodex front end: YAML files in, one World out.
 *
 *   syntax/   the YAML tree, the grammar as a table, and the reader that checks one against the other
 *   load/     files and packs, patches, and the merging of traits: all on the tree
 *   lower/    merged types to declarations and code, then the generated types and the rules that span types
 *   assist/   what tools ask of the tree and the table: `show`, the schema, completion and hover */
#ifndef FRONTENDS_WORLDCODEX_WORLDCODEX_H
#define FRONTENDS_WORLDCODEX_WORLDCODEX_H

#include "frontends/worldcodex/syntax/grammar.h"
#include "ir/module.h"

typedef struct WorldFile {
    const char *path, *name; /* as in a Source */
    bool named;              /* the user named it, so it is not skipped for where it lies */
} WorldFile;

typedef VEC(WorldFile) WorldFiles;

extern const Language worldcodex_language;

/* Whether a file that was found in a folder is no part of the world. */
bool worldcodex_skips(const char *name);

/* The form of a whole file, as far as its name tells: a manifest, a locale, or else a world file. */
Form worldcodex_file_form(const char *name);

/* Whether some YAML is a manifest, or has a root key of a world or a locale. */
bool worldcodex_recognises(const char *path, Str text);

/* Compiles the files, in reading order, into a module that is new. It has a `world` afterwards, but one that may be
 * read only if there are no errors, and it has `syntax` only if that is asked for. */
void worldcodex_compile(Module *module, const WorldFiles *files, bool keep_syntax);

/* Whether the engine, or the game on it, looks for this name. */
bool worldcodex_engine_knows(SymbolKind kind, Str name);

#endif
