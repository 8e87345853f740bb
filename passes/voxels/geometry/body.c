#include "passes/voxels/geometry/body.h"

#include "passes/voxels/geometry/painter.h"

#include <inttypes.h>

static const Painter *const painters[MEMBER_KIND_COUNT] = {
#define MEMBER(id, keyword, home, phase, painter, meaning) &painter,
#include "ir/declarations/members.def"
};

static const PaintPhase phases[MEMBER_KIND_COUNT] = {
#define MEMBER(id, keyword, home, phase, painter, meaning) PHASE_##phase,
#include "ir/declarations/members.def"
};

/* A body's members, without its levels. */
typedef struct FlatBody {
    VEC(Part) parts;
    VEC(const Member *) patches;
    Map doors;        /* how many there are, by id */
    bool has_unknown; /* a member whose keyword is misspelt, and which may be the walls */
} FlatBody;

static void count_door(VoxelLowering *lowering, FlatBody *flat, const Member *door) {
    Name id = member_label(door, ARG_ID);
    if (id)
        map_put_index(lowering->arena, &flat->doors, id->id, map_get_index(&flat->doors, id->id) == NO_INDEX ? 1 : 2);
}

static void flatten_members(VoxelLowering *lowering, FlatBody *flat, const Members *members, const Member *level) {
    int64_t lift = level ? member_number(level, ARG_Y) : 0;
    FOR_EACH (const Member, member, *members) {
        if (member_is_patch(member)) {
            VEC_PUSH(lowering->arena, &flat->patches, member);
            continue;
        }
        if (member->kind == MEMBER_DOOR)
            count_door(lowering, flat, member);
        flat->has_unknown |= member->kind == MEMBER_UNKNOWN;
        if (!lowering_admit(lowering, member))
            continue;
        const Painter *painter = painters[member->kind];
        if (member->kind == MEMBER_LEVEL && !level)
            flatten_members(lowering, flat, &member->children, member);
        else if (painter->ground_only && lift > 0)
            diag_note(lowering_defer(lowering, member, "it is in a raised `level`"), NO_SPAN,
                      "a floor is always row 0, and a roof sits on the highest wall; move it out of the level");
        else if (painter->paint)
            VEC_PUSH(lowering->arena, &flat->parts, (Part){member, lift});
    }
}

/* NULL for a patch that is in order. */
static const char *patch_fault(const FlatBody *flat, const Member *patch) {
    const MemberArg *selected = patch->selector->count == 1 ? args_find(patch->selector, ARG_ID) : NULL;
    Name id = selected ? literal_label(&selected->value) : NULL;
    if (!id)
        return "a patch selects by `id=` alone";
    if (map_get_index(&flat->doors, id->id) != 1)
        return "its `id=` must name exactly one door";
    const MemberArg *signal = patch->args.count == 1 ? args_find(&patch->args, ARG_OPENED_BY) : NULL;
    bool good = signal && signal->value.kind == LITERAL_PATH && is_signal_name(signal->value.name);
    return good ? NULL : "a patch takes `opened_by=sig.NAME` and nothing else";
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

static void measure(Plan *plan, const FlatBody *flat) {
    FOR_EACH (const Part, part, flat->parts)
        if (painters[part->member->kind]->measure)
            painters[part->member->kind]->measure(plan, part);
    merge_courses(plan);
    plan->size.x = plan->footprint.w + 2 * plan->overhang;
    plan->size.z = plan->footprint.h + 2 * plan->overhang;
    int64_t rise = 0;
    FOR_EACH (const Part, part, flat->parts)
        if (painters[part->member->kind]->rise)
            rise = MAX(rise, painters[part->member->kind]->rise(plan, part));
    plan->size.y = 1 + plan->wall_top + rise;
}

static void paint(Plan *plan, const FlatBody *flat) {
    plan->canvas = canvas_new(plan->lowering, plan->size);
    for (PaintPhase phase = 0; phase < PHASE_COUNT; phase++) {
        canvas_start_phase(&plan->canvas);
        FOR_EACH (const Part, part, flat->parts) {
            const Painter *painter = painters[part->member->kind];
            if (phases[part->member->kind] != phase || plan->lowering->exhausted)
                continue;
            canvas_start_stroke(&plan->canvas, part->member);
            painter->paint(plan, part);
            canvas_end_stroke(&plan->canvas);
        }
    }
    structure_tidy_palette(plan->lowering->arena, plan->canvas.structure);
}

/* A block that was painted over everywhere never reaches a file, so its states do not matter. */
static void check_literals(const Plan *plan) {
    if (!plan->literals.count)
        return;
    Map present = {0};
    FOR_EACH (const GameBlock *const, block, plan->canvas.structure->palette)
        map_put(plan->lowering->arena, &present, (*block)->number, *block);
    FOR_EACH (const LiteralUse, use, plan->literals)
        if (map_get(&present, use->block->number))
            material_check_mapped(plan->lowering, use->block, use->line);
}

static void report_no_size(VoxelLowering *lowering, const Body *body) {
    Diagnostic *warning = diag(lowering->diags, body->kind == BODY_DEF ? W_DEF_NO_SIZE : W_STRUCT_NO_SIZE, body->span,
                               "`%s` has no size, so it is not built", body->name->text);
    diag_note(warning, NO_SPAN, "give its footprint, as in `%s %s size=7x5`", body_keywords[body->kind],
              body->name->text);
}

Built body_build(VoxelLowering *lowering, const Body *body, const Theme *theme) {
    if (!body->size_given)
        report_no_size(lowering, body);
    if (!body->size.w || !lowering_spend(lowering, body->span, 0, 0))
        return (Built){0};
    FlatBody flat = {0};
    flatten_members(lowering, &flat, &body->members, NULL);
    FOR_EACH (const Member *const, patch, flat.patches) {
        const char *fault = patch_fault(&flat, *patch);
        if (fault && lowering_reports_follow_on(lowering))
            diag(lowering->diags, W_DEFERRED_MEMBER, (*patch)->line, "this patch is not applied: %s", fault);
    }

    Plan plan = {
        .lowering = lowering, .theme = theme, .footprint = body->size, .wall_lacks_material = flat.has_unknown};
    measure(&plan, &flat);
    double volume = box_volume(plan.size);
    if (volume > STRUCTURE_CELL_LIMIT)
        return (Built){.size = plan.size, .too_large = W_STRUCTURE_TOO_LARGE};
    if (!lowering_spend(lowering, body->span, (uint64_t)volume, 0))
        return (Built){0};
    paint(&plan, &flat);
    if (plan.canvas.palette_full)
        return (Built){.size = plan.size, .too_large = W_PALETTE_TOO_LARGE};
    check_literals(&plan);
    return (Built){plan.canvas.structure, plan.size, NO_CODE};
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
