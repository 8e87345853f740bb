#include "runtime/story/saves/globals.h"

#include "runtime/vm/operations.h"
#include "support/tables/story/states.h"

void globals_write(CodexStory *story, Packer *packer) {
    const Program *program = story->vm.program;
    wire_add_number(packer->out, program->image->globals.count);
    for (uint32_t cell = program->first_global; cell < program->first_global + program->image->globals.count; cell++) {
        wire_add_text(packer->out, story_variable_name(story, packer->out->arena, cell));
        pack_value(packer, story->vm.cells[cell]);
    }
    pack_value(packer, story->vm.host_value);
}

void globals_note_loss(StoryRestorer *restorer, CodexLossKind kind, Str name) {
    CodexStory *story = restorer->story;
    const char *kept = str_copy(&story->vm.arena, name);
    if (map_add(restorer->scratch, &restorer->reported, str_hash(name)))
        VEC_PUSH(&story->vm.arena, &story->losses,
                 (CodexLoss){.kind = kind, .type = codex_story_id(story), .name = kept, .count = 1});
}

static void note_lost_global(StoryRestorer *restorer, Str name, Value value) {
    if (!restorer->image->has_states) {
        globals_note_loss(restorer, CODEX_LOST_VARIABLE, name);
        return;
    }
    Str state = state_of_variable(restorer->scratch, name);
    if (state.length && value_is_true(value))
        globals_note_loss(restorer, CODEX_LOST_STATE, state);
}

void globals_read(StoryRestorer *restorer) {
    CodexStory *story = restorer->story;
    SavedValues globals = restore_read_variables(restorer);
    restorer->was_saved = NEW_ARRAY(restorer->scratch, bool, restorer->image->globals.count);
    FOR_EACH (const SavedValue, it, globals) {
        uint32_t cell = story_find_variable(story, it->name);
        if (cell != NO_INDEX)
            restorer->shares_names = restorer->was_saved[cell - story->vm.program->first_global] = true;
        if (!story_store(story, it->name, it->value) && it->value != VALUE_UNSET)
            note_lost_global(restorer, it->name, it->value);
    }
}

static Value *cell_of(const StoryRestorer *restorer, uint32_t global) {
    Vm *vm = &restorer->story->vm;
    return &vm->cells[vm->program->first_global + global];
}

static void give_opening_value(const StoryRestorer *restorer, uint32_t global) {
    uint32_t constant = restorer->image->globals.items[global].opening_value;
    if (constant != NO_INDEX && *cell_of(restorer, global) == VALUE_UNSET)
        *cell_of(restorer, global) = program_constant(restorer->story->vm.program, constant);
}

static bool is_active(const StoryRestorer *restorer, const ImageState *state) {
    return value_is_true(*cell_of(restorer, state->variable));
}

static _Noreturn void fail_empty_group(StoryRestorer *restorer, uint32_t group) {
    CodexStory *story = restorer->story;
    const char *name = image_string(restorer->image, group).data;
    if (story->losses.count)
        vm_fail(&story->vm, FAULT_RUNTIME,
                "the group `%s` has no active state, and the saved state `%s` no longer exists", name,
                story->losses.items[0].name);
    vm_fail(&story->vm, FAULT_RUNTIME, "none of the states of the group `%s` was active when it was made", name);
}

/* A member of a group that was saved as inactive has been left behind, so it is not brought back. */
void globals_complete(StoryRestorer *restorer) {
    const Image *image = restorer->image;
    bool *is_member = NEW_ARRAY(restorer->scratch, bool, image->globals.count);
    Map occupied = {0};
    FOR_EACH (const ImageState, state, image->states) {
        is_member[state->variable] = state->group != NO_INDEX;
        if (is_active(restorer, state))
            map_add(restorer->scratch, &occupied, state->group);
    }
    for (uint32_t global = 0; global < image->globals.count; global++)
        if (!is_member[global])
            give_opening_value(restorer, global);
    FOR_EACH (const ImageState, state, image->states) {
        if (!restorer->was_saved[state->variable] && !map_get(&occupied, state->group))
            give_opening_value(restorer, state->variable);
        if (is_active(restorer, state))
            map_add(restorer->scratch, &occupied, state->group);
    }
    FOR_EACH (const ImageState, state, image->states)
        if (state->group != NO_INDEX && !map_get(&occupied, state->group))
            fail_empty_group(restorer, state->group);
}

const CodexLoss *codex_story_loss(const CodexStory *story, size_t index) {
    return index < story->losses.count ? &story->losses.items[index] : NULL;
}
