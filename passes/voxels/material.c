#include "passes/voxels/material.h"

#include "ir/voxels/spelling.h"
#include "passes/voxels/states.h"
#include "support/tables/minecraft/blocks.h"
#include "support/tables/minecraft/materials.h"

/* A block in Java's terms. */
typedef struct Meaning {
    Str name;
    BlockStates states;
} Meaning;

static bool read_abstract(VoxelLowering *lowering, const MaterialToken *token, Meaning *meaning) {
    const char *block = abstract_material_block(abstract_materials, name_str(token->name));
    if (!block && lowering_is_later(lowering))
        block = abstract_material_block(later_abstract_materials, name_str(token->name));
    if (block) {
        meaning->name = str_from(block);
        return true;
    }
    Diagnostic *error = diag(lowering->diags, E_UNKNOWN_ABSTRACT_TOKEN, token->span,
                             "there is no abstract material `@%s`", token->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name_str(token->name));
    for (size_t i = 0; abstract_materials[i].token; i++)
        suggest_offer(&suggestion, str_from(abstract_materials[i].token));
    for (size_t i = 0; lowering_is_later(lowering) && later_abstract_materials[i].token; i++)
        suggest_offer(&suggestion, str_from(later_abstract_materials[i].token));
    if (!suggest_finish(&suggestion, error, token->span).length)
        diag_note(error, NO_SPAN, "use one such as `@wood.dark`, or name a block without dots, as in `@oak_planks`");
    return false;
}

/* Whether a state's value is among `values`, which have commas between; after an error if not. */
static bool check_value(VoxelLowering *lowering, const MaterialToken *token, BlockState state, Str values) {
    for (Str rest = values; rest.length;)
        if (str_equal(str_cut(&rest, ','), state.value))
            return true;
    Diagnostic *error = diag(lowering->diags, E_STATE_DOMAIN, token->span, "`%.*s` of `%s` cannot be `%.*s`",
                             STR_ARG(state.name), token->name->text, STR_ARG(state.value));
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, state.value);
    Buf list = {.arena = lowering->arena};
    for (Str rest = values; rest.length;) {
        Str value = str_cut(&rest, ',');
        buf_printf(&list, "%s`%.*s`", before_alternative(!list.length, !rest.length), STR_ARG(value));
        if (state.value.length > 2)
            suggest_offer(&suggestion, value);
    }
    diag_note(error, NO_SPAN, "it can be %s", buf_str(&list).data);
    suggest_finish(&suggestion, error, token->span);
    return false;
}

/* The fluid of a cauldron is no state: it picks the block. */
static bool read_canonical(VoxelLowering *lowering, const MaterialToken *token, Meaning *meaning) {
    meaning->name = name_str(token->name);
    FOR_EACH (const TokenState, it, token->states) {
        BlockState state = {name_str(it->property), name_str(it->value)};
        if (!str_is(name_str(token->name), "cauldron") || !str_is(state.name, "fluid"))
            VEC_PUSH(lowering->arena, &meaning->states, state);
        else if (check_value(lowering, token, state, STR("water,lava,powder_snow")))
            meaning->name = str_from(str_format(lowering->arena, "%s_cauldron", it->value->text));
        else
            return false;
    }
    return true;
}

static const char *with_namespace(Arena *arena, Str id) {
    return str_format(arena, BLOCK_NAMESPACE "%.*s", STR_ARG(id));
}

static Json *unknown_id_data(VoxelLowering *lowering, const MaterialToken *token, Str id, Str nearest,
                             Aliases aliases) {
    Arena *arena = lowering->arena;
    const GameTarget *target = lowering->options.target;
    Json *data = diag_data_start(lowering->diags, "unknown_id");
    json_text(json_key(data, "id"), with_namespace(arena, id));
    json_text(json_key(data, "registry"), str_format(arena, "%s %s", edition_words[target->edition], target->label));
    json_text(json_key(data, "origin"), token->abstract ? "catalog" : "authored");
    if (token->abstract)
        json_text(json_key(data, "token"), token->name->text);
    if (nearest.length)
        json_text(json_key(data, "suggestion"), with_namespace(arena, nearest));
    if (aliases.count) {
        json_open(json_key(data, "aliases"), '[');
        FOR_EACH (const char *, alias, aliases)
            json_text(data, with_namespace(arena, str_from(*alias)));
        json_close(data, ']');
    }
    return data;
}

