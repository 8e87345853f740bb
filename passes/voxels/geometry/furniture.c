/* Furniture: a small def of fills, or a ready piece, turned and set down in a body. */
#include "passes/voxels/geometry/painter.h"

typedef struct PieceBox {
    CellBox box;
    const Material *material; /* NULL if its slot gives none */
} PieceBox;

/* As it is written, facing south. */
typedef struct Piece {
    Point size;
    VEC(PieceBox) boxes;
} Piece;

static void read_ready(Plan *plan, const ReadyPiece *ready, Piece *piece) {
    VoxelLowering *lowering = plan->lowering;
    piece->size = (Point){ready->width, 0, 1};
    for (const struct ReadyBox *box = ready->boxes; box < ready->boxes + COUNT_OF(ready->boxes) && box->slot; box++) {
        const ThemeSlot *slot =
            theme_slot(lowering->module, plan->theme, module_intern(lowering->module, str_from(box->slot)));
        const Material *material =
            slot ? material_of_slot(lowering, slot) : material_usual(lowering, box->block, box->states);
        VEC_PUSH(lowering->arena, &piece->boxes, (PieceBox){{{box->x, box->low, 0}, {box->x, box->high, 0}}, material});
    }
}

static bool read_def(Plan *plan, const Member *member, Piece *piece) {
    const Body *def = member->extras->piece;
    piece->size = (Point){def->size.w, 0, def->size.h};
    if (!def->size.w) {
        diag_note(lowering_refuse(plan->lowering, member, "`%s` has no `size=`", def->name->text), def->header,
                  "give it one here");
        return false;
    }
    FOR_EACH (const Member, line, def->members) {
        bool good = line->kind == MEMBER_FILL && !member_fault(line) && member_usable(line, ARG_FROM) &&
                    member_usable(line, ARG_TO) && names_a_slot(line) && !args_find(&line->args, ARG_FLUID);
        CellBox box = good ? part_box(&(Plan){0}, &(Part){.member = line}) : (CellBox){0};
        if (!good || box.high.x >= piece->size.x || box.high.z >= piece->size.z) {
            diag_note(lowering_refuse(plan->lowering, member, "`%s` is no piece of furniture", def->name->text),
                      line->line, "furniture has only `fill` lines, each with a slot and inside its size");
            return false;
        }
        VEC_PUSH(plan->lowering->arena, &piece->boxes, (PieceBox){box, plan_material(plan, line)});
    }
    return true;
}

/* Finds the low corner of the turned piece. */
static bool find_corner(Plan *plan, const Member *member, const Stand *stand, Point size, Point *corner) {
    if (!stand->at_wall) {
        *corner = stand->at;
        return plan_check_cell(
            plan, member,
            point_add(*corner, point_add(size_turned(size, face_turns(stand->facing)), (Point){-1, 0, -1})));
    }
    Point along = point_moved(stand->at, face_turned(stand->away, 1), size.x - 1),
          far = point_moved(along, stand->away, size.z - 1);
    *corner = point_least(stand->at, far);
    if (stand->inside && plan_is_inside(plan, along) && plan_is_inside(plan, far) &&
        plan_is_inside(plan, point_moved(stand->at, stand->away, size.z - 1)))
        return true;
    lowering_refuse(plan->lowering, member,
                    stand->inside ? "it does not fit between the walls"
                                  : "furniture stands at `inside.SIDE` or at a cell");
    return false;
}

/* How a piece stands in the body. */
typedef struct PiecePose {
    const Piece *piece;
    Point corner;
    unsigned turns;
} PiecePose;

static Point cell_of(PiecePose pose, Point own) {
    return point_add(pose.corner, point_turned(own, pose.piece->size, pose.turns));
}

static bool box_fits(Plan *plan, const Member *member, PiecePose pose, CellBox box) {
    if (!plan_check_row(plan, member, pose.corner.y + box.high.y) ||
        !lowering_spend(plan->lowering, member->line, 0, (uint64_t)box_volume(box_size(box))))
        return false;
    FOR_CELLS (own, box) {
        const Member *owner = canvas_owner(&plan->canvas, cell_of(pose, own));
        if (owner && (owner->kind == MEMBER_DOOR || owner->kind == MEMBER_WINDOW || owner->kind == MEMBER_ARCH)) {
            diag_note(lowering_refuse(plan->lowering, member, "it would stand in an opening"), owner->line,
                      "that is this one");
            return false;
        }
    }
    return true;
}

static void paint_box(Plan *plan, PiecePose pose, const PieceBox *it) {
    FOR_CELLS (own, it->box) {
        Point at = cell_of(pose, own);
        plan_put(plan, at, block_turned(plan->lowering, material_at(it->material, at)->block, pose.turns));
    }
}

/* A piece is read once for each body that uses it. NULL if it cannot be used. */
static const Piece *piece_of(Plan *plan, const Member *member) {
    Name name = member_label(member, ARG_USE);
    Piece *piece = name ? map_get(&plan->pieces, name->id) : NULL;
    if (piece || !name)
        return piece;
    piece = NEW(plan->lowering->arena, Piece);
    const ReadyPiece *ready = member->extras->piece ? NULL : ready_piece_named(name_str(name));
    if (ready)
        read_ready(plan, ready, piece);
    else if (!member->extras->piece || !read_def(plan, member, piece))
        return NULL;
    map_put(plan->lowering->arena, &plan->pieces, name->id, piece);
    return piece;
}

static void place_furniture(Plan *plan, const Part *part) {
    const Member *member = part->member;
    const Piece *piece = piece_of(plan, member);
    Stand stand;
    Point corner;
    if (!piece || !plan_stand(plan, part, STAND_FREE, &stand) ||
        !find_corner(plan, member, &stand, piece->size, &corner))
        return;
    PiecePose pose = {piece, corner, face_turns(stand.facing)};
    FOR_EACH (const PieceBox, it, piece->boxes)
        if (!box_fits(plan, member, pose, it->box))
            return;
    FOR_EACH (const PieceBox, it, piece->boxes)
        if (it->material)
            paint_box(plan, pose, it);
}

const Painter paint_furniture = {.paint = place_furniture};
