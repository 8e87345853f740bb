/* Merged types, and the rules within one. */
#include "frontends/worldcodex/lower/lower.h"

#include "ir/names/suggest.h"

ObjectType *wc_new_type(WorldLowering *lowering, Symbol *symbol) {
    ObjectType *type = symbol->declaration = NEW(lowering->arena, ObjectType);
    *type = (ObjectType){.span = symbol->span,
                         .symbol = symbol,
                         .index = lowering->world->types.count,
                         .stackable = true,
                         .art = symbol->name};
    VEC_PUSH(lowering->arena, &lowering->world->types, type);
    return type;
}

uint32_t wc_property_set(WorldLowering *lowering, const ObjectType *type) {
    uint32_t visited = wc_new_set(lowering->reader);
    lowering->reader->work += type->properties.count / COMPARISONS_PER_STEP;
    for (uint32_t at = 0; at < type->properties.count; at++) {
        Scalar *scalar = wc_scalar(lowering->reader, type->properties.items[at]->symbol->name);
        scalar->visited = visited;
        scalar->mark = at;
    }
    return visited;
}

static bool has(WorldLowering *lowering, uint32_t visited, Name name) {
    return name && wc_in_set(lowering->reader, name, visited);
}

static void note_misspelt_property(Module *module, Diagnostic *diagnostic, const ObjectType *type, Name wanted) {
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(wanted));
    FOR_EACH (Property *const, property, type->properties) {
        if (!suggest_offer(&suggestion, name_str((*property)->symbol->name)))
            return;
        if (suggestion.nearest.count) {
            diag_note(diagnostic, (*property)->span, "did you mean `%s`?", wanted->text);
            return;
        }
    }
}

void wc_check_required_props(WorldLowering *lowering, const ObjectType *type) {
    Module *module = lowering->module;
    const char *name = type->symbol->name->text;
    uint32_t visited = wc_property_set(lowering, type);
    FOR_EACH (Symbol *const, tag, type->tags) {
        const YamlList *required = map_get(&lowering->required_props, (*tag)->id);
        for (uint32_t at = 0; required && at < required->count && wc_may_go_on(lowering->codex, type->span); at++) {
            const Yaml *property = required->items[at];
            if (has(lowering, visited, property->text))
                continue;
            lowering->reader->work += STEPS_PER_ERROR;
            Diagnostic *diagnostic =
                diag(module->diags, E_REQUIRED_PROP, type->span, "`%s` has the tag `%s`, so it needs a property `%s`",
                     name, (*tag)->name->text, property->text->text);
            note_misspelt_property(module, diagnostic, type, property->text);
            diag_note(diagnostic, property->span, "required here");
        }
    }
    if (has(lowering, visited, intern_find(&module->names, STR("fill"))) &&
        !has(lowering, visited, intern_find(&module->names, STR("weight"))))
        diag_note(
            diag(module->diags, E_REQUIRED_PROP, type->span, "`%s` has `fill`, so it needs a property `weight`", name),
            NO_SPAN, "the weight of what it is filled with is added there");
}

/* Each property has at most one base, so a walk from each that stops at anything seen before finds every cycle once. */
static void check_bases(WorldLowering *lowering, const ObjectType *type) {
    uint32_t visited = 0, *walk_of = NULL;
    for (uint32_t start = 0; start < type->properties.count; start++) {
        for (uint32_t at = start;;) {
            const Property *property = type->properties.items[at];
            if (!property->base_property || property->base_subject != SUBJECT_SELF)
                break;
            if (!walk_of) {
                visited = wc_property_set(lowering, type);
                walk_of = NEW_ARRAY(lowering->arena, uint32_t, type->properties.count);
            }
            if (walk_of[at] == start + 1)
                diag_note(diag(lowering->module->diags, E_BASE_CYCLE, property->base_span, "`%s` rests on itself",
                               property->symbol->name->text),
                          NO_SPAN, "its base is `%s` of `self`; a left-out `subject` means `self`",
                          property->base_property->name->text);
            if (walk_of[at] || !has(lowering, visited, property->base_property->name))
                break;
            walk_of[at] = start + 1;
            at = wc_scalar(lowering->reader, property->base_property->name)->mark;
        }
    }
}

static void refuse_member(WorldLowering *lowering, const ObjectType *type, const Yaml *name, Key section) {
    lowering->reader->work += STEPS_PER_ERROR;
    bool is_slot = section == K_TRAIT_slots;
    Diagnostic *diagnostic = diag(lowering->module->diags, is_slot ? E_UNKNOWN_SLOT : E_UNKNOWN_PROP, name->span,
                                  "the type has no %s `%s`", is_slot ? "slot" : "property", name->text->text);
    diag_note(diagnostic, type->span, "in the type `%s`", type->symbol->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name_str(name->text));
    FOR_EACH (Yaml *, entry, *wc_part(&lowering->merged, section))
        if (!suggest_offer(&suggestion, name_str(yaml_name(*entry))))
            break;
    suggest_finish(&suggestion, diagnostic, name->span);
}