static void note_other_targets(Diagnostic *error, const GameTarget *target, Str name) {
    for (const GameTarget *later = target + 1; later <= target_newest(target->edition, true); later++) {
        if (spelling_is_known(later, name)) {
            diag_note(error, NO_SPAN, "it is there from the target %s on", later->label);
            return;
        }
    }
    if (target->edition == EDITION_BEDROCK && blocks_has(target_newest(EDITION_JAVA, true), name))
        diag_note(error, NO_SPAN, "Java has it; bind this slot to another block in a `_bedrock` variant of the theme");
}

Suggestion material_suggestion(Module *module, const GameTarget *target, Str id) {
    Suggestion suggestion;
    suggest_start(&suggestion, module, id);
    uint32_t cursor = 0;
    const char *known = blocks_next(target, &cursor);
    while (known && suggest_offer(&suggestion, str_from(known)))
        known = blocks_next(target, &cursor);
    return suggestion;
}

static void report_unknown_id(VoxelLowering *lowering, const MaterialToken *token, Str id) {
    const GameTarget *target = lowering->options.target;
    Diagnostic *error = diag(lowering->diags, E_UNKNOWN_ID, token->span, "%s %s has no block `%s`",
                             edition_titles[target->edition], target->label, with_namespace(lowering->arena, id));
    Aliases aliases = spelling_aliases(lowering->arena, target, id);
    Buf list = {.arena = lowering->arena};
    FOR_EACH (const char *, alias, aliases)
        buf_printf(&list, "%s`%s`", list.length ? ", " : "", *alias);
    if (aliases.count)
        diag_note(error, NO_SPAN, "this target knows it as %s", buf_str(&list).data);
    else
        note_other_targets(error, target, id);

    Suggestion suggestion = material_suggestion(lowering->module, target, id);
    bool renamed = spelling_present_name(id) || !str_equal(spelling_name(target, id), id);
    Str nearest = renamed ? STR("") : suggest_finish(&suggestion, error, token->span);
    diag_data_finish(unknown_id_data(lowering, token, id, nearest, aliases), error);
}

static bool check_state(VoxelLowering *lowering, const MaterialToken *token, BlockState state, Str properties) {
    BlockProperty property;
    for (Str rest = properties; blocks_next_property(&rest, &property);)
        if (str_equal(property.name, state.name))
            return check_value(lowering, token, state, property.values);
    Diagnostic *error = diag(lowering->diags, E_STATE_DOMAIN, token->span, "`%s` has no state `%.*s`",
                             token->name->text, STR_ARG(state.name));
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, state.name);
    Buf list = {.arena = lowering->arena};
    for (Str rest = properties; blocks_next_property(&rest, &property);) {
        buf_printf(&list, "%s`%.*s`", list.length ? ", " : "its states are ", STR_ARG(property.name));
        suggest_offer(&suggestion, property.name);
    }
    diag_note(error, NO_SPAN, "%s", list.length ? buf_str(&list).data : "it has none at all");
    suggest_finish(&suggestion, error, token->span);
    return false;
}

static bool check_states(VoxelLowering *lowering, const MaterialToken *token, const Meaning *meaning) {
    const GameTarget *judge = lowering->options.target;
    if (!judge && (lowering->options.suppress_follow_on || lowering_is_later(lowering)))
        return true;
    Str properties;
    if (!judge || !blocks_properties(judge, meaning->name, &properties)) {
        Diagnostic *warning = diag(lowering->diags, W_STATE_LITERAL_UNCHECKED, token->span,
                                   "the states of `@%s` are not checked", token->text->text);
        diag_note(warning, NO_SPAN,
                  judge ? "states are checked under Java's names for blocks, and this is not one"
                        : "that needs a target: `cairn check --edition java --target latest` does it");
        return true;
    }
    bool good = true;
    FOR_EACH (const BlockState, state, meaning->states)
        good &= check_state(lowering, token, *state, properties);
    return good;
}

