/* From a finished layout to blocks. Everything is written unpowered; the states at rest are filled in later. */
#include "passes/redstone/design.h"

#include "passes/voxels/finish/finish.h"
#include "support/tables/minecraft/materials.h"

Point design_lifted(const Design *design, Point painted) {
    return point_moved(point_turned(painted, design->painted_size, design->turns), FACE_UP, design->lift);
}

Point design_spot(const Design *design, uint32_t spot) {
    const Board *board = &design->layout.board;
    return design_lifted(design,
                         point_moved(point_add(design->corner, board_point(board, spot)), FACE_DOWN, board->size.y));
}

typedef struct Writer {
    const Design *design;
    VoxelLowering *lowering;
    Canvas *canvas;
    const GameBlock *solid;
    Points dust, cappable;
    Map airy; /* the cells that must stay air, by index */
} Writer;

static const GameBlock *block_of(const Writer *writer, Piece piece) {
    VoxelLowering *lowering = writer->lowering;
    Face heading = face_turned(piece.heading, writer->design->turns);
    if (piece.kind == PIECE_REPEATER) /* The game's `facing` points at the input. */
        return block_with(lowering, material_default(lowering, "repeater"), "facing=%s,delay=%u",
                          face_words[face_opposite(heading)], piece.delay);
    if (piece.kind == PIECE_TORCH)
        return heading == FACE_UP ? material_default(lowering, "redstone_torch")
                                  : block_with(lowering, material_default(lowering, "redstone_wall_torch"), "facing=%s",
                                               face_words[heading]);
    return piece.kind == PIECE_DUST || piece.kind == PIECE_PIN ? material_default(lowering, "redstone_wire")
                                                               : writer->solid;
}

static void write(Writer *writer, Point at, Piece piece) {
    canvas_restate(writer->canvas, at, block_of(writer, piece));
    if (piece.kind == PIECE_DUST || piece.kind == PIECE_PIN)
        VEC_PUSH(writer->design->arena, &writer->dust, at);
}

static void keep_air(Writer *writer, uint32_t spot) {
    map_add(writer->design->arena, &writer->airy,
            structure_index(writer->canvas->structure, design_spot(writer->design, spot)));
}

static void write_cells(Writer *writer) {
    const Design *design = writer->design;
    const Board *board = &design->layout.board;
    FOR_EACH (const NetlistCell, cell, design->netlist.cells) {
        FOR_EACH (const Piece, drawn, cell->pattern->pieces) {
            Piece piece = piece_posed(*drawn, cell->pose);
            uint32_t spot = board_index(board, piece.at);
            write(writer, design_spot(design, spot), piece);
            if (piece.kind == PIECE_DUST)
                VEC_PUSH(design->arena, &writer->cappable, design_spot(design, spot));
            if (piece.kind == PIECE_TORCH)
                keep_air(writer, spot + (uint32_t)board->steps[FACE_UP]);
        }
    }
}

static void write_wire(Writer *writer, const Wire *wire) {
    const Design *design = writer->design;
    for (uint32_t i = 0; i < wire->nodes.count; i++) {
        const WireNode *node = &wire->nodes.items[i];
        uint32_t headroom = wire_headroom(&design->layout.board, wire, i);
        if (headroom != NO_INDEX)
            keep_air(writer, headroom);
        if (node->is_pin)
            continue;
        Point at = design_spot(design, node->spot);
        write(writer, at,
              (Piece){.kind = node->repeater ? PIECE_REPEATER : PIECE_DUST, .heading = node->heading, .delay = 1});
        canvas_restate(writer->canvas, point_moved(at, FACE_DOWN, 1), writer->solid);
    }
}

/* Caps the dust of the patterns where a wire passes it one row up. */
static void write_caps(Writer *writer) {
    FOR_EACH (const Point, at, writer->cappable) {
        Point cap = point_moved(*at, FACE_UP, 1);
        FOR_COMPASS (side) {
            if (cap.y < writer->design->lift &&
                plan_traits(writer->design->plan, point_moved(cap, side, 1))->family == FAMILY_DUST)
                canvas_restate(writer->canvas, cap, writer->solid);
        }
    }
}

/* The lowest row is solid, and the highest is wherever the rules do not need air. A block there is a support that
 * carries nothing, so it disturbs no signal. */
static void write_base_and_backing(Writer *writer) {
    const Design *design = writer->design;
    const Structure *structure = writer->canvas->structure;
    for (int64_t z = 0; z < structure->size.z; z++) {
        for (int64_t x = 0; x < structure->size.x; x++) {
            Point under = {x, design->lift - 1, z};
            size_t index = structure_index(structure, under);
            canvas_restate(writer->canvas, (Point){x, design->lift - design->layout.board.size.y, z}, writer->solid);
            if (!structure->cells[index] && map_get_index(&writer->airy, index) == NO_INDEX)
                canvas_restate(writer->canvas, under, writer->solid);
        }
    }
}

Points design_write_blocks(const Design *design) {
    Plan *plan = design->plan;
    VoxelLowering *lowering = plan->lowering;
    Writer writer = {.design = design, .lowering = lowering, .canvas = &plan->canvas};
    writer.solid = material_default(lowering, abstract_material_block(later_abstract_materials, STR("circuit.block")));
    canvas_lift(&plan->canvas, design->lift);
    plan->size = plan->canvas.structure->size;
    write_cells(&writer);
    for (uint32_t net = 0; net < design->netlist.net_count; net++)
        write_wire(&writer, &design->layout.wires[net]);
    for (uint32_t i = 0; i < design->circuit->sensors.count; i++) {
        const Component *sensor = &design->sensors[i];
        Point foot = {sensor->anchors[0].x, 0, sensor->anchors[0].z};
        if (has_tap(sensor) && sensor->tap == TAP_WALL)
            write(&writer, design_lifted(design, foot), (Piece){.kind = PIECE_DUST});
    }
    write_caps(&writer);
    write_base_and_backing(&writer);
    FOR_EACH (const Point, at, writer.dust)
        canvas_restate(writer.canvas, *at, finish_join_dust(plan, *at, canvas_block(writer.canvas, *at)));
    return writer.dust;
}