static void lower_visible_slots(WorldLowering *lowering, ObjectType *type) {
    uint32_t visited = wc_new_set(lowering->reader);
    FOR_EACH (Slot *, slot, type->slots)
        wc_add_to_set(lowering->reader, (*slot)->symbol->name, visited);
    FOR_EACH (Yaml *, name, *wc_part(&lowering->merged, K_TRAIT_visible_slots)) {
        if (has(lowering, visited, (*name)->text))
            VEC_PUSH(lowering->arena, &type->visible_slots, wc_mention(lowering, SYM_SLOT, *name, USE_READ));
        else if (!lowering->merged.lenient)
            refuse_member(lowering, type, *name, K_TRAIT_slots);
    }
}

static bool is_sound(const Yaml *record) {
    FOR_VALUES (value, record)
        if (yaml_key(value)->faulty)
            return false;
    return !record->faulty;
}

static void lower_stage_art(WorldLowering *lowering, ObjectType *type) {
    Diagnostics *diags = lowering->module->diags;
    const Yaml *name = wc_single(&lowering->merged, K_TRAIT_art_by_stage);
    if (lowering->merged.lenient || (name && name->faulty))
        return;
    if (name && !has(lowering, wc_property_set(lowering, type), name->text)) {
        refuse_member(lowering, type, name, K_TRAIT_props);
        return;
    }
    type->art_by_stage = wc_mention(lowering, SYM_PROPERTY, name, USE_READ);
    for (uint32_t at = 0; at < type->properties.count; at++) {
        const Property *property = type->properties.items[at];
        const Yaml *entry = wc_part(&lowering->merged, K_TRAIT_props)->items[at];
        Yaml *stages = yaml_find(entry, lowering->reader->words[K_PROPERTY_stages]);
        if (name && property->symbol == type->art_by_stage) {
            if (stages ? !stages->faulty && !stages->count : is_sound(entry))
                diag_note(
                    diag(diags, E_STAGE_ART, name->span, "`%s` has no stages to choose a picture by", name->text->text),
                    property->span, "declared here");
            continue;
        }
        lowering->reader->work += property->stages.count / COMPARISONS_PER_STEP;
        FOR_ITEMS (stage, stages) {
            const Yaml *art = yaml_find(stage, lowering->reader->words[K_STAGE_art]);
            if (art)
                diag_note(diag(diags, E_STAGE_ART, yaml_place(art), "this `art` would never be shown"), type->span,
                          "`%s` needs `art_by_stage: %s`, and can have only one", type->symbol->name->text,
                          property->symbol->name->text);
        }
    }
}

static void lower_clothing(WorldLowering *lowering, ObjectType *type, const Fields *own) {
    const YamlList *covers = wc_part(&lowering->merged, K_TRAIT_covers);
    const Yaml *layer = wc_single(&lowering->merged, K_TRAIT_layer), *list = wc_given(own, K_TRAIT_covers);
    FOR_EACH (Yaml *const, part, *covers)
        VEC_PUSH(lowering->arena, &type->covers, (*part)->text);
    type->layer = layer && !layer->faulty ? layer->text : NULL;
    if (lowering->merged.lenient || (covers->count || list) == (layer != NULL))
        return;
    Diagnostic *diagnostic =
        diag(lowering->module->diags, E_MISSING_KEY, type->span, "`%s` has `%s`, so it needs `%s` too",
             type->symbol->name->text, layer ? "layer" : "covers", layer ? "covers" : "layer");
    diag_note(diagnostic, NO_SPAN, "two things cannot be worn together if they share a layer and a body part");
}

/* Effects that types share are lowered once, but the lints and the index go through them for each type. */
static void count_effects(WorldLowering *lowering, const Function *effects) {
    if (!effects)
        return;
    uint64_t statements = 0;
    FOR_EACH (Block *const, block, effects->blocks)
        statements += (*block)->statements.count;
    lowering->reader->work += statements / COMPARISONS_PER_STEP;
}