/* Whether it is a block that only the other edition has, and not one that this target merely predates. */
static bool belongs_to_other_edition(const GameTarget *target, Str name) {
    for (const GameTarget *own = game_targets[target->edition]; own <= target_newest(target->edition, true); own++)
        if (spelling_is_known(own, name))
            return false;
    static const char *const prefixes[] = {"element_", "hard_", "colored_torch_", "underwater_t", "chemi"};
    static const char *const names[] = {"test_block",
                                        "test_instance_block",
                                        "allow",
                                        "deny",
                                        "border_block",
                                        "camera",
                                        "chalkboard",
                                        "frame",
                                        "glow_frame",
                                        "glowingobsidian",
                                        "netherreactor",
                                        "compound_creator",
                                        "lab_table",
                                        "material_reducer",
                                        NULL};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (str_starts_with(name, prefixes[i]))
            return blocks_has(target_newest(EDITION_BEDROCK, true), name);
    return str_index_in(name, names) != NO_INDEX;
}

/* A raw id is the target's own. */
static Material resolve_raw(VoxelLowering *lowering, const MaterialToken *token) {
    const GameTarget *target = lowering->options.target;
    Meaning meaning = {.name = name_str(token->name)};
    FOR_EACH (const TokenState, it, token->states)
        VEC_PUSH(lowering->arena, &meaning.states, (BlockState){name_str(it->property), name_str(it->value)});
    if (blocks_has(lowering->blocks.target, meaning.name)) {
        meaning.name = spelling_of_own_id(lowering->arena, lowering->blocks.target, meaning.name, &meaning.states);
    } else if (target) {
        report_unknown_id(lowering, token, meaning.name);
        return (Material){0};
    }
    if (token->states.count && !check_states(lowering, token, &meaning))
        return (Material){0};
    const GameBlock *block = block_get(&lowering->blocks, meaning.name, meaning.states.items, meaning.states.count);
    return (Material){.block = block, .bare = block, .has_states = token->states.count > 0};
}

static Material resolve(VoxelLowering *lowering, const MaterialToken *token) {
    Meaning meaning = {0};
    if (!(token->abstract ? read_abstract : read_canonical)(lowering, token, &meaning))
        return (Material){0};
    const GameTarget *target = lowering->options.target;
    meaning.name = spelling_name(lowering->blocks.target, meaning.name);
    if (target && !spelling_is_known(target, meaning.name)) {
        if (lowering_is_later(lowering) && belongs_to_other_edition(target, meaning.name))
            diag_note(diag(lowering->diags, E_PARITY_UNSUPPORTED, token->span, "only %s has `%s`",
                           edition_titles[!target->edition], token->name->text),
                      NO_SPAN, "bind another block in a `_%s` variant of the theme", edition_words[target->edition]);
        else
            report_unknown_id(lowering, token, meaning.name);
        return (Material){0};
    }
    if (token->states.count && !check_states(lowering, token, &meaning))
        return (Material){0};

    /* Under the old rules an abstract token asks for the kind of block, and leaves the variant to the game. */
    const BedrockBlock *spelt = block_get(&lowering->blocks, meaning.name, NULL, 0)->bedrock;
    if (token->abstract && spelt && str_is(spelt->id, "stonebrick") && !lowering->blocks.all_states)
        meaning.name = spelt->id;
    return (Material){.block = block_get(&lowering->blocks, meaning.name, meaning.states.items, meaning.states.count),
                      .bare = block_get(&lowering->blocks, meaning.name, NULL, 0),
                      .has_states = token->states.count > 0};
}

const Material *material_of(VoxelLowering *lowering, const MaterialToken *token) {
    Material *material = map_get(&lowering->materials, key_of_pointer(token));
    if (!material) {
        material = NEW(lowering->arena, Material);
        *material = (token->raw ? resolve_raw : resolve)(lowering, token);
        map_put(lowering->arena, &lowering->materials, key_of_pointer(token), material);
        VEC_PUSH(lowering->arena, &lowering->scopes.tokens, token);
    }
    return material->block ? material : NULL;
}

