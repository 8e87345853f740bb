/* Finding, among what is at hand, the materials that a recipe lacks.
 *
 * A cell holds one stack, so all that goes into it must be of one type. Which type each cell takes is found by
 * backtracking: the types are tried in the order in which they lie, and a type's earliest objects are taken. */
#include "runtime/world/calls/allocation.h"
#include "runtime/world/interaction.h"
#include "runtime/world/tree/moves.h"

/* What one cell of the materials still wants. */
typedef struct Want {
    uint32_t match, count;
    const Kind *kind; /* of what the cell holds already, or NULL */
} Want;

typedef VEC(Want) Wants;

static void add_contents(CodexWorld *world, const Object *owner, const Object *agent, const Object *vessel,
                         ObjectList *found) {
    FOR_HOLDERS (holder, owner)
        FOR_EACH (Object *const, it, holder->contents) {
            Object *object = *it;
            bool holds_vessel = false;
            for (const Object *above = vessel; above; above = above->parent)
                holds_vessel |= above == object;
            if (object != agent && !holds_vessel && !object->kind->type->bound_to_owner && !move_resists(world, object))
                VEC_PUSH(&world->scratch, found, object);
        }
}

/* What lies directly in the agent and then in its parent, and could be moved into `vessel`, which may be NULL. */
static ObjectList at_hand(CodexWorld *world, Object *agent, const Object *vessel) {
    ObjectList found = {0};
    add_contents(world, agent, agent, vessel, &found);
    if (agent->parent)
        add_contents(world, agent->parent, agent, vessel, &found);
    return found;
}

typedef struct Search {
    CodexWorld *world;
    Wants wants;
    ObjectList objects;
    uint32_t *taken_by;
} Search;

/* Gives the want the earliest free objects of one type, from `first` on. False if there are too few. */
static bool take_kind(Search *search, uint32_t want, uint32_t first) {
    const Kind *kind = search->objects.items[first]->kind;
    uint32_t lacking = search->wants.items[want].count;
    world_spend(search->world, WORK_OF_LOOK * (uint64_t)search->objects.count);
    for (uint32_t i = first; i < search->objects.count && lacking; i++) {
        if (search->taken_by[i] == NO_INDEX && search->objects.items[i]->kind == kind) {
            search->taken_by[i] = want;
            lacking--;
        }
    }
    return !lacking;
}

static bool may_take(const Want *want, const Kind *kind) {
    if (want->kind)
        return kind == want->kind && kind->type->stackable;
    return kind_fits(kind, want->match) && (kind->type->stackable || want->count == 1);
}

/* Whether a free object of the same type lies before this one, so that the type has been tried. */
static bool has_been_tried(const Search *search, uint32_t at) {
    for (uint32_t i = at; i-- > 0; search->world->work++)
        if (search->taken_by[i] == NO_INDEX && search->objects.items[i]->kind == search->objects.items[at]->kind)
            return true;
    return false;
}

static bool meet_from(Search *search, uint32_t want) {
    if (want == search->wants.count)
        return true;
    if (want > WORLD_DEPTH_LIMIT)
        world_fail(search->world, NO_INDEX, "there are too many materials to share out");
    for (uint32_t i = 0; i < search->objects.count; i++) {
        if (search->taken_by[i] != NO_INDEX || !may_take(&search->wants.items[want], search->objects.items[i]->kind) ||
            has_been_tried(search, i))
            continue;
        if (take_kind(search, want, i) && meet_from(search, want + 1))
            return true;
        for (uint32_t other = i; other < search->objects.count; other++)
            if (search->taken_by[other] == want)
                search->taken_by[other] = NO_INDEX;
    }
    return false;
}

/* For each of the objects, the index of the want that takes it, or NO_INDEX. NULL if no choice meets every want. */
static const uint32_t *share_out(CodexWorld *world, Wants wants, ObjectList objects) {
    Search search = {world, wants, objects, NEW_ARRAY(&world->scratch, uint32_t, objects.count + 1)};
    for (uint32_t i = 0; i < objects.count; i++)
        search.taken_by[i] = NO_INDEX;
    /* A want that cannot be met even alone would otherwise be found out under every choice for those before it. */
    for (uint32_t i = 0; i < wants.count && wants.count > 1; i++)
        if (!share_out(world, (Wants){&wants.items[i], 1, 1}, objects))
            return NULL;
    return meet_from(&search, 0) ? search.taken_by : NULL;
}

static uint32_t cell_of_match(const Holder *materials, uint32_t match) {
    uint32_t cell = 0;
    while (cell < materials->declared->cell_count && holder_rule(materials, cell)->accept != match)
        cell++;
    return cell;
}

static const Stack *stack_in(const Holder *materials, uint32_t cell) {
    return holder_is_empty_at(materials, cell) ? NULL : &materials->cells.items[cell];
}

/* Requirements with one match share a cell, and so a want. `materials` is NULL before the recipe has been started. */
static void add_want(CodexWorld *world, Wants *wants, const Holder *materials, uint32_t match, uint32_t count) {
    FOR_EACH (Want, want, *wants) {
        if (want->match == match) {
            want->count += count;
            return;
        }
    }
    const Stack *stack = materials ? stack_in(materials, cell_of_match(materials, match)) : NULL;
    VEC_PUSH(&world->scratch, wants, (Want){match, count, stack ? stack->kind : NULL});
}

static Wants wants_of(CodexWorld *world, const Holder *materials, const ImageStep *step) {
    Allocation allocation = allocation_make(world, materials, step);
    Wants wants = {0};
    FOR_EACH (const ImageIngredient, ingredient, step->ingredients) {
        uint32_t lacking = ingredient->count - allocation_count(&allocation, ingredient);
        if (lacking)
            add_want(world, &wants, materials, ingredient->match, lacking);
    }
    return wants;
}

