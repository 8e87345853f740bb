/* What the game would break as soon as the structure is loaded, or a neighbour changes. */
#include "passes/voxels/finish/finish.h"

#include "support/tables/minecraft/paintings.h"

#include <inttypes.h>

/* Once for each member and code, which `warned` remembers. */
static void warn(Plan *plan, Map *warned, DiagCode code, const Member *member, Point at, Str what, const char *trouble,
                 const char *advice) {
    if (!member || !map_add(plan->lowering->arena, warned, key_of_pair(member->line.start, code)))
        return;
    diag_note(diag(plan->lowering->diags, code, member->line, "the `%.*s` at %" PRId64 ",%" PRId64 ",%" PRId64 " %s",
                   STR_ARG(what), at.x - plan->overhang, at.y, at.z - plan->overhang, trouble),
              NO_SPAN, "%s", advice);
}

static bool is_empty(const BlockTraits *traits) {
    return traits->family >= FAMILY_AIR && traits->family <= FAMILY_LAVA;
}

static bool is_supported(Plan *plan, Point at, const BlockTraits *traits) {
    Point beside = point_moved(at, traits->support, 1);
    if (!canvas_holds(&plan->canvas, beside))
        return true;
    const BlockTraits *other = plan_traits(plan, beside);
    Face face = face_opposite(traits->support);
    switch (traits->need) {
    case NEEDS_ATTACHMENT:
    case NEEDS_STURDY:
        return traits_sturdy(other, face) ||
               (traits->family == FAMILY_DUST && str_is(canvas_block(&plan->canvas, beside)->id, "hopper"));
    case NEEDS_CENTRE: return other->centre >> face & 1;
    case NEEDS_ANY_BLOCK: return !is_empty(other);
    case NEEDS_NOTHING: break;
    }
    return true;
}

static bool spills(Plan *plan, Point at, const BlockTraits *traits) {
    for (Face face = FACE_DOWN; face < NO_FACE; face++) {
        Point beside = point_moved(at, face, 1);
        if (face != FACE_UP && !traits_sturdy(traits, face) && canvas_holds(&plan->canvas, beside) &&
            plan_traits(plan, beside)->family == FAMILY_AIR)
            return true;
    }
    return false;
}

static void check_block(Plan *plan, Point at, const BlockTraits *traits, void *warned) {
    bool wet = traits->family == FAMILY_WATER || traits->waterlogged;
    if (!wet && traits->need == NEEDS_NOTHING)
        return;
    const Member *owner = canvas_owner(&plan->canvas, at);
    Str id = canvas_block(&plan->canvas, at)->id;
    if (wet && spills(plan, at, traits))
        warn(plan, warned, W_WATER_SPILL, owner, at, id, "would spill water", "close the cells beside and under it");
    if (is_supported(plan, at, traits))
        return;
    if (traits->need == NEEDS_ATTACHMENT)
        warn(plan, warned, W_NO_ATTACHMENT_FACE, owner, at, id, "has no full face to hang on, and would drop",
             "move it in front of a solid block");
    else
        warn(plan, warned, W_UNSUPPORTED_BLOCK, owner, at, id,
             traits->need == NEEDS_ANY_BLOCK ? "would fall" : "has no support, and would drop",
             traits->support == FACE_UP ? "put a solid block, a fence or a chain directly above it"
                                        : "put a solid block directly under it; row 0 is the floor's");
}

/* The cells that an entity's box reaches into. Entities in one cell meet unless they hang on different faces, since a
 * standing one keeps clear of the faces around it, and only reaches its floor. */
static CellBox cells_of(const Figure *figure) {
    Point far = point_moved(figure->at, FACE_UP, figure->settings->kind != MEMBER_ITEM_FRAME);
    if (figure->painting)
        far = point_moved(point_moved(figure->at, face_turned(figure->facing, 3), figure->painting->width - 1), FACE_UP,
                          figure->painting->height - 1);
    return box_between(figure->at, far);
}

static void check_figure_in(Plan *plan, const Figure *figure, Point at, Map *warned, Map *taken) {
    const Member *member = figure->member;
    bool hangs = member->kind <= MEMBER_ITEM_FRAME;
    Point behind = point_moved(at, figure->facing, -1);
    if (hangs && canvas_holds(&plan->canvas, behind) && is_empty(plan_traits(plan, behind)))
        warn(plan, warned, W_NO_ATTACHMENT_FACE, member, at, name_str(member->keyword),
             "has nothing behind it, and would drop", "every cell of it needs a block behind it");
    if (!canvas_holds(&plan->canvas, at))
        return;
    uint64_t place = structure_index(plan->canvas.structure, at) * NO_FACE +
                     (hangs && figure->facing > FACE_UP ? figure->facing : FACE_UP);
    if (!map_add(plan->lowering->arena, taken, place) || plan_traits(plan, at)->sturdy == ALL_FACES ||
        str_ends_with(canvas_block(&plan->canvas, at)->id, "_door"))
        warn(plan, warned, W_ENTITY_CLIPPING, member, at, name_str(member->keyword),
             "is inside a block or another entity",
             hangs ? "move it to cells that are free"
                   : "it needs two free cells, one above the other; row 0 is the floor's");
}

void finish_check_physics(Plan *plan) {
    Map warned = {0}, taken = {0};
    finish_visit(plan, check_block, &warned);
    FOR_EACH (const Figure, figure, plan->figures) {
        if (figure->settings->kind == MEMBER_SPAWN || figure->settings->kind >= MEMBER_TEXT_DISPLAY)
            continue;
        CellBox box = cells_of(figure);
        FOR_CELLS (at, box)
            check_figure_in(plan, figure, at, &warned, &taken);
    }
}
