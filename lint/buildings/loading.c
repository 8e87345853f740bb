#include "lint/buildings/loading.h"

#include "ir/voxels/names.h"
#include "ir/voxels/overlaps.h"
#include "support/tables/minecraft/blocks.h"

#include <inttypes.h>

enum { LEAF_REACH = 6 }; /* how many steps through leaves a log may be away */

typedef struct LoadingLint {
    Arena *scratch;
    const Buildings *buildings;
    const GameTarget *target;
    Diagnostics *diags;
    Map tokens; /* by block: where a theme names it */
    Map seen;   /* structures */
} LoadingLint;

/* ---- Names ---- */

static void check_name(LoadingLint *lint, Str name, Span span) {
    if (lint->target->edition != EDITION_JAVA || game_name_is_valid(name))
        return;
    Diagnostic *warning = diag(lint->diags, W_STRUCTURE_NAME, span,
                               "Java cannot load a structure with `%.*s` in its name", STR_ARG(name));
    const char *folded = game_name_folded(lint->scratch, name);
    if (game_name_is_valid(str_from(folded)))
        diag_note(warning, NO_SPAN, "its names have no capitals; write `%s`", folded);
    else
        diag_note(warning, NO_SPAN, "its names have only `a` to `z`, digits, `_`, `-` and `.`");
}

/* A walkway's file is named after its site and its ports, and after places that have had their own warning. */
static void check_names(LoadingLint *lint, const Scope *scope) {
    if (scope->kind != SCOPE_WALKWAY) {
        check_name(lint, str_from(scope->name), scope->span);
        return;
    }
    check_name(lint, scope->site, scope->span);
    check_name(lint, scope->from.port, scope->span);
    check_name(lint, scope->to.port, scope->span);
}

/* ---- Blocks ---- */

static uint64_t token_key(Str name, bool persistent) {
    return str_hash(name) + persistent;
}

/* Keeps the first token for each block, telling leaves that say whether they last from those that do not. */
static void find_tokens(LoadingLint *lint) {
    FOR_EACH (Theme *const, theme, lint->buildings->themes) {
        FOR_EACH (const ThemeSlot *const, slot, (*theme)->slots) {
            const MaterialToken *token = (*slot)->token;
            if (!token)
                continue;
            uint64_t key = token_key(name_str(token->name), strstr(token->text->text, "persistent=") != NULL);
            if (!map_get(&lint->tokens, key))
                map_put(lint->scratch, &lint->tokens, key, token);
        }
    }
}

/* Where a block comes from, as near as is known. */
static Span source_of(const LoadingLint *lint, const Scope *scope, const GameBlock *block) {
    const MaterialToken *token = map_get(&lint->tokens, token_key(block->id, false));
    return token ? token->span : scope->span;
}

static void check_experiments(LoadingLint *lint, const Scope *scope) {
    FOR_EACH (const GameBlock *const, block, scope->structure->palette) {
        if (!blocks_is_experimental(lint->target, (*block)->id))
            continue;
        Diagnostic *warning = diag(lint->diags, W_EXPERIMENTAL_BLOCK, source_of(lint, scope, *block),
                                   "`%.*s` is experimental in %s %s, and an ordinary world loads it as air",
                                   STR_ARG((*block)->id), edition_titles[lint->target->edition], lint->target->label);
        diag_note(warning, NO_SPAN, "every world has it from the target %s on", lint->target[1].label);
    }
}

typedef enum Growth { GROWTH_NONE, GROWTH_LOG, GROWTH_LASTING_LEAVES, GROWTH_LEAVES } Growth;

/* Leaves that write `persistent` do what their author meant, whichever its value. */
static Growth growth_of(const GameBlock *block) {
    Str id = block->id;
    if (str_ends_with(id, "_leaves"))
        return block_state(block, "persistent").length ? GROWTH_LASTING_LEAVES : GROWTH_LEAVES;
    bool fungal = str_ends_with(id, "crimson_stem") || str_ends_with(id, "warped_stem") || str_ends_with(id, "_hyphae");
    return fungal || str_ends_with(id, "_log") || str_ends_with(id, "_wood") ? GROWTH_LOG : GROWTH_NONE;
}

/* A breadth-first search from the logs. Gives for each cell 0 if no log feeds it, or else one more than its distance.
 */
