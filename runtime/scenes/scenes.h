/* Scenes, as the rest of the engine sees them. queue.c queues and starts them, memory.c keeps a story's variables from
 * one to the next, roles.c lets a story use the world, and saves.c puts all that into a snapshot.
 *
 * Unless they say otherwise, these functions run inside a command of the world. */
#ifndef RUNTIME_SCENES_SCENES_H
#define RUNTIME_SCENES_SCENES_H

#include "runtime/story/story.h"
#include "runtime/world/state.h"
#include "support/wire.h"

/* ---- queue.c ---- */

/* The effect `scene`. The caller then fills in the objects of the cast, which is in the order of the scene's roles. */
CastMember *scenes_queue(CodexWorld *world, const ImageScene *scene);

/* The object that has a role in the latest scene, or the singleton of that name; or NULL. */
Object *scenes_object(CodexWorld *world, const char *role);

/* NULL if the game has not given the world such a story. */
SceneStory *scenes_find_story(const CodexWorld *world, const char *name);

/* Makes `story` that of `latest`, and holds the cast. */
void scenes_show(CodexWorld *world, CodexStory *story);

/* These two need no command. */
void scenes_seed(CodexWorld *world, uint32_t seed);
void scenes_free(CodexWorld *world);

/* Ends a story where it stands, under a name that lasts as long as the world. */
void scenes_end_story(CodexStory *story, const char *ending);

/* ---- memory.c ---- */

/* The image that its scenes run: its own, without the opening assignments. */
const CodexImage *scenes_playable(CodexWorld *world, SceneStory *story);

/* The story at its top, with the variables that it has kept; one that has never had a value gets its opening value.
 * Those that it no longer has are its losses. NULL if they are damaged. The caller frees it. */
CodexStory *scenes_recall(CodexWorld *world, SceneStory *story);

/* A playthrough's variables, packed on the command's scratch. */
Str scenes_pack_variables(CodexWorld *world, CodexStory *story);
void scenes_keep_variables(CodexWorld *world, SceneStory *story, Str packed);

/* ---- saves.c ---- */

void scenes_write(CodexWorld *world, Buf *out);

/* Refuses the command if the latest scene cannot be resumed. Damage sets `failed` in the reader. */
void scenes_read(CodexWorld *world, struct WireReader *reader);

#endif
