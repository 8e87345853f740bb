/* Starting a recipe, and working its steps. */
#include "runtime/world/agenda.h"
#include "runtime/world/calls/allocation.h"
#include "runtime/world/interaction.h"
#include "runtime/world/time/tick.h"
#include "runtime/world/tree/moves.h"

enum { MINUTES_PER_SKILL_POINT = 30 };

/* Recipes' conditions have an agent, but make no relation. */
static Refusal unmet_by_agent(CodexWorld *world, const ImageRequirementList *requirements, Object *agent) {
    Relation nominal = {.members = {agent}};
    return interaction_unmet(world, requirements, &(Bindings){.relation = &nominal});
}

static void start_craft(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_present(world, request->agent);
    const ImageType *product = &world->image->types.items[command_type(world, request->type)];
    const ImageRecipe *recipe = loaded_recipe(world->loaded, request->type, request->name);
    if (!recipe)
        command_refuse(world, product->place, "`%s` has no recipe `%s`", request->type, request->name);
    command_honour(world, unmet_by_agent(world, &recipe->requirements, agent));
    Object *object = object_create(world, recipe->in_progress);
    if (!move_spill(world, object, agent->parent))
        command_refuse(world, recipe->place,
                       "no slot around the agent accepts `%s`; list a tag of the product that one accepts under "
                       "`in_progress_tags`",
                       object->kind->name);
    if (request->result)
        *(CodexId *)request->result = object->id;
}

CodexStatus codex_craft(CodexWorld *world, CodexId agent, const char *product, const char *recipe, CodexId *made) {
    return command_run(world, start_craft,
                       &(CallArguments){.agent = agent, .type = product, .name = recipe, .result = made});
}

const ImageStep *craft_current_step(const CodexWorld *world, const Object *object) {
    double progress = object_raw_or(object, world->known.progress, 0), end = 0;
    if (object->kind->recipe)
        FOR_EACH (const ImageStep, step, object->kind->recipe->steps) {
            end += step->duration;
            if (progress < end)
                return step;
        }
    return NULL;
}

/* This is asked outside the relation of the work, so that the work itself cannot make the agent deft. */
static double step_minutes(CodexWorld *world, const ImageRecipe *recipe, const ImageStep *step, const Object *agent) {
    bool deft = prop_from_stage(world, object_prop(agent, recipe->skill), recipe->skill_stage);
    double minutes = deft ? step->duration + recipe->skill_minutes : step->duration;
    return minutes > 0 ? minutes : 0;
}

static Allocation allocate(CodexWorld *world, const Object *object, const ImageStep *step) {
    return allocation_make(world, object_holder(object, world->known.materials), step);
}

const char *craft_spell_match(CodexWorld *world, uint32_t match) {
    const ImageMatch *it = &world->image->matches.items[match];
    if (it->tag != NO_INDEX)
        return str_format(&world->scratch, "tag:%s", world_name(world, TABLE_TAG, it->tag));
    return it->type == NO_INDEX ? "any" : world_name(world, TABLE_TYPE, it->type);
}

static Refusal lacking(CodexWorld *world, const Object *object, const ImageStep *step) {
    Allocation allocation = allocate(world, object, step);
    if (!allocation.lacked)
        return NO_REFUSAL;
    return (Refusal){str_format(&world->scratch, "the step needs %u more `%s`", (unsigned)allocation.lacked_count,
                                craft_spell_match(world, allocation.lacked->match)),
                     NULL, allocation.lacked->place, CODEX_CAUSE_MATERIALS};
}

static Refusal step_refusal(CodexWorld *world, Object *agent, const Object *object, const ImageStep *step) {
    Refusal refusal = unmet_by_agent(world, &world->image->crafting_requirements, agent);
    return refusal.message ? refusal : lacking(world, object, step);
}

static void consume(CodexWorld *world, const Object *object, const ImageStep *step) {
    Allocation allocation = allocate(world, object, step);
    for (uint32_t i = 0; i < allocation.count; i++)
        if (allocation.uses[i] && allocation.uses[i]->consume)
            move_destroy(world, allocation.objects[i], NULL);
}