static const uint8_t *distances_from_logs(Arena *arena, const Structure *structure, const Growth *growth) {
    uint8_t *distances = NEW_ARRAY(arena, uint8_t, structure_volume(structure));
    VEC(uint32_t) queue = {0};
    for (uint32_t cell = 0; cell < structure_volume(structure); cell++) {
        distances[cell] = growth[structure_cell(structure, cell)] == GROWTH_LOG;
        if (distances[cell])
            VEC_PUSH(arena, &queue, cell);
    }
    for (uint32_t head = 0; head < queue.count && distances[queue.items[head]] <= LEAF_REACH; head++) {
        Point from = structure_point_at(structure, queue.items[head]);
        for (Face face = 0; face < NO_FACE; face++) {
            Point to = point_moved(from, face, 1);
            if (!structure_holds(structure, to))
                continue;
            size_t cell = structure_index(structure, to);
            if (!distances[cell] && growth[structure_cell(structure, cell)] >= GROWTH_LASTING_LEAVES) {
                distances[cell] = distances[queue.items[head]] + 1;
                VEC_PUSH(arena, &queue, (uint32_t)cell);
            }
        }
    }
    return distances;
}

static void check_leaves(LoadingLint *lint, const Scope *scope, Arena *arena) {
    const Structure *structure = scope->structure;
    Growth *growth = NEW_ARRAY(lint->scratch, Growth, structure->palette.count);
    bool any = false;
    for (uint32_t i = 0; i < structure->palette.count; i++) {
        growth[i] = growth_of(structure->palette.items[i]);
        any |= growth[i] == GROWTH_LEAVES;
    }
    const uint8_t *distances = any ? distances_from_logs(arena, structure, growth) : NULL;
    for (size_t cell = 0; any && cell < structure_volume(structure); cell++) {
        uint16_t index = structure_cell(structure, cell);
        if (growth[index] != GROWTH_LEAVES || distances[cell])
            continue;
        const GameBlock *block = structure->palette.items[index];
        Diagnostic *warning =
            diag(lint->diags, W_LEAVES_DECAY, source_of(lint, scope, block),
                 "`%.*s` will decay where no log is within %d blocks", STR_ARG(block->id), LEAF_REACH);
        diag_note(warning, NO_SPAN, "write `%.*s[persistent=true]` for leaves that stay", STR_ARG(block->id));
        growth[index] = GROWTH_LASTING_LEAVES;
    }
}

/* ---- Places ---- */

typedef struct Clash {
    const Scope *scope, *earlier;
    CellBox shared;
} Clash;

static bool find_earlier_place(void *context, const Scope *other, CellBox shared) {
    Clash *clash = context;
    if (other->kind == SCOPE_PLACEMENT && other < clash->scope)
        *clash = (Clash){clash->scope, other, shared};
    return !clash->earlier;
}

static void check_places(LoadingLint *lint, const Scene *site) {
    ScopeTree tree = scope_tree_of(lint->scratch, site);
    FOR_EACH (const Scope *const, it, site->scopes) {
        Clash clash = {.scope = *it};
        if ((*it)->kind == SCOPE_PLACEMENT)
            scope_tree_visit(tree, *it, find_earlier_place, &clash);
        if (!clash.earlier)
            continue;
        Point size = box_size(clash.shared);
        Diagnostic *warning = diag(lint->diags, W_PLACEMENT_OVERLAP, (*it)->span,
                                   "`%s` stands where `%s` does, on %" PRId64 " by %" PRId64 " blocks", (*it)->name,
                                   clash.earlier->name, size.x, size.z);
        diag_note(warning, clash.earlier->span, "this one is there already; change a `gap=`, or the neighbour");
    }
}

void lint_loading(const Buildings *buildings, const Scopes *scopes, const GameTarget *target, Diagnostics *diags) {
    Arena scratch = arena_child(diags->arena);
    LoadingLint lint = {.scratch = &scratch, .buildings = buildings, .target = target, .diags = diags};
    find_tokens(&lint);
    FOR_EACH (const Scope, scope, *scopes) {
        if (!scope->structure)
            continue;
        check_names(&lint, scope);
        if (!map_add(&scratch, &lint.seen, key_of_pointer(scope->structure)))
            continue;
        Arena cells = arena_child(&scratch);
        check_experiments(&lint, scope);
        check_leaves(&lint, scope, &cells);
        arena_free(&cells);
    }
    Scenes sites = scenes_of(&scratch, scopes, true);
    FOR_EACH (const Scene, site, sites)
        if (site->scopes.count > 1 && buildings->rules == RULES_OLD) /* by the later rules it is an error */
            check_places(&lint, site);
    arena_free(&scratch);
}