static void lower_members(WorldLowering *lowering, ObjectType *type) {
    Arena *arena = lowering->arena;
    Merged *merged = &lowering->merged;
    VEC_RESERVE(lowering->arena, &type->tags, wc_part(merged, K_TRAIT_tags)->count);
    VEC_RESERVE(lowering->arena, &type->properties, wc_part(merged, K_TRAIT_props)->count);
    VEC_RESERVE(lowering->arena, &type->slots, wc_part(merged, K_TRAIT_slots)->count);
    VEC_RESERVE(lowering->arena, &type->passives, wc_part(merged, K_TRAIT_passives)->count);
    VEC_RESERVE(lowering->arena, &type->interactions, wc_part(merged, K_TRAIT_interactions)->count);
    FOR_EACH (Yaml *, tag, *wc_part(merged, K_TRAIT_tags))
        VEC_PUSH(arena, &type->tags, wc_mention(lowering, SYM_TAG, *tag, USE_DECLARE));
    FOR_EACH (Yaml *, entry, *wc_part(merged, K_TRAIT_props)) {
        Property *property = wc_property(lowering, *entry);
        VEC_PUSH(arena, &type->properties, property);
        count_effects(lowering, property->on_min->effects);
        count_effects(lowering, property->on_max->effects);
    }
    FOR_EACH (Yaml *, entry, *wc_part(merged, K_TRAIT_slots))
        VEC_PUSH(arena, &type->slots, wc_slot(lowering, *entry));
    FOR_EACH (Yaml *, block, *wc_part(merged, K_TRAIT_passives))
        VEC_PUSH(arena, &type->passives, wc_passive(&(CodeContext){lowering, IN_OBJECT, NULL}, *block));
    FOR_EACH (Yaml *, entry, *wc_part(merged, K_TRAIT_interactions)) {
        Interaction *interaction = wc_interaction(lowering, *entry);
        VEC_PUSH(arena, &type->interactions, interaction);
        count_effects(lowering, interaction->effects);
    }
    Yaml *resists = wc_single(merged, K_TRAIT_resists);
    if (resists && !resists->faulty) {
        type->resists = wc_lowered(lowering, resists, FORM_CONDITION);
        if (!type->resists)
            type->resists = wc_remember(lowering, resists, FORM_CONDITION,
                                        wc_conditions(&(CodeContext){lowering, IN_RESISTS, NULL}, resists, "resists"));
    }
}

/* A variant repeats its base's text, and with it the base's faults. */
static bool base_is_faulty(const WorldLowering *lowering, const ObjectType *type) {
    return type->base && map_get(&lowering->faulty_types, type->base->index);
}

void wc_lower_type(WorldLowering *lowering, ObjectType *type, const Declaration *declaration, const TraitUses *extra) {
    Reader *reader = lowering->reader;
    Merged *merged = &lowering->merged;
    lowering->type = type;
    wc_merge(lowering->codex, declaration, extra, merged);
    lower_members(lowering, type);
    type->singleton = wc_flag(&declaration->fields, K_TYPE_singleton);
    type->stackable = wc_number_in(reader, wc_single(merged, K_TRAIT_stackable), 1) != 0;
    type->bound_to_owner = wc_number_in(reader, wc_single(merged, K_TRAIT_bound_to_owner), 0) != 0;
    type->storage = wc_number_in(reader, wc_single(merged, K_TRAIT_storage), 0) != 0;
    const Yaml *art = wc_single(merged, K_TRAIT_art);
    if (art && !art->faulty)
        type->art = art->text;
    Fields order = wc_fields(reader, wc_single(merged, K_TRAIT_stack_order), FORM_STACK_ORDER);
    type->stack_order = wc_mention(lowering, SYM_PROPERTY, wc_field(&order, K_STACK_ORDER_property), USE_READ);
    type->stack_ascending = wc_flag(&order, K_STACK_ORDER_ascending);

    uint32_t errors = lowering->module->diags->errors;
    merged->lenient |= base_is_faulty(lowering, type);
    lower_visible_slots(lowering, type);
    lower_stage_art(lowering, type);
    lower_clothing(lowering, type, &declaration->fields);
    check_bases(lowering, type);
    if (!merged->lenient)
        wc_check_required_props(lowering, type);
    if (merged->lenient || errors != lowering->module->diags->errors)
        map_put(lowering->arena, &lowering->faulty_types, type->index, type);
}

void wc_lower_written_types(WorldLowering *lowering) {
    FOR_EACH (const Declaration, declaration, lowering->codex->types) {
        if (!lowering->module->syntax)
            yaml_pool_release(&lowering->codex->pool, declaration->symbol->span);
        ObjectType *type = wc_new_type(lowering, declaration->symbol);
        /* Its text is lowered again for each variant. */
        if (wc_field(&declaration->fields, K_TYPE_variation_axes))
            wc_unpool(lowering->arena, declaration->node);
        if (!wc_may_go_on(lowering->codex, type->span))
            continue;
        wc_lower_type(lowering, type, declaration, NULL);
        const Yaml *recipes = wc_field(&declaration->fields, K_TYPE_recipes);
        FOR_VALUES (entry, recipes)
            VEC_PUSH(lowering->arena, &type->recipes, wc_recipe(lowering, type->symbol, entry));
    }
}
