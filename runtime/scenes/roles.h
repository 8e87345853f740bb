/* What a story's ROLE instructions do: use the world that it is a scene of, or pretend to. */
#ifndef RUNTIME_SCENES_ROLES_H
#define RUNTIME_SCENES_ROLES_H

#include "runtime/story/story.h"

/* Runs one. It fails as the VM does. */
void roles_run(CodexStory *story, const Instruction *instruction);

/* Whether the fault in hand is only that of a return with no call open, which is how a scene may end. */
bool roles_fault_ends_scene(const CodexStory *story);

/* Makes the story a scene of the world. */
void roles_attach(CodexStory *story, CodexWorld *world);

/* Lets the story be played without a world: every object is missing, so tests are false and writes do nothing. */
void roles_assume_nothing(CodexStory *story);

/* Then makes one of its world states true, before it starts. False if it has none of that id. */
bool roles_assume(CodexStory *story, Str state);

#endif
