/* The part of a world's state that has to do with scenes. Everything is named by text that lasts as long as the world,
 * since a restored queue may speak of scenes that the image no longer has. */
#ifndef RUNTIME_SCENES_QUEUE_H
#define RUNTIME_SCENES_QUEUE_H

#include "runtime/codexrt.h"
#include "runtime/world/random.h"
#include "support/map.h"
#include "support/str.h"
#include "support/vec.h"

typedef struct CastMember {
    const char *role;
    CodexId object; /* 0 if it was missing */
} CastMember;

typedef struct QueuedScene {
    const char *story, *label;
    VEC(CastMember) cast; /* on slabs */
} QueuedScene;

/* Each scene gets a CodexStory of its own. Between scenes a story is only its packed variables. */
typedef struct SceneStory {
    const char *name;
    const CodexImage *image;
    const CodexImage *playable; /* the same, without the opening assignments; NULL until it is needed */
    Str variables;              /* on slabs; empty before its first scene has ended */
    uint64_t random_state;
} SceneStory;

typedef struct SceneQueue {
    VEC(SceneStory) stories;
    Map story_of_name; /* by the address of the world's own copy of the name */

    VEC(QueuedScene) waiting; /* on slabs, from `next` on */
    uint32_t next;

    QueuedScene latest; /* its cast has the singletons too, once they have been used */

    CodexScene shown, dropped;

    uint32_t seed;
    Random choices;
} SceneQueue;

#endif
