/* A greedy search. For each of the first members that are at fault, its candidates are built and compared, on top of
 * the edits that are chosen so far, and the one that leaves the fewest wrong cells is kept. */
#include "tools/cairn/patch.h"

#include "frontends/cairn/syntax/syntax.h"

#include <inttypes.h>

enum { MOST_EDITS = 3, MOST_TRIALS = 48 };

const char *patch_address(BlockDiff *diff, const Member *member) {
    if (!diff->addresses.count)
        diff->addresses = cairn_all_addresses(diff->arena, diff->module->syntax);
    return cairn_address_at(&diff->addresses, member->line);
}

/* ---- Candidates ---- */

typedef struct Change {
    const Member *member;
    ArgKey key;
    const char *value;
} Change;

typedef struct Candidates {
    BlockDiff *diff;
    const DifferenceRegion *region;
    VEC(Change) list;
} Candidates;

static void offer(Candidates *candidates, ArgKey key, const char *value) {
    const Member *member = candidates->region->member;
    FOR_EACH (const Change, earlier, candidates->list)
        if (earlier->key == key && strcmp(earlier->value, value) == 0)
            return;
    if (key != ARG_UNKNOWN && member_rule(member, key) && candidates->list.count < MOST_TRIALS)
        VEC_PUSH(candidates->diff->arena, &candidates->list, (Change){member, key, value});
}

static void offer_blocks(Candidates *candidates) {
    const GameBlock *wanted = candidates->region->stored;
    offer(candidates, ARG_MAT, wanted->text->text);
    FOR_EACH (Theme *const, theme, candidates->diff->module->buildings->themes) {
        FOR_EACH (const ThemeSlot *const, slot, (*theme)->slots) {
            const MaterialToken *token = (*slot)->token;
            if (token && (token->abstract || str_equal(name_str(token->name), wanted->id)))
                offer(candidates, ARG_MAT_SLOT, (*slot)->name->text);
        }
    }
}

/* A key that is named after a state may have words of its own, as `facing` has at a wall. */
static void offer_states(Candidates *candidates) {
    const DifferenceRegion *region = candidates->region;
    FOR_EACH (const BlockState, state, region->built->states) {
        Str wanted = block_value(candidates->diff->file.stamp, region->stored, state->name);
        ArgKey key = arg_key_named(state->name);
        const ArgRule *rule = key == ARG_UNKNOWN ? NULL : member_rule(region->member, key);
        if (!rule || str_equal(wanted, state->value))
            continue;
        offer(candidates, key, str_copy(candidates->diff->arena, wanted));
        for (const char *const *word = rule->words; word && *word; word++)
            offer(candidates, key, *word);
    }
}

static void offer_cell(Candidates *candidates, ArgKey key, Point at) {
    if (MIN(at.x, MIN(at.y, at.z)) >= 0)
        offer(candidates, key,
              str_format(candidates->diff->arena, "%" PRId64 ",%" PRId64 ",%" PRId64, at.x, at.y, at.z));
}

/* Moving a box's corner grows or cuts it. */
static void offer_neighbours(Candidates *candidates, const MemberArg *arg, int64_t step) {
    Arena *arena = candidates->diff->arena;
    const Literal *value = &arg->value;
    if (value->kind == LITERAL_INT && value->number + step >= 0)
        offer(candidates, arg->key, str_format(arena, "%" PRId64, value->number + step));
    if (value->kind == LITERAL_SIZE && MIN(value->size.w, value->size.h) + step >= 0) {
        offer(candidates, arg->key, str_format(arena, "%" PRId64 "x%u", value->size.w + step, value->size.h));
        offer(candidates, arg->key, str_format(arena, "%ux%" PRId64, value->size.w, value->size.h + step));
    }
    if (value->kind == LITERAL_CELL) {
        offer_cell(candidates, arg->key, point_add(*value->cell, (Point){step, 0, 0}));
        offer_cell(candidates, arg->key, point_add(*value->cell, (Point){0, step, 0}));
        offer_cell(candidates, arg->key, point_add(*value->cell, (Point){0, 0, step}));
    }
}

/* Each side of the region is how far a box or a height would have to grow, or be cut, to cover it or to clear it. */
static void offer_extents(Candidates *candidates, const MemberArg *arg) {
    const DifferenceRegion *region = candidates->region;
    Point size = box_size((CellBox){region->from, region->to});
    int64_t sign = (region->kind == DIFFERENCE_MISSING) == (arg->key != ARG_FROM) ? 1 : -1;
    const Literal *value = &arg->value;
    if (arg->key == ARG_HEIGHT && value->kind == LITERAL_INT)
        offer_neighbours(candidates, arg, sign * size.y);
    if ((arg->key == ARG_FROM || arg->key == ARG_TO) && value->kind == LITERAL_CELL) {
        offer_cell(candidates, arg->key, point_add(*value->cell, (Point){sign * size.x, 0, 0}));
        offer_cell(candidates, arg->key, point_add(*value->cell, (Point){0, sign * size.y, 0}));
        offer_cell(candidates, arg->key, point_add(*value->cell, (Point){0, 0, sign * size.z}));
    }
}

