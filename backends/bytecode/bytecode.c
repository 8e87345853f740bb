#include "backends/bytecode/scenes.h"
#include "backends/bytecode/world.h"
#include "ir/declarations/story.h"

/* Their offsets are set as their blocks are compiled. */
static void declare_labels(Pools *pools, const Story *story) {
    FOR_EACH (Block *const, block, story->labels) {
        ImageLabel out;
        FILL(ImageLabel, out.name = pool_symbol_name(pools, (*block)->label), out.offset = 0);
        map_put_index(pools->lookups, &pools->labels, key_of_pointer(*block), pools->tables.labels.count);
        VEC_PUSH(pools->arena, &pools->tables.labels, out);
    }
}

static ImageStateList convert_states(Pools *pools, const Story *story) {
    ImageStateList list = {0};
    FOR_EACH (const StoryState, it, story->states) {
        ImageState out;
        FILL(ImageState, out.id = pool_name(pools, it->id), out.variable = it->variable->index,
             out.group = pool_name(pools, it->group), out.of_world = it->of_world);
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

static ImageVariableList convert_globals(Pools *pools) {
    ImageVariableList list = {0};
    FOR_EACH (Variable *const, global, pools->module->globals)
        VEC_PUSH(pools->arena, &list, pool_variable(pools, *global));
    return list;
}

static ImageFunctionList compile_functions(Pools *pools, const StoryLines *lines) {
    Arena analyses = arena_child(pools->arena);
    Dataflow assignment;
    if (pools->optimises && pools->module->story) {
        assignment = assignment_analyse(&analyses, pools->module);
        pools->assignment = &assignment;
    }
    if (lines)
        pools->line_of_node = lines_by_node(&analyses, lines);
    ImageFunctionList list = {0};
    FOR_EACH (Function *const, function, pools->module->functions)
        VEC_PUSH(pools->arena, &list, compile_function(pools, *function));
    pools->assignment = NULL;
    pools->line_of_node = (Map){0};
    arena_free(&analyses);
    return list;
}

void bytecode_write(const Module *module, StoryAnnotations annotations, BytecodeOptions options, Buf *out) {
    Arena scratch = arena_child(out->arena), lookups = arena_child(out->arena);
    Pools pools = {.arena = &scratch,
                   .lookups = &lookups,
                   .module = module,
                   .options = options,
                   .resume_points = annotations.resume_points};
    const Story *story = module->story ? module->story : &(Story){0};
    pools.optimises = !options.unoptimised && !options.for_debugger && !options.for_proof;
    declare_labels(&pools, story);
    WorldSections world = module->world ? convert_world(&pools, module->world) : (WorldSections){0};
    Image image;
    /* The pooled tables come last, since all that is before them adds to them. */
    FILL(Image, image.script = function_index(story->script), image.id = pool_text(&pools, story->id),
         image.title = pool_text(&pools, story->title), image.has_states = story->has_states,
         image.states = convert_states(&pools, story), image.globals = convert_globals(&pools),
         image.functions = compile_functions(&pools, annotations.lines),
         image.lines = convert_lines(&pools, annotations.lines), image.languages = convert_languages(&pools, story),
         image.property_names = world.property_names, image.slot_names = world.slot_names, image.tags = world.tags,
         image.symbols = world.symbols, image.types = world.types,
         image.crafting_requirements = world.crafting_requirements, image.property_tags = world.property_tags,
         image.recipe_categories = world.recipe_categories, image.card_filters = world.card_filters,
         image.axes = world.axes, image.location_types = world.location_types, image.scopes = world.scopes,
         image.locales = world.locales, image.scenes = convert_scenes(&pools), image.has_roles = module->cast != NULL,
         image.roles = convert_roles(&pools), image.opening_stores = pools.tables.opening_stores,
         image.strings = pools.tables.strings, image.places = pools.tables.places,
         image.constants = pools.tables.constants, image.shapes = pools.tables.shapes,
         image.labels = pools.tables.labels, image.details = pools.tables.details, image.matches = pools.tables.matches,
         image.changes = pools.tables.changes, image.transfers = pools.tables.transfers,
         image.amongs = pools.tables.amongs, image.passives = pools.tables.passives,
         image.properties = pools.tables.properties, image.slots = pools.tables.slots,
         image.interactions = pools.tables.interactions);
    arena_free(&lookups);
    image_encode(&image, out);
    arena_free(&scratch);
}