static bool is_still_wanted(const ImageRecipe *recipe, const ImageStep *step, const Kind *kind) {
    for (; step && step < recipe->steps.items + recipe->steps.count; step++)
        FOR_EACH (const ImageIngredient, ingredient, step->ingredients)
            if (kind_fits(kind, ingredient->match))
                return true;
    return false;
}

static void hand_back_unwanted(CodexWorld *world, Object *object) {
    const ImageRecipe *recipe = object->kind->recipe;
    if (!recipe || !object->parent)
        return;
    const ImageStep *step = craft_current_step(world, object);
    uint32_t start = object_copy_contents(world, object);
    for (uint32_t i = start, end = world->copies.count; i < end; i++)
        if (!is_still_wanted(recipe, step, world->copies.items[i]->kind))
            move_into(world, world->copies.items[i], object->parent, object->holder->declared->name);
    world->copies.count = start;
}

static void finish_step(CodexWorld *world, Object *agent, Object *object, const ImageRecipe *recipe,
                        const ImageStep *step) {
    news_start_gains(world);
    consume(world, object, step);
    prop_write(world, object_prop(object, world->known.progress), step->duration);
    prop_write(world, object_prop(object, world->known.finished_steps), 1);
    prop_write(world, object_prop(agent, recipe->skill), ceil(step->duration / MINUTES_PER_SKILL_POINT));
    news_finish_gains(world);
    hand_back_unwanted(world, object);
}

static void work_step(CodexWorld *world, const CallArguments *request) {
    world->gains.count = 0;
    Object *agent = command_present(world, request->agent), *object = command_present(world, request->object);
    const ImageRecipe *recipe = object->kind->recipe;
    const ImageStep *step = craft_current_step(world, object);
    if (!step)
        command_refuse(world, NO_INDEX, "the `%s` is not in progress", object->kind->name);
    command_honour(world, step_refusal(world, agent, object, step));
    double minutes = step_minutes(world, recipe, step, agent);
    relation_make(world, agent, NULL, object);
    tick_advance(world, minutes, recipe->place);
    Refusal refusal = NO_REFUSAL;
    if (object_in_world(world, object))
        finish_step(world, agent, object, recipe, step);
    else
        refusal = interaction_lost(world, object, recipe->place);
    relation_drop(world);
    tick_run_waiting(world);
    command_honour(world, refusal);
}

CodexStatus codex_work(CodexWorld *world, CodexId agent, CodexId object) {
    return command_run(world, work_step, &(CallArguments){.agent = agent, .object = object});
}

void craft_list_step(CodexWorld *world, Actions *actions, Object *agent, Object *object) {
    const ImageRecipe *recipe = object->kind->recipe;
    const ImageStep *step = craft_current_step(world, object);
    if (!step)
        return;
    Refusal refusal = step_refusal(world, agent, object, step);
    CodexAction action = {.kind = CODEX_WORK, .name = world_string(world, recipe->name), .object = object->id};
    action.product = world_name(world, TABLE_TYPE, object->kind->type->base);
    action.minutes = step_minutes(world, recipe, step, agent);
    interaction_list(world, actions, action, refusal, recipe->place);
}

static void list_recipes(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_optional(world, request->agent);
    FOR_EACH (const ImageType, type, world->image->types) {
        FOR_EACH (const ImageRecipe, recipe, type->recipes) {
            CodexAction action = {.kind = CODEX_CRAFT, .name = world_string(world, recipe->name)};
            action.product = world_string(world, type->name);
            FOR_EACH (const ImageStep, step, recipe->steps)
                action.minutes += step_minutes(world, recipe, step, agent);
            Refusal refusal = unmet_by_agent(world, &recipe->requirements, agent);
            interaction_list(world, request->result, action, refusal, recipe->place);
        }
    }
}

CodexStatus codex_list_recipes(CodexWorld *world, CodexId agent, CodexActions *actions) {
    return interaction_listing(world, list_recipes, (CallArguments){.agent = agent}, actions);
}
