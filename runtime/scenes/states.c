/* A story's variables and states as a test, or a game that starts a scene, wants to see them. */
#include "runtime/story/story.h"
#include "runtime/vm/operations.h"

bool codex_story_variable(const CodexStory *story, const char *name, CodexDatum *value) {
    uint32_t cell = story_find_variable(story, str_from(name));
    if (codex_story_get(story, name, value) || cell == NO_INDEX)
        return cell != NO_INDEX;
    if (story->vm.program->variables[cell]->allowed == TYPE_ANY) /* only KS lets a variable hold anything at all */
        *value = (CodexDatum){.type = CODEX_NUMBER};
    return true;
}

static const ImageState *state_named(const Image *image, const char *id) {
    FOR_EACH (const ImageState, state, image->states)
        if (str_is(image_string(image, state->id), id))
            return state;
    return NULL;
}

bool codex_story_state(const CodexStory *story, const char *id, bool *active) {
    const Program *program = story->vm.program;
    const ImageState *state = state_named(program->image, id);
    *active = state && value_is_true(story->vm.cells[program->first_global + state->variable]);
    return state != NULL;
}

bool codex_story_set_state(CodexStory *story, const char *id, bool active) {
    const Program *program = story->vm.program;
    const ImageState *state = state_named(program->image, id);
    if (!state)
        return false;
    Value *globals = story->vm.cells + program->first_global;
    FOR_EACH (const ImageState, other, program->image->states)
        if (active && state->group != NO_INDEX && other->group == state->group)
            globals[other->variable] = value_of_boolean(false);
    globals[state->variable] = value_of_boolean(active);
    return true;
}
