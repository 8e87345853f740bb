#include "passes/voxels/geometry/body.h"

#include "passes/redstone/lay.h"
#include "passes/voxels/finish/finish.h"

#include <inttypes.h>

static const Painter *const painters[MEMBER_KIND_COUNT] = {
#define MEMBER(id, keyword, home, phase, painter, meaning) &painter,
#include "ir/declarations/members.def"
};

static const PaintPhase phases[MEMBER_KIND_COUNT] = {
#define MEMBER(id, keyword, home, phase, painter, meaning) PHASE_##phase,
#include "ir/declarations/members.def"
};

/* What flattening finds besides the parts. */
typedef struct FlatBody {
    Plan *plan;
    VEC(const Member *) patches;
    Map actuators; /* how many there are, by kind and id */
} FlatBody;

static void note_id(FlatBody *flat, const Member *member) {
    Arena *arena = flat->plan->lowering->arena;
    Name id = member->kind == MEMBER_VILLAGER || actuator_key(member->kind) != ARG_UNKNOWN
                  ? member_label(member, ARG_ID)
                  : NULL;
    uint64_t key = id ? key_of_pair(member->kind, id->id) : 0;
    if (id && member->kind == MEMBER_VILLAGER)
        map_put(arena, &flat->plan->villager_lines, id->id, member);
    else if (id)
        map_put_index(arena, &flat->actuators, key, map_get_index(&flat->actuators, key) == NO_INDEX ? 1 : 2);
}

static bool series_is_usable(VoxelLowering *lowering, const Member *series) {
    const Point *step = member_usable(series, ARG_STEP)->value.cell;
    if (!series->extras->children.count)
        lowering_refuse(lowering, series, "indent the `raw_block` and `raw_fill` lines to repeat under it");
    else if (member_number(series, ARG_COUNT) > 1 && !step->x && !step->y && !step->z)
        lowering_refuse(lowering, series, "its copies need a `step=` that is not `0,0,0`");
    else
        return true;
    return false;
}

static bool is_ground_only(const Member *member) {
    return member->kind == MEMBER_ROOF || (member->kind == MEMBER_FLOOR && member->rules == RULES_OLD);
}

/* `around` has the level and the series that the members stand under. */
static void flatten_members(FlatBody *flat, const Members *members, Part around) {
    Plan *plan = flat->plan;
    VoxelLowering *lowering = plan->lowering;
    FOR_EACH (const Member, member, *members) {
        if (member_is_patch(member)) {
            VEC_PUSH(lowering->arena, &flat->patches, member);
            continue;
        }
        note_id(flat, member);
        plan->wall_lacks_material |= member->kind == MEMBER_UNKNOWN; /* it may be the walls, misspelt */
        bool admitted = lowering_admit(lowering, member);
        plan->lacks_rows |= !admitted && (member->kind == MEMBER_WALLS || member->kind == MEMBER_ROOF ||
                                          member->kind == MEMBER_LEVEL || member->kind == MEMBER_UNKNOWN);
        if (!admitted || (member->guard != NO_EDITION && member->guard != lowering->options.edition))
            continue;
        Part part = around;
        if (member->kind == MEMBER_LEVEL && !around.level) {
            flatten_members(flat, &member->extras->children,
                            (Part){.lift = member_number(member, ARG_Y), .level = member});
        } else if (member->kind == MEMBER_RAW_REPEAT) {
            part.series = member;
            if (series_is_usable(lowering, member))
                flatten_members(flat, &member->extras->children, part);
        } else if (member->extras->selector && member_kind_is_sensor(member->kind) && member->rules == RULES_LATER) {
            lowering_refuse(lowering, member, "a sensor takes no selector; write its `->` on its own line");
        } else if (is_ground_only(member) && around.lift > 0) {
            plan->lacks_rows = true;
            diag_note(lowering_defer(lowering, member, "it is in a raised `level`"), NO_SPAN,
                      member->rules == RULES_OLD
                          ? "a floor is always row 0, and a roof sits on the highest wall; move it out of the level"
                          : "a roof sits on the highest wall; move it out of the level");
        } else if (painters[member->kind]->paint) {
            part.member = member;
            part.phase =
                member->kind == MEMBER_FILL && member_usable(member, ARG_FLUID) ? PHASE_WATER : phases[member->kind];
            VEC_PUSH(lowering->arena, &plan->parts, part);
        }
    }
}

/* NULL for a patch that is in order. */
static const char *patch_fault(const FlatBody *flat, const Member *patch) {
    Arena *arena = flat->plan->lowering->arena;
    const MemberArg *selected = patch->extras->selector->count == 1 ? args_find(patch->extras->selector, ARG_ID) : NULL;
    Name id = selected ? literal_label(&selected->value) : NULL;
    if (!id)
        return "a patch selects by `id=` alone";
    if (map_get_index(&flat->actuators, key_of_pair(patch->kind, id->id)) != 1)
        return str_format(arena, "its `id=` must name exactly one %s", patch->keyword->text);
    const MemberArg *signal = patch->args.count == 1 ? args_find(&patch->args, actuator_key(patch->kind)) : NULL;
    bool good = signal && signal->value.kind == LITERAL_PATH && is_signal_name(signal->value.name);
    return good
               ? NULL
               : str_format(arena, "a patch takes `%s=sig.NAME` and nothing else", arg_keys[actuator_key(patch->kind)]);
}

