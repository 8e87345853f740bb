#include "runtime/world/state.h"

bool kind_type_has_tag(const ImageType *type, uint32_t tag) {
    FOR_EACH (const uint32_t, it, type->tags)
        if (*it == tag)
            return true;
    return false;
}

void kind_add_rules(CodexWorld *world, Rules rules[SUBJECT_COUNT], const IndexList *passives, RuleGate gate) {
    FOR_EACH (const uint32_t, index, *passives) {
        const ImagePassive *passive = &world->image->passives.items[*index];
        gate.test = passive->gate;
        FOR_EACH (const ImageLink, link, passive->links)
            SLAB_PUSH(&world->slabs, &rules[link->target],
                      (Rule){link->property, link->each_tick, gate, link->amount, NO_INDEX, NO_INDEX, link->place});
    }
}

static void add_passives(CodexWorld *world, Kind *kind, const IndexList *passives, RuleGate gate) {
    kind_add_rules(world, kind->rules, passives, gate);
    FOR_EACH (const uint32_t, index, *passives) {
        const ImagePassive *passive = &world->image->passives.items[*index];
        gate.test = passive->gate;
        if (passive->transfers != NO_INDEX)
            SLAB_PUSH(&world->slabs, &kind->flows, (RuleFlow){gate, passive->transfers});
    }
}

/* In most worlds the table has an entry for every name, and is never probed. Where there are very many names, its size
 * follows that of the type alone. */
static void make_prop_table(CodexWorld *world, Kind *kind) {
    enum { MOST_NAMES_UNHASHED = 255, ENTRIES_PER_PROPERTY = 4 };
    size_t names = world->image->property_names.count, size = 1;
    while (size <= (names <= MOST_NAMES_UNHASHED ? names : ENTRIES_PER_PROPERTY * (size_t)kind->type->properties.count))
        size *= 2;
    kind->prop_mask = (uint32_t)size - 1;
    kind->props = memset(slab_take(&world->slabs, size * sizeof *kind->props), 0xFF, size * sizeof *kind->props);
}

static void enter_prop(Kind *kind, uint32_t name, uint32_t position) {
    uint32_t at = name & kind->prop_mask;
    while (kind->props[at].name != name && kind->props[at].name != NO_INDEX)
        at = (at + 1) & kind->prop_mask;
    kind->props[at] = (PropEntry){name, position};
}

static void add_properties(CodexWorld *world, Kind *kind) {
    const Image *image = world->image;
    make_prop_table(world, kind);
    kind->unconscious = NO_GATE;
    for (uint32_t i = 0; i < kind->type->properties.count; i++) {
        const ImageProperty *property = &image->properties.items[kind->type->properties.items[i]];
        enter_prop(kind, property->name, i);
        for (uint32_t stage = 0; stage < property->stages.count; stage++) {
            RuleGate gate = {i, stage, NO_INDEX};
            add_passives(world, kind, &property->stages.items[stage].passives, gate);
            if (property->name == world->known.consciousness &&
                property->stages.items[stage].name == world->known.unconscious)
                kind->unconscious = gate;
        }
        add_passives(world, kind, &property->passives, NO_GATE);
    }
}

static void add_product(CodexWorld *world, Kind *kind, Subject target, uint32_t property, uint32_t factor,
                        uint32_t second_factor) {
    uint32_t first = kind_position(kind, factor);
    if (first == NO_INDEX || property == NO_INDEX)
        return;
    uint32_t place = world->image->properties.items[kind->type->properties.items[first]].place;
    SLAB_PUSH(&world->slabs, &kind->rules[target],
              (Rule){property, false, NO_GATE, 0, first, kind_position(kind, second_factor), place});
}

static void add_weight(CodexWorld *world, Kind *kind) {
    const KnownNames *known = &world->known;
    add_product(world, kind, SUBJECT_PARENT, known->weight, known->weight, NO_INDEX);
    add_product(world, kind, SUBJECT_PARENT, known->load, known->weight, known->load_rate);
    add_product(world, kind, SUBJECT_SELF, known->weight, known->fill, known->density);
}

static void add_matches(CodexWorld *world, Kind *kind) {
    const ImageMatchList *matches = &world->image->matches;
    kind->fits = slab_take(&world->slabs, matches->count);
    for (uint32_t i = 0; i < matches->count; i++) {
        const ImageMatch *match = &matches->items[i];
        bool fits = match->tag != NO_INDEX ? kind_type_has_tag(kind->type, match->tag)
                                           : match->type == NO_INDEX || match->type == kind->index;
        kind->fits[i] = fits != match->negated;
    }
}

static const ImageRecipe *recipe_in_progress(const Image *image, const Kind *kind) {
    if (kind->type->base != NO_INDEX)
        FOR_EACH (const ImageRecipe, recipe, image->types.items[kind->type->base].recipes)
            if (recipe->in_progress == kind->index)
                return recipe;
    return NULL;
}

const Kind *kind_of_type(CodexWorld *world, uint32_t type) {
    if (world->kinds[type])
        return world->kinds[type];
    const Image *image = world->image;
    Kind *kind = slab_take(&world->slabs, sizeof *kind);
    kind->type = &image->types.items[type];
    kind->name = world_string(world, kind->type->name);
    kind->index = type;
    kind->is_location = kind_type_has_tag(kind->type, world->known.location);
    kind->recipe = recipe_in_progress(image, kind);
    add_properties(world, kind);
    add_passives(world, kind, &kind->type->passives, NO_GATE);
    add_weight(world, kind);
    add_matches(world, kind);
    kind->has_passive_chore = kind->flows.count || kind->type->resists != NO_INDEX;
    for (Subject role = SUBJECT_AGENT; role <= SUBJECT_PATIENT; role++)
        kind->has_role_rules |= kind->rules[role].count > 0;
    FOR_EACH (const uint32_t, index, kind->type->interactions)
        if (image->interactions.items[*index].trigger == TRIGGER_TICK)
            SLAB_PUSH(&world->slabs, &kind->turns, &image->interactions.items[*index]);
    return world->kinds[type] = kind;
}

const ImageInteraction *kind_interaction(const CodexWorld *world, const Kind *kind, uint32_t name, Trigger trigger) {
    FOR_EACH (const uint32_t, index, kind->type->interactions) {
        const ImageInteraction *interaction = &world->image->interactions.items[*index];
        if (interaction->name == name && interaction->trigger == trigger)
            return interaction;
    }
    return NULL;
}
