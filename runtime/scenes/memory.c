/* What a story keeps from one scene to the next: its variables, packed as a list of names and values (pack.h), and then
 * the object of the persistent variables that it does not mention. */
#include "runtime/scenes/scenes.h"
#include "runtime/story/saves/globals.h"
#include "runtime/vm/heap.h"
#include "runtime/vm/specialise.h"

/* The opening assignments are run once, by scenes_recall, so the code that scenes run must pass over them. An image is
 * shared and never changes, so the world links its code a second time, with a jump in place of each. */
const CodexImage *scenes_playable(CodexWorld *world, SceneStory *story) {
    const Image *image = &story->image->image;
    if (story->playable || !image->opening_stores.count)
        return story->playable ? story->playable : story->image;
    CodexImage *copy = arena_copy(&world->vm.arena, story->image, sizeof *copy);
    Program *program = &copy->program;
    *program = (Program){0};
    program_link(&world->vm.arena, image, program);
    uint32_t first = (uint32_t)(program->script->entry - program->code);
    FOR_EACH (const ImageOffset, store, image->opening_stores)
        if (store->offset < program->script->function->code.count &&
            program->code[first + store->offset].opcode == OP_MOVE)
            program_skip(program, first + store->offset);
    program_specialise(&world->vm.arena, program);
    return story->playable = copy;
}

Str scenes_pack_variables(CodexWorld *world, CodexStory *story) {
    Buf out = {.arena = &world->scratch};
    Packer packer = {.out = &out};
    globals_write(story, &packer);
    pack_finish(&packer);
    return buf_str(&out);
}

void scenes_keep_variables(CodexWorld *world, SceneStory *story, Str packed) {
    char *kept = packed.length ? memcpy(slab_take(&world->slabs, packed.length), packed.data, packed.length) : NULL;
    slab_give(&world->slabs, (void *)story->variables.data, story->variables.length);
    story->variables = (Str){kept, packed.length};
}

static bool unpack_variables(CodexStory *story, Str packed) {
    Vm *vm = &story->vm;
    Unpacker unpacker = {.reader.rest = packed, .vm = vm, .scratch = &vm->scratch};
    for (uint32_t count = wire_count(&unpacker.reader); count > 0; count--) {
        Str name = wire_utf8(&unpacker.reader);
        Value value = unpack_variable(&unpacker);
        if (!story_store(story, name, value) && value != VALUE_UNSET && !vm->program->image->has_states)
            VEC_PUSH(&vm->arena, &story->losses,
                     (CodexLoss){CODEX_LOST_VARIABLE, codex_story_id(story), str_copy(&vm->arena, name), 1});
    }
    Value foreign = unpack_value(&unpacker);
    unpack_finish(&unpacker);
    if (unpacker.reader.failed || value_tag(foreign) != TAG_OBJECT)
        return false;
    story_store_persistent(story, &vm->scratch, value_pointer(foreign));
    arena_free(&vm->scratch);
    return true;
}

static bool unpack_within_memory(CodexStory *story, Str packed) {
    if (setjmp(story->vm.escape))
        return false;
    return unpack_variables(story, packed);
}

static void give_opening_values(Vm *vm) {
    const Program *program = vm->program;
    Value *cell = vm->cells + program->first_global;
    FOR_EACH (const ImageVariable, global, program->image->globals) {
        if (*cell == VALUE_UNSET && global->opening_value != NO_INDEX)
            *cell = program_constant(program, global->opening_value);
        cell++;
    }
}

CodexStory *scenes_recall(CodexWorld *world, SceneStory *story) {
    CodexStory *playthrough = codex_story_create(scenes_playable(world, story), story->random_state);
    if (!playthrough || (story->variables.length && !unpack_within_memory(playthrough, story->variables))) {
        codex_story_free(playthrough);
        return NULL;
    }
    give_opening_values(&playthrough->vm);
    return playthrough;
}
