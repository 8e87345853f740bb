/* A world that is ready to run: its image, the names that it declares, and its display text. It does not change once it
 * is open, so threads may share it. */
#ifndef SIMULATION_SCENARIO_CONTENT_H
#define SIMULATION_SCENARIO_CONTENT_H

#include "compiler/driver.h"
#include "runtime/codexrt.h"
#include "support/intern.h"

enum { MINUTES_IN_HOUR = 60, MINUTES_IN_DAY = 24 * MINUTES_IN_HOUR };

typedef enum NameKind {
    DECLARED_TYPE,
    DECLARED_CHARACTER,
    DECLARED_TAG,
    DECLARED_PROPERTY,
    DECLARED_SLOT,
    DECLARED_STAGE,
    DECLARED_INTERACTION,
    DECLARED_RECIPE,
    DECLARED_STORY, /* that some scene plays */
    DECLARED_COUNT
} NameKind;

/* The distinct names of one kind, in declaration order. Each is followed by a NUL. */
typedef struct Vocabulary {
    Interner set;
    VEC(Str) names;
} Vocabulary;

typedef struct ContentStory {
    const char *name;
    CodexImage *image;
} ContentStory;

typedef struct Content {
    Arena *arena;
    const Host *host;
    CodexImage *runtime;

    Vocabulary declared[DECLARED_COUNT];

    VEC(ContentStory) stories; /* those that its scenes play */
    PathList singletons;       /* those that a fresh world holds, `world` first; empty if it has no `world` */
    Inputs sources;            /* what it was compiled from; empty if it came as an image */

    const char *language;       /* of the chosen locale, or NULL */
    const char *story_language; /* that scenes are shown in, where their stories have it; NULL for their sources' */
} Content;

/* Gives NULL, or why the bytes are no world. In either case, call content_close. */
const char *content_open(Content *content, Arena *arena, const Host *host, Str image_bytes);
void content_close(Content *content);

/* Loads one of the stories that codex_scene_story names. Gives NULL, or why the bytes are no story. */
const char *content_add_story(Content *content, const char *name, Str image_bytes);

static inline bool content_has_scenes(const Content *content) {
    return content->declared[DECLARED_STORY].names.count > 0;
}

bool content_declares(const Content *content, NameKind kind, Str name);

/* Zeroed if there is none. Its `name` has one address for each type. */
CodexTypeInfo content_type(const Content *content, const char *name);

/* The written type that a generated one comes from; any other type's own name. */
const char *content_base_name(const Content *content, const char *type);

/* A type as scenarios write it: `jar[content=water]`. */
const char *content_spell_type(Arena *arena, const Content *content, const char *type);

/* The rest of the place's line, in its source file, which is read into the module. NO_SPAN if that is not at hand. */
Span content_span_of(const Content *content, Module *module, CodexPlace place);

/* `FILE:LINE`, or "" for no place. */
const char *content_spell_place(Arena *arena, const Content *content, CodexPlace place);

#endif