static bool has_room(const Holder *materials, const Want *want) {
    uint32_t cell = cell_of_match(materials, want->match), max = holder_rule(materials, cell)->max;
    const Stack *stack = stack_in(materials, cell);
    return cell < materials->declared->cell_count && (!max || (stack ? stack->count : 0) + want->count <= max);
}

static _Noreturn void refuse_for_want(CodexWorld *world, const ImageRecipe *recipe, const char *message) {
    command_reject(world, (Refusal){message, NULL, recipe->place, CODEX_CAUSE_MATERIALS});
}

/* Chooses as share_out does, or refuses the command and says what is short. */
static const uint32_t *choose_or_refuse(CodexWorld *world, const ImageRecipe *recipe, Wants wants, ObjectList objects) {
    const uint32_t *taken_by = share_out(world, wants, objects);
    if (taken_by)
        return taken_by;
    FOR_EACH (Want, want, wants)
        if (!share_out(world, (Wants){want, 1, 1}, objects))
            refuse_for_want(world, recipe,
                            str_format(&world->scratch, "it needs %u%s `%s`, which %s not at hand",
                                       (unsigned)want->count, want->kind ? " more" : "",
                                       craft_spell_match(world, want->match), want->count == 1 ? "is" : "are"));
    refuse_for_want(world, recipe, "what is at hand is not enough for all that one step needs");
}

static void supply(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_present(world, request->agent), *vessel = command_present(world, request->object);
    const ImageStep *step = craft_current_step(world, vessel);
    Holder *materials = object_holder(vessel, world->known.materials);
    if (!step || !materials)
        command_refuse(world, NO_INDEX, "the `%s` is not in progress", vessel->kind->name);
    Wants wants = wants_of(world, materials, step);
    FOR_EACH (const Want, want, wants)
        if (!has_room(materials, want))
            command_refuse(world, materials->declared->place, "the cell for `%s` has no room",
                           craft_spell_match(world, want->match));
    ObjectList objects = at_hand(world, agent, vessel);
    const uint32_t *taken_by = choose_or_refuse(world, vessel->kind->recipe, wants, objects);
    for (uint32_t i = 0; i < objects.count; i++) {
        if (taken_by[i] == NO_INDEX)
            continue;
        uint32_t cell = cell_of_match(materials, wants.items[taken_by[i]].match);
        move_enter_at(world, objects.items[i], vessel, materials, (Spot){cell, stack_in(materials, cell) != NULL});
    }
}

CodexStatus codex_supply(CodexWorld *world, CodexId agent, CodexId object) {
    return command_run(world, supply, &(CallArguments){.agent = agent, .object = object});
}

/* What is left of the objects once a step has used up its share of them. */
static ObjectList after_step(CodexWorld *world, const ImageRecipe *recipe, const ImageStep *step, ObjectList objects) {
    Wants wants = {0}, consumed = {0};
    FOR_EACH (const ImageIngredient, ingredient, step->ingredients) {
        add_want(world, &wants, NULL, ingredient->match, ingredient->count);
        add_want(world, &consumed, NULL, ingredient->match, ingredient->consume ? ingredient->count : 0);
    }
    const uint32_t *taken_by = choose_or_refuse(world, recipe, wants, objects);
    ObjectList left = {0};
    for (uint32_t i = 0; i < objects.count; i++) {
        if (taken_by[i] < consumed.count && consumed.items[taken_by[i]].count)
            consumed.items[taken_by[i]].count--;
        else
            VEC_PUSH(&world->scratch, &left, objects.items[i]);
    }
    return left;
}

static void check_supply(CodexWorld *world, const CallArguments *request) {
    ObjectList objects = at_hand(world, command_present(world, request->agent), NULL);
    const ImageRecipe *recipe = loaded_recipe(world->loaded, request->type, request->name);
    if (!recipe)
        command_refuse(world, NO_INDEX, "`%s` has no recipe `%s`", request->type, request->name);
    FOR_EACH (const ImageStep, step, recipe->steps)
        objects = after_step(world, recipe, step, objects);
}

CodexStatus codex_can_supply(CodexWorld *world, CodexId agent, const char *product, const char *recipe) {
    return command_ask(world, check_supply, &(CallArguments){.agent = agent, .type = product, .name = recipe});
}

static void describe_progress(CodexWorld *world, const CallArguments *request) {
    const Object *vessel = command_object(world, request->object);
    const ImageStep *step = craft_current_step(world, vessel);
    if (!step)
        command_refuse(world, NO_INDEX, "the `%s` is not in progress", vessel->kind->name);
    const ImageRecipe *recipe = vessel->kind->recipe;
    Allocation allocation = allocation_make(world, object_holder(vessel, world->known.materials), step);
    uint32_t *supplied = NEW_ARRAY(&world->scratch, uint32_t, step->ingredients.count);
    for (uint32_t i = 0; i < step->ingredients.count; i++)
        supplied[i] = allocation_count(&allocation, &step->ingredients.items[i]);
    *(CodexProgress *)request->result =
        (CodexProgress){world_name(world, TABLE_TYPE, vessel->kind->type->base), world_string(world, recipe->name),
                        (size_t)(step - recipe->steps.items), supplied, !allocation.lacked};
}

CodexStatus codex_progress(CodexWorld *world, CodexId object, CodexProgress *progress) {
    *progress = (CodexProgress){0};
    return command_ask(world, describe_progress, &(CallArguments){.object = object, .result = progress});
}
