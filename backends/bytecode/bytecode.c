#include "backends/bytecode/pools.h"

#include "ir/declarations/story.h"

static void declare_story(Pools *pools, const Story *story) {
    Image *image = &pools->image;
    image->script = story->script->index;
    image->id = pool_string(pools, str_from(story->id));
    image->title = story->title ? pool_string(pools, str_from(story->title)) : NO_INDEX;
    FOR_EACH (Block *const, block, story->labels) {
        map_put_index(pools->arena, &pools->labels, key_of_pointer(*block), image->labels.count);
        VEC_PUSH(pools->arena, &image->labels, (ImageLabel){.name = pool_symbol_name(pools, (*block)->label)});
    }
    image->has_states = story->has_states;
    FOR_EACH (const StoryState, state, story->states)
        VEC_PUSH(pools->arena, &image->states, (ImageState){pool_name(pools, state->id), state->variable->index});
}

void bytecode_write(const Module *module, BytecodeOptions options, Buf *out) {
    Pools pools = {.arena = out->arena, .module = module, .options = options};
    Image *image = &pools.image;
    image->script = image->id = image->title = NO_INDEX;
    if (module->story)
        declare_story(&pools, module->story);
    if (module->world)
        compile_world(&pools, module->world);
    FOR_EACH (Variable *const, global, module->globals)
        VEC_PUSH(pools.arena, &image->globals, pool_variable(&pools, *global));
    FOR_EACH (Function *const, function, module->functions)
        VEC_PUSH(pools.arena, &image->functions, compile_function(&pools, *function));
    image_encode(image, out);
}