static int compare_courses(const void *left, const void *right) {
    const Course *a = left, *b = right;
    return COMPARE(a->low, b->low);
}

static void merge_courses(Plan *plan) {
    VEC_SORT(plan->courses, compare_courses);
    Course *courses = plan->courses.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < plan->courses.count; i++) {
        if (kept && courses[i].low <= courses[kept - 1].high + 1)
            courses[kept - 1].high = MAX(courses[kept - 1].high, courses[i].high);
        else
            courses[kept++] = courses[i];
    }
    plan->courses.count = kept;
}

static void measure(Plan *plan, const Body *body) {
    FOR_EACH (const Part, part, plan->parts)
        if (painters[part->member->kind]->measure)
            painters[part->member->kind]->measure(plan, part);
    merge_courses(plan);
    plan->size = (Point){plan->footprint.w + 2 * plan->overhang, MAX(1 + plan->wall_top, body->least_height),
                         plan->footprint.h + 2 * plan->overhang};
    FOR_EACH (const Part, part, plan->parts)
        if (painters[part->member->kind]->top)
            plan->size.y = MAX(plan->size.y, 1 + painters[part->member->kind]->top(plan, part));
}

static void paint(Plan *plan) {
    bool later = lowering_is_later(plan->lowering);
    plan->canvas = canvas_new(plan->lowering, plan->size);
    if (later)
        plan_name_parts(plan);
    for (PaintPhase phase = 0; phase < PHASE_COUNT; phase++) {
        canvas_start_phase(&plan->canvas);
        FOR_EACH (const Part, part, plan->parts) {
            if (part->phase != phase || plan->lowering->exhausted)
                continue;
            canvas_start_stroke(&plan->canvas, part->member);
            painters[part->member->kind]->paint(plan, part);
            canvas_end_stroke(&plan->canvas);
        }
        if (phase == PHASE_OPENINGS && later)
            openings_finish(plan);
    }
    if (later)
        finish_joins(plan);
}

/* A block that was painted over everywhere never reaches a file, so its states do not matter. */
static void check_stated_blocks(const Plan *plan) {
    if (!plan->stated_blocks.count)
        return;
    Map present = {0};
    FOR_EACH (const GameBlock *const, block, plan->canvas.structure->palette)
        map_put(plan->lowering->arena, &present, (*block)->number, *block);
    FOR_EACH (const StatedBlock, use, plan->stated_blocks)
        if (map_get(&present, use->block->number))
            material_check_mapped(plan->lowering, use->block, use->line);
}

static void report_no_size(VoxelLowering *lowering, const Body *body) {
    Diagnostic *warning = diag(lowering->diags, body->kind == BODY_DEF ? W_DEF_NO_SIZE : W_STRUCT_NO_SIZE, body->span,
                               "`%s` has no size, so it is not built", body->name->text);
    diag_note(warning, NO_SPAN, "give its footprint, as in `%s %s size=7x5`", body_keywords[body->kind],
              body->name->text);
}

static bool header_is_usable(VoxelLowering *lowering, const Body *body) {
    const char *fault = body->header_fault;
    if (!body->size_given)
        report_no_size(lowering, body);
    if (!fault && body->round && body->size.w && (body->size.w != body->size.h || body->size.w < 5))
        fault = "a round plan needs a square `size=` of 5x5 or more";
    if (fault)
        diag(lowering->diags, E_INVALID_MEMBER, body->header, "`%s` is not built: %s", body->name->text, fault);
    return !fault && body->size.w;
}

/* Leaves the painted and joined cells in the plan, if the result has a structure. */
static Built paint_body(Plan *plan, const Body *body) {
    VoxelLowering *lowering = plan->lowering;
    if (!header_is_usable(lowering, body) || !lowering_spend(lowering, body->span, 0, 0))
        return (Built){0};
    plan->footprint = body->size;
    plan->round = body->round;
    FlatBody flat = {.plan = plan};
    flatten_members(&flat, &body->members, (Part){0});
    FOR_EACH (const Member *const, patch, flat.patches) {
        const char *fault = patch_fault(&flat, *patch);
        if (fault && lowering_reports_follow_on(lowering))
            diag(lowering->diags, lowering_refusal_code(lowering), (*patch)->line, "this patch is not applied: %s",
                 fault);
    }
    measure(plan, body);
    double volume = box_volume(plan->size);
    if (volume > STRUCTURE_CELL_LIMIT)
        return (Built){.size = plan->size, .too_large = W_STRUCTURE_TOO_LARGE};
    if (!lowering_spend(lowering, body->span, (uint64_t)volume, 0))
        return (Built){0};
    paint(plan);
    if (plan->canvas.palette_full)
        return (Built){.size = plan->size, .too_large = W_PALETTE_TOO_LARGE};
    return (Built){plan->canvas.structure, plan->size, NO_CODE, plan->overhang};
}

