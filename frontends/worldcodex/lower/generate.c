/* The types that nobody writes: one in progress for each recipe, then the variants. */
#include "frontends/worldcodex/lower/lower.h"
#include "support/tables/engine_names.h"

typedef VEC(const ObjectType *) TypeList;

/* The engine's own names, which have no place in the text. They are shown at `span` until a source declares them. */
static Symbol *engine_symbol(WorldLowering *lowering, SymbolKind kind, const char *name, Span span) {
    Module *module = lowering->module;
    Symbol *symbol = symbol_mention(module, kind, NULL, module_intern(module, str_from(name)), NO_SPAN, USE_DECLARE);
    symbol->span = symbol->span.file ? symbol->span : span;
    return symbol;
}

static ObjectType *generate(WorldLowering *lowering, ObjectType *base, const char *suffix, Span span) {
    Module *module = lowering->module;
    Codex *codex = lowering->codex;
    if (!codex->exhausted && lowering->world->types.count - codex->types.count == GENERATED_TYPE_LIMIT) {
        diag(module->diags, E_LIMIT, span, "this world has more than %d generated types", GENERATED_TYPE_LIMIT);
        codex->exhausted = lowering->reader->broken = true;
    }
    if (!wc_may_go_on(codex, span))
        return NULL;
    Name name = module_intern(module, str_from(str_format(module->arena, "%s__%s", base->symbol->name->text, suffix)));
    lowering->reader->work += name->length / BYTES_PER_STEP;
    const Symbol *earlier = symbol_find(module, SYM_TYPE, NULL, name);
    if (earlier) {
        diag_note(diag(module->diags, E_DUPLICATE_DEF, span, "this generates a type `%s`, and there is one already",
                       name->text),
                  earlier->span, "it comes from here");
        return NULL;
    }
    ObjectType *type = wc_new_type(lowering, engine_symbol(lowering, SYM_TYPE, name->text, span));
    type->base = base;
    return type;
}

static Property *add_property(WorldLowering *lowering, ObjectType *type, const char *name, double max) {
    Property *property = NEW(lowering->arena, Property);
    *property = (Property){.span = type->span,
                           .symbol = engine_symbol(lowering, SYM_PROPERTY, name, type->span),
                           .first_type = type->index,
                           .on_min = &no_boundary_event,
                           .on_max = &no_boundary_event,
                           .has_range = max > 0,
                           .max = max};
    VEC_PUSH(lowering->arena, &type->properties, property);
    return property;
}

static Function *completion(WorldLowering *lowering, const ObjectType *type) {
    Module *module = lowering->module;
    Span span = type->span;
    Builder builder = {.module = module, .function = ir_function(module, "on_max", span, TYPE_NONE)};
    Node *self = ir_with_index(ir_node(module, IR_SUBJECT, span, NULL, 0), SUBJECT_SELF);
    ir_emit(&builder, IR(module, IR_BECOME, span, self, ir_with_symbol(IR(module, IR_AXIS, span, NULL), type->axis)));
    ir_emit(&builder, IR(module, IR_RETURN, span, NULL));
    return builder.function;
}

static void add_progress(WorldLowering *lowering, ObjectType *type, const Recipe *recipe) {
    add_property(lowering, type, engine_names[ENGINE_WEIGHT], 0);
    FOR_EACH (Property *const, it, type->base->properties) {
        if (!str_is(name_str((*it)->symbol->name), engine_names[ENGINE_VOLUME]))
            continue;
        Property *volume = add_property(lowering, type, engine_names[ENGINE_VOLUME], 0);
        volume->initial = (*it)->initial;
        volume->value = (*it)->value;
        volume->value_max = (*it)->value_max;
        volume->named = (*it)->named;
    }
    double minutes = 0;
    FOR_EACH (const Step, step, recipe->steps)
        minutes += step->duration;
    Property *progress = add_property(lowering, type, engine_names[ENGINE_PROGRESS], minutes);
    BoundaryEvent completed = {.span = type->span, .effects = completion(lowering, type)};
    progress->on_max = arena_copy(lowering->arena, &completed, sizeof completed);
    if (recipe->steps.count > 1) {
        Property *steps = add_property(lowering, type, engine_names[ENGINE_FINISHED_STEPS], recipe->steps.count);
        steps->gauge_min = steps->gauge_max = GAUGE_NEUTRAL;
    }
}