/* The likeliest first, since only so many are tried. */
static Candidates candidates_for(BlockDiff *diff, const DifferenceRegion *region) {
    static const int64_t steps[] = {1, -1, 2, -2};
    Candidates candidates = {.diff = diff, .region = region};
    if (region->kind == DIFFERENCE_STATE)
        offer_states(&candidates);
    if (region->stored && region->cause != CAUSE_SHORT_OF && !stored_is_unknown(region->stored))
        offer_blocks(&candidates);
    FOR_EACH (const MemberArg, arg, region->member->args)
        offer_extents(&candidates, arg);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        FOR_EACH (const MemberArg, arg, region->member->args)
            offer_neighbours(&candidates, arg, steps[i]);
    offer(&candidates, ARG_REPEAT, "2");
    offer(&candidates, ARG_REPEAT, "3");
    return candidates;
}

/* ---- Trials ---- */

static const char *edit_line(BlockDiff *diff, Change change) {
    return str_format(diff->arena, "edit %s set %s=%s", patch_address(diff, change.member), arg_keys[change.key],
                      change.value);
}

static int compare_changes(const void *a, const void *b) {
    return COMPARE(((const Change *)a)->member->line.start, ((const Change *)b)->member->line.start);
}

/* An `edit` line would bring the later rules with it, so under the old ones a change goes into its member's line. */
static Str changed_source(BlockDiff *diff, Arena *scratch, const Change *chosen, uint32_t count) {
    Str text = diff->module->sources.items[0]->text;
    Buf out = {.arena = scratch};
    if (diff->module->buildings->rules == RULES_LATER) {
        buf_add(&out, text);
        for (uint32_t i = 0; i < count; i++)
            buf_printf(&out, "\n%s\n", edit_line(diff, chosen[i]));
        return buf_str(&out);
    }
    Change *changes = arena_copy(scratch, chosen, count * sizeof *chosen);
    stable_sort(changes, count, sizeof *changes, compare_changes);
    size_t copied = 0;
    for (const Change *change = changes; change < changes + count; change++) {
        const MemberArg *old = args_find(&change->member->args, change->key);
        size_t after_keyword = change->member->line.start + change->member->keyword->length;
        buf_add(&out, str_slice(text, copied, old ? old->start : after_keyword));
        buf_printf(&out, " %s=%s", arg_keys[change->key], change->value);
        copied = old ? old->value.span.end : after_keyword;
    }
    buf_add(&out, str_slice(text, copied, text.length));
    return buf_str(&out);
}

static uint64_t wrong_cells(const DifferenceCounts *counts) {
    return difference_union(counts) - counts->states_matched;
}

/* UINT64_MAX if the changed source does not build. */
static uint64_t try_changes(BlockDiff *diff, const Change *changes, uint32_t count) {
    Arena scratch = arena_child(diff->arena);
    Compilation built =
        cairn_compile_text(diff->arena, diff->module->sources.items[0]->path,
                           changed_source(diff, &scratch, changes, count), &cairn_checks_and_voxels, diff->options);
    Difference difference;
    bool good = !module_has_errors(built.module) &&
                difference_of(&scratch, &diff->file, diff->stem, built.voxels, false, &difference);
    module_free(built.module);
    arena_free(&scratch);
    return good ? wrong_cells(&difference.counts) : UINT64_MAX;
}

static uint64_t cells_blamed_on(const BlockDiff *diff, const Member *member) {
    uint64_t cells = 0;
    FOR_EACH (const DifferenceRegion, region, diff->difference.regions)
        cells += region->member == member ? region->cells : 0;
    return cells;
}

PathList patch_edits(BlockDiff *diff) {
    PathList edits = {0};
    Change chosen[MOST_EDITS];
    Map edited = {0};
    uint32_t trials = 0;
    uint64_t least = wrong_cells(&diff->difference.counts);
    FOR_EACH (const DifferenceRegion, region, diff->difference.regions) {
        if (edits.count == MOST_EDITS || trials == MOST_TRIALS || least == 0)
            break;
        const char *address = region->member ? patch_address(diff, region->member) : NULL;
        if (!address || map_get(&edited, key_of_pointer(address)))
            continue;
        Candidates candidates = candidates_for(diff, region);
        const Change *best = NULL;
        /* Once all that a member is blamed for is mended, the trials that are left go to the others. */
        uint64_t goal = least - MIN(least, cells_blamed_on(diff, region->member));
        for (uint32_t i = 0; i < candidates.list.count && trials < MOST_TRIALS && least > goal; i++, trials++) {
            chosen[edits.count] = candidates.list.items[i];
            uint64_t wrong = try_changes(diff, chosen, edits.count + 1);
            best = wrong < least ? &candidates.list.items[i] : best;
            least = MIN(least, wrong);
        }
        if (!best)
            continue;
        chosen[edits.count] = *best;
        map_put(diff->arena, &edited, key_of_pointer(address), address);
        VEC_PUSH(diff->arena, &edits, edit_line(diff, *best));
    }
    return edits;
}