static Material resolve_mix(VoxelLowering *lowering, const SlotForm *mix) {
    const Material **choices = NEW_ARRAY(lowering->arena, const Material *, mix->tokens.count);
    uint64_t *totals = NEW_ARRAY(lowering->arena, uint64_t, mix->tokens.count);
    bool good = true, has_states = false;
    for (uint32_t i = 0; i < mix->tokens.count; i++) {
        choices[i] = material_of(lowering, mix->tokens.items[i].token);
        totals[i] = (i ? totals[i - 1] : 0) + mix->tokens.items[i].weight;
        good &= choices[i] != NULL;
        has_states |= choices[i] && choices[i]->has_states;
    }
    return good && choices[0] ? (Material){choices[0]->block, choices[0]->bare, has_states, mix, choices, totals}
                              : (Material){0};
}

const Material *material_of_slot(VoxelLowering *lowering, const ThemeSlot *slot) {
    if (slot->token || slot->form->kind != FORM_MIX)
        return slot->token ? material_of(lowering, slot->token) : NULL;
    Material *material = map_get(&lowering->materials, key_of_pointer(slot->form));
    if (!material) {
        material = NEW(lowering->arena, Material);
        *material = resolve_mix(lowering, slot->form);
        map_put(lowering->arena, &lowering->materials, key_of_pointer(slot->form), material);
    }
    return material->block ? material : NULL;
}

/* A hash of the seed and the cell draws a number below the total weight, and a binary search finds whose share that is
 * in. The hash is part of the language, since it decides the blocks of a file: see docs/cairn/reference.md. */
const Material *material_at(const Material *material, Point cell) {
    if (!material->mix)
        return material;
    uint32_t hash = material->mix->seed, low = 0, high = material->mix->tokens.count - 1;
    const int64_t parts[] = {cell.x, cell.y, cell.z};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = (hash + (uint32_t)parts[i] + 1) * 0x9E3779B1U;
        hash = (hash ^ hash >> 16) * 0x85EBCA6BU;
        hash ^= hash >> 13;
    }
    uint64_t drawn = hash % material->totals[high];
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (material->totals[middle] > drawn)
            high = middle;
        else
            low = middle + 1;
    }
    return material->choices[low];
}

const Material *material_usual(VoxelLowering *lowering, const char *name, const char *states) {
    const GameBlock *bare = material_default(lowering, name),
                    *block = *states ? block_with(lowering, bare, "%s", states) : bare;
    Material *material = map_get(&lowering->materials, key_of_pointer(block));
    if (!material) {
        material = NEW(lowering->arena, Material);
        *material = (Material){.block = block, .bare = bare};
        map_put(lowering->arena, &lowering->materials, key_of_pointer(block), material);
    }
    return material;
}

const GameBlock *material_default(VoxelLowering *lowering, const char *name) {
    const GameBlock *block = map_get(&lowering->defaults, key_of_pointer(name));
    if (!block) {
        block = block_get(&lowering->blocks, str_from(name), NULL, 0);
        map_put(lowering->arena, &lowering->defaults, key_of_pointer(name), block);
    }
    return block;
}

void material_check_mapped(VoxelLowering *lowering, const GameBlock *block, Span line) {
    const GameTarget *target = lowering->options.target;
    const BlockState *state = target && target->edition == EDITION_BEDROCK ? block->bedrock->unmapped : NULL;
    if (!state)
        return;
    Diagnostic *error =
        diag(lowering->diags, E_STATE_UNMAPPED, line, "`%.*s=%.*s` of `%.*s` cannot be written for Bedrock",
             STR_ARG(state->name), STR_ARG(state->value), STR_ARG(block_full_id(block)));
    diag_note(error, NO_SPAN, "leave that state out, or bind the slot without it in a `_bedrock` variant of the theme");
}