/* A cell has room for all that the steps consume of its match, and for the most that any of them uses as tools. */
static void add_materials(WorldLowering *lowering, ObjectType *type, const Recipe *recipe) {
    Arena *arena = lowering->arena;
    Slot *slot = NEW(lowering->arena, Slot);
    *slot = (Slot){.span = type->span,
                   .symbol = engine_symbol(lowering, SYM_SLOT, engine_names[ENGINE_MATERIALS], type->span),
                   .fixed = true,
                   .manual = true};
    Map cell_of = {0};
    VEC(uint32_t) tools = {0};
    FOR_EACH (const Step, step, recipe->steps) {
        FOR_EACH (const Ingredient, it, step->ingredients) {
            uint32_t cell = map_get_index(&cell_of, key_of_pointer(it->match.symbol));
            if (cell == NO_INDEX) {
                cell = slot->cell_count++;
                map_put_index(arena, &cell_of, key_of_pointer(it->match.symbol), cell);
                VEC_PUSH(arena, &slot->cells, (Cell){it->match, 0});
                VEC_PUSH(arena, &tools, 0);
            }
            uint32_t *most = tools.items + cell, more = it->consume ? it->count : MAX(it->count, *most) - *most;
            *most += it->consume ? 0 : more;
            slot->cells.items[cell].max += more;
        }
    }
    VEC_PUSH(arena, &type->slots, slot);
    VEC_PUSH(arena, &type->visible_slots, slot->symbol);
}

static void generate_in_progress(WorldLowering *lowering, ObjectType *product, Recipe *recipe) {
    ObjectType *type = recipe->in_progress = generate(lowering, product, recipe->symbol->name->text, recipe->span);
    if (!type)
        return;
    type->axis = engine_symbol(lowering, SYM_VARIATION_AXIS, engine_names[ENGINE_RECIPE], type->span);
    type->axis_value = recipe->symbol->name;
    type->stackable = false;
    Symbol *wip = engine_symbol(lowering, SYM_TAG, engine_names[ENGINE_WIP], type->span);
    lowering->reader->work += (product->tags.count + product->properties.count) / 4;
    FOR_EACH (Symbol *, tag, product->tags)
        if (*tag != wip && map_get(&lowering->in_progress_tags, (*tag)->id))
            VEC_PUSH(lowering->arena, &type->tags, *tag);
    VEC_PUSH(lowering->arena, &type->tags, wip);
    add_progress(lowering, type, recipe);
    add_materials(lowering, type, recipe);
    if (!map_get(&lowering->faulty_types, product->index))
        wc_check_required_props(lowering, type);
}

static void check_progress(WorldLowering *lowering, const Recipe *recipe) {
    const Symbol *progress = engine_symbol(lowering, SYM_PROPERTY, engine_names[ENGINE_PROGRESS], recipe->span);
    const Span *modify = map_get(&lowering->modified, progress->id);
    if (modify)
        diag_note(diag(lowering->module->diags, E_RANGE_EVENT, *modify,
                       "a world with recipes cannot `modify` a property named `progress`"),
                  recipe->span, "an object being made by this recipe has one, with an `on_max` that finishes it");
}

static Map index_by_tag(WorldLowering *lowering) {
    Map index = {0};
    for (uint32_t at = 0; at < lowering->codex->types.count; at++) {
        const ObjectType *type = lowering->world->types.items[at];
        FOR_EACH (Symbol *const, tag, type->tags) {
            TypeList *list = map_get(&index, (*tag)->id);
            if (!list)
                map_put(lowering->arena, &index, (*tag)->id, list = NEW(lowering->arena, TypeList));
            VEC_PUSH(lowering->arena, list, type);
        }
    }
    return index;
}

