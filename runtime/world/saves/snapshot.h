/* The format of a snapshot. Nothing in it depends on the order or the numbering of an image.
 *
 * After the header of support/seal.h come these parts, in the encodings of support/wire.h. A list starts with its
 * length.
 *
 *     names       a list of texts. A `name` is a position in it counting from 1, or 0 for none
 *     random      the state of `play`
 *     singletons  a list of names: those that the content had, so that a later one can be told from a dead one
 *     entries     a list, one for each id from 1: its type's name, and its destroy reason's
 *     object      the root:
 *                     its id
 *                     a list of properties: name, raw value, a SnapshotCheck, and for CHECK_OTHER a value
 *                     a list of slots: name, and a list of cells, each what it accepts and a list of objects
 *     linkings    a list, oldest first: twice an id, plus 1 for its links to ancestors or 0 for those with its parent
 *
 * Version 2 has three more parts:
 *
 *     departed    before the linkings: a list of objects, as the root is written, that have left the world and that the
 *                 scene in play can still read
 *     game        after them: the island game's player and seed
 *     scenes      see runtime/scenes/saves.c
 *
 * A value is a SnapshotValue, and then a real or a name. What a cell accepts is a SnapshotMatch and a name, by which it
 * is found again when the cells of its slot have changed places. Version 1 lacks that, and SNAPSHOT_OWN_SYMBOL. */
#ifndef RUNTIME_WORLD_SAVES_SNAPSHOT_H
#define RUNTIME_WORLD_SAVES_SNAPSHOT_H

#include "runtime/world/state.h"

#define SNAPSHOT_MAGIC "CXS\x1A"

typedef enum SnapshotValue {
    SNAPSHOT_NUMBER = 0,
    SNAPSHOT_SYMBOL = 1,
    SNAPSHOT_TYPE = 2,
    SNAPSHOT_OWN_SYMBOL = 3, /* one that the game made up, and that is therefore never missed in the content */
} SnapshotValue;

/* A set of these. */
typedef enum SnapshotMatch { MATCH_BY_TAG = 1, MATCH_NEGATED = 2 } SnapshotMatch;

typedef struct CellRule {
    uint32_t how;     /* a set of SnapshotMatch */
    const char *name; /* NULL where it accepts anything, or the slot's cells have no places */
} CellRule;

CellRule snapshot_cell_rule(const CodexWorld *world, const Holder *holder, uint32_t cell);

/* What the boundary events last saw. */
typedef enum SnapshotCheck { CHECK_NOTHING = 0, CHECK_RAW = 1, CHECK_OTHER = 2 } SnapshotCheck;

#endif