/* What each member owns is summed up in a hash of its cells and blocks, kept by the start of its line. */
static void add_to_digest(Plan *plan, Point at, const BlockTraits *traits, void *digests) {
    (void)traits;
    const Member *owner = canvas_owner(&plan->canvas, at);
    const int64_t cell[] = {at.x - plan->overhang, at.y, at.z - plan->overhang,
                            canvas_block(&plan->canvas, at)->number};
    uint32_t sum =
        map_get_index(digests, owner->line.start) + (uint32_t)str_hash((Str){(const char *)cell, sizeof cell});
    map_put_index(plan->lowering->arena, digests, owner->line.start, sum % NO_INDEX);
}

/* False if the body cannot be built without its edits. */
static bool digest_unedited(VoxelLowering *lowering, const Body *body, const Theme *theme, Map *digests) {
    Diagnostics *reported = lowering->diags, muted = {.arena = lowering->arena, .sources = reported->sources};
    Map materials = lowering->materials; /* a token is reported when it is first read, which must not be now */
    uint32_t tokens = lowering->scopes.tokens.count;
    Plan plan = {.lowering = lowering, .theme = theme};
    lowering->diags = &muted;
    lowering->materials = (Map){0};
    bool built = paint_body(&plan, body->unedited).structure != NULL;
    lowering->diags = reported;
    lowering->materials = materials;
    lowering->scopes.tokens.count = tokens;
    if (lowering->exhausted)
        diag(reported, E_LIMIT, body->header, "this file is too large to build both with and without its edits");
    if (built)
        finish_visit(&plan, add_to_digest, digests);
    return built;
}

static void report_ripples(Plan *plan, const Map *before) {
    Map after = {0};
    finish_visit(plan, add_to_digest, &after);
    FOR_EACH (const Part, part, plan->parts) {
        const Member *member = part->member;
        if (!member->extras->edits &&
            map_get_index(before, member->line.start) != map_get_index(&after, member->line.start))
            diag_note(diag(plan->lowering->diags, W_EDIT_RIPPLE, member->line,
                           "no edit selects this `%s`, but its blocks change with them", member->keyword->text),
                      NO_SPAN, "an edited member now covers, uncovers, moves or joins it");
    }
}

Built body_build(VoxelLowering *lowering, const Body *body, const Theme *theme, unsigned turns) {
    Diagnostics *diags = lowering->diags;
    uint32_t errors = diags->errors, findings = diags->list.count;
    Map unedited = {0};
    bool compares = body->unedited && digest_unedited(lowering, body, theme, &unedited);
    Plan plan = {.lowering = lowering, .theme = theme};
    Built built = paint_body(&plan, body);
    if (built.structure && lowering_is_later(lowering)) {
        bool sound = diags->errors == errors && !plan.lacks_rows && !lowering->exhausted;
        if (sound && compares)
            report_ripples(&plan, &unedited);
        if (sound && lowering->options.target)
            finish_check_physics(&plan);
        if (sound)
            finish_check_rooms(&plan);
        Design *circuit = sound ? redstone_design(&plan, body) : NULL;
        finish_game_data(&plan, turns);
        if (circuit)
            redstone_build(circuit, turns);
        built.size = plan.size;
    }
    if (built.structure) {
        structure_tidy_palette(lowering->arena, plan.canvas.structure);
        structure_share_pages(lowering->arena, &lowering->pages, plan.canvas.structure);
        check_stated_blocks(&plan);
    }
    arena_free(&lowering->scratch);
    for (uint32_t i = findings; body->original && i < diags->list.count; i++)
        diag_note(diags->list.items[i], body->copied_for, "with the values that this place gives");
    return built;
}

void body_report_size(VoxelLowering *lowering, const Built *built, Span span) {
    if (built->too_large == W_PALETTE_TOO_LARGE)
        diag(lowering->diags, W_PALETTE_TOO_LARGE, span, "this is not built: it has more than %d different blocks",
             STRUCTURE_BLOCK_LIMIT);
    if (built->too_large != W_STRUCTURE_TOO_LARGE)
        return;
    Diagnostic *warning = diag(lowering->diags, W_STRUCTURE_TOO_LARGE, span,
                               "this is not built: it would be %" PRId64 " by %" PRId64 " by %" PRId64 " cells",
                               built->size.x, built->size.y, built->size.z);
    diag_note(warning, NO_SPAN, "the most is %d (256 cubed), with roof and overhang; build it as several places",
              STRUCTURE_CELL_LIMIT);
}