/* The written types that match, in declaration order. */
static TypeList matching(WorldLowering *lowering, const Map *by_tag, Match match) {
    TypeList named = {0}, others = {0};
    if (match.symbol->kind == SYM_TYPE)
        VEC_PUSH(lowering->arena, &named, match.symbol->declaration);
    else if (map_get(by_tag, match.symbol->id))
        named = *(const TypeList *)map_get(by_tag, match.symbol->id);
    for (uint32_t at = 0, next = 0; match.negated && at < lowering->codex->types.count; at++) {
        const ObjectType *type = lowering->world->types.items[at];
        if (next < named.count && named.items[next] == type)
            next++;
        else
            VEC_PUSH(lowering->arena, &others, type);
    }
    lowering->reader->work += named.count + others.count;
    return match.negated ? others : named;
}

static bool has_only_traits(WorldLowering *lowering, const Declaration *value, Span axis) {
    FOR_VALUES (entry, value->fields.node) {
        Key key = wc_key(lowering->reader, FORM_TYPE, yaml_name(entry));
        if (!key || key == K_TYPE_traits)
            continue;
        Diagnostic *diagnostic =
            diag(lowering->module->diags, E_AXIS_VALUE, yaml_place(entry),
                 "`%s` is a value of a variation axis, so it can have only `traits`", value->symbol->name->text);
        diag_note(diagnostic, axis, "this axis matches it; move `%s` into a trait", wc_keys[key].word);
        return false;
    }
    return !value->fields.lenient;
}

/* The value's traits, or false if the base has one of them already. */
static bool traits_to_add(WorldLowering *lowering, const Declaration *base, const Declaration *value, Span axis,
                          TraitUses *extra) {
    uint32_t visited = wc_new_set(lowering->reader);
    FOR_EACH (const TraitUse, use, base->traits)
        wc_add_to_set(lowering->reader, use->trait->symbol->name, visited);
    extra->count = 0;
    FOR_EACH (const TraitUse, use, value->traits) {
        Name name = use->trait->symbol->name;
        if (wc_in_set(lowering->reader, name, visited)) {
            diag_note(diag(lowering->module->diags, E_TRAIT_CONFLICT, axis, "a variant would have the trait `%s` twice",
                           name->text),
                      use->span, "`%s` lists it, as `%s` does", value->symbol->name->text, base->symbol->name->text);
            return false;
        }
        VEC_PUSH(lowering->arena, extra, (TraitUse){use->trait, axis});
    }
    return true;
}

static void generate_variants(WorldLowering *lowering, const Declaration *base, Yaml *entry, const Map *by_tag) {
    Fields fields = wc_fields(lowering->reader, entry, FORM_VARIATION);
    Span span = yaml_place(entry);
    Symbol *axis = wc_mention(lowering, SYM_VARIATION_AXIS, yaml_key(entry), USE_DECLARE);
    Match match = wc_match(lowering, wc_field(&fields, K_VARIATION_of));
    if (!match.symbol || !wc_may_go_on(lowering->codex, span))
        return;
    TypeList values = matching(lowering, by_tag, match);
    TraitUses extra = {0};
    FOR_EACH (const ObjectType *, it, values) {
        const Declaration *value = &lowering->codex->types.items[(*it)->index];
        if (!has_only_traits(lowering, value, span) || !traits_to_add(lowering, base, value, span, &extra))
            continue;
        const char *suffix = str_format(lowering->arena, "%s_%s", axis->name->text, value->symbol->name->text);
        ObjectType *type = generate(lowering, base->symbol->declaration, suffix, span);
        if (type) {
            type->axis = axis;
            type->axis_value = value->symbol->name;
            type->value_type = *it;
            wc_lower_type(lowering, type, base, &extra);
        }
    }
}

void wc_generate_types(WorldLowering *lowering) {
    const Recipe *any_recipe = NULL;
    FOR_EACH (const Declaration, declaration, lowering->codex->types) {
        ObjectType *product = declaration->symbol->declaration;
        FOR_EACH (Recipe *, recipe, product->recipes) {
            generate_in_progress(lowering, product, *recipe);
            any_recipe = any_recipe ? any_recipe : *recipe;
        }
    }
    Map by_tag = index_by_tag(lowering);
    FOR_EACH (const Declaration, declaration, lowering->codex->types) {
        const Yaml *axes = wc_field(&declaration->fields, K_TYPE_variation_axes);
        FOR_VALUES (entry, axes)
            generate_variants(lowering, declaration, entry, &by_tag);
    }
    if (any_recipe)
        check_progress(lowering, any_recipe);
}
