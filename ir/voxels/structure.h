/* The voxel IR: what the pass in passes/voxels/ makes of buildings, and all that the writers and the renderer read. */
#ifndef IR_VOXELS_STRUCTURE_H
#define IR_VOXELS_STRUCTURE_H

#include "ir/source.h"
#include "ir/voxels/block.h"
#include "ir/voxels/geometry.h"
#include "ir/voxels/tag.h"
#include "support/map.h"

enum {
    STRUCTURE_CELL_LIMIT = 256 * 256 * 256,
    STRUCTURE_BLOCK_LIMIT = UINT16_MAX, /* different blocks, besides air */
    CELLS_PER_PAGE = 256,
};

/* What a cell holds besides its block: the text of a sign, the contents of a chest. */
typedef struct BlockEntity {
    Point at;
    Str id;       /* as the edition spells it, with any namespace */
    NbtTags data; /* without the id and the position, which each format writes in its own way */
} BlockEntity;

/* Something that stands in the structure without being a block, such as an item frame. */
typedef struct Entity {
    double x, y, z; /* from the structure's low corner */
    Str id;
    NbtTags data;

    /* What a picture needs of that data, whatever the edition. */
    Point front;            /* a step in the way that it faces */
    uint32_t width, height; /* the cells that a painting covers; 1 for anything else */
    const GameBlock *block; /* that it displays, or NULL */
    Span line;              /* that asks for it */
} Entity;

static inline Entity entity_moved(Entity entity, Point step) {
    entity.x += (double)step.x;
    entity.y += (double)step.y;
    entity.z += (double)step.z;
    return entity;
}

/* A state that the source wrote, and Bedrock cannot record. */
typedef struct LostState {
    const GameBlock *block;
    const BlockState *state;
} LostState;

typedef VEC(LostState) LostStates;

/* Where a way from outside meets a door or a window: the cell before it, which may lie outside the box. */
typedef struct StructurePort {
    Name id;
    const struct Member *member;
    Point at;
} StructurePort;

/* A box of cells. Scopes that come out the same may share one. */
typedef struct Structure {
    Point size;
    int64_t lift;                      /* how many rows a circuit has added below row 0 */
    const struct LaidCircuit *circuit; /* laid.h; NULL if it has none */
    VEC(const GameBlock *) palette;    /* air, then the blocks that are present, in order */

    /* Palette indices, in which x varies fastest, then z, then y. Read them with structure_cell: they are one array
     * while they may change, and after structure_share_pages they are in `pages` instead. */
    uint16_t *cells;
    const uint16_t **pages;
    const bool *left_out; /* the cells of air that a file does not list, so that they clear nothing; or NULL */

    VEC(BlockEntity) block_entities; /* at most one in a cell, in the order of the cells */
    VEC(Entity) entities;
    VEC(StructurePort) ports;
    Map port_of_member;    /* an index into `ports` */
    VEC(int64_t) floors;   /* the rows in which a `floor` lies, in source order */
    LostStates lost_joins; /* those of `north`, `up` and the like, which the palette cannot tell from derived ones */

    /* Who painted each cell last: a position in `members` counting from 1, or 0. NULL unless it was asked for, and in a
     * walkway or a merged scene. */
    uint32_t *owners;
    VEC(const struct Member *) members;
} Structure;

static inline size_t structure_volume(const Structure *structure) {
    return (size_t)(structure->size.x * structure->size.y * structure->size.z);
}

static inline bool structure_holds(const Structure *structure, Point at) {
    return box_holds(structure->size, at);
}

static inline size_t structure_index(const Structure *structure, Point at) {
    return (size_t)((at.y * structure->size.z + at.z) * structure->size.x + at.x);
}

static inline Point structure_point_at(const Structure *structure, size_t index) {
    int64_t row = (int64_t)index / structure->size.x;
    return (Point){(int64_t)index % structure->size.x, row / structure->size.z, row % structure->size.z};
}

/* The palette index in a cell. That of air is 0. */
static inline uint16_t structure_cell(const Structure *structure, size_t index) {
    return structure->cells ? structure->cells[index]
                            : structure->pages[index / CELLS_PER_PAGE][index % CELLS_PER_PAGE];
}

/* Both take all that is outside the structure for air. */
static inline uint16_t structure_cell_or_air(const Structure *structure, Point at) {
    return structure_holds(structure, at) ? structure_cell(structure, structure_index(structure, at)) : 0;
}

static inline const GameBlock *structure_block(const Structure *structure, Point at) {
    return structure->palette.items[structure_cell_or_air(structure, at)];
}

static inline bool structure_leaves_out(const Structure *structure, size_t index) {
    return structure->left_out && structure->left_out[index];
}

/* Moves the cells of a finished structure into pages that are interned in `pages`, after which the array may be freed.
 * A building is mostly air and repeats itself, so this keeps a small part of its cells. */
void structure_share_pages(Arena *arena, Interner *pages, Structure *structure);

/* A copy whose cells and palette may be changed. */
NEVER_NULL Structure *structure_copy(Arena *arena, const Structure *structure);

/* The index of a block in the palette, to which it is added if it is new; NO_INDEX if it does not fit. `indices`
 * remembers the earlier results. */
uint32_t structure_palette_index(Arena *arena, Structure *structure, Map *indices, const GameBlock *block);

void structure_sort_block_entities(Structure *structure);

void structure_add_port(Arena *arena, Structure *structure, StructurePort port);

/* The cell of a member's port, or NULL if it has none. */
const Point *structure_port(const Structure *structure, const struct Member *member);

/* The member that painted a cell, or NULL if that is nobody or is not known. */
const struct Member *structure_owner(const Structure *structure, Point at);

/* Drops the blocks that no cell holds and sorts the rest, renumbering the cells, which must be one array. */
void structure_tidy_palette(Arena *arena, Structure *structure);

/* Whether a block is a chest that says it is the left or right half of one. */
bool block_is_half_a_chest(const GameBlock *block);

/* Finds the other half of the chest in a cell. False if it is not there. */
bool structure_other_half(const Structure *structure, Point at, Point *other);

/* All that a structure loses on Bedrock, one state for each block; nothing on Java. */
LostStates structure_lost_states(Arena *arena, const Structure *structure);

/* How many cells hold each entry of the palette. */
uint64_t *structure_count(Arena *arena, const Structure *structure);

#endif
