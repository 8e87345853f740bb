/* Points, boxes and directions in the grid of blocks. x runs east, y up and z south. */
#ifndef IR_VOXELS_GEOMETRY_H
#define IR_VOXELS_GEOMETRY_H

#include "support/notations/json.h"

#include <stdlib.h>

typedef struct Point {
    int64_t x, y, z;
} Point;

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The low and the high corner of the box around two points. */
static inline Point point_least(Point a, Point b) {
    return (Point){MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)};
}

static inline Point point_most(Point a, Point b) {
    return (Point){MAX(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z)};
}

/* A box too large for an integer can be asked for, though not built. */
static inline double box_volume(Point size) {
    return (double)size.x * (double)size.y * (double)size.z;
}

/* Whether a box of that size, with its low corner at 0, has the cell. */
static inline bool box_holds(Point size, Point at) {
    return MIN(at.x, MIN(at.y, at.z)) >= 0 && at.x < size.x && at.y < size.y && at.z < size.z;
}

/* The order of cells in a structure: by y, then z, then x. */
int point_compare(Point a, Point b);

/* The Manhattan distance as seen from above. */
static inline int64_t point_level_distance(Point a, Point b) {
    return llabs(a.x - b.x) + llabs(a.z - b.z);
}

/* As `[x, y, z]`, and as `{"x": x, "y": y, "z": z}`. */
void point_json(Json *json, Point point);
void point_json_object(Json *json, Point point);

/* Both corners are included. */
typedef struct CellBox {
    Point low, high;
} CellBox;

/* The box that has two opposite corners there. */
static inline CellBox box_between(Point a, Point b) {
    return (CellBox){point_least(a, b), point_most(a, b)};
}

static inline CellBox box_around(CellBox a, CellBox b) {
    return (CellBox){point_least(a.low, b.low), point_most(a.high, b.high)};
}

static inline CellBox box_with(CellBox box, Point at) {
    return box_around(box, (CellBox){at, at});
}

static inline CellBox box_at(Point low, Point size) {
    return (CellBox){low, point_add(low, point_subtract(size, (Point){1, 1, 1}))};
}

static inline Point box_size(CellBox box) {
    return point_add(point_subtract(box.high, box.low), (Point){1, 1, 1});
}

/* Finds the cells that two boxes share. False if there are none. */
bool box_intersect(CellBox a, CellBox b, CellBox *shared);

/* `at` is each cell of a box in turn, in the order of point_compare. */
#define FOR_CELLS(at, box) for (Point at = (box).low; (at).y <= (box).high.y; (at) = box_next_cell((box), (at)))

static inline Point box_next_cell(CellBox box, Point at) {
    return at.x < box.high.x   ? (Point){at.x + 1, at.y, at.z}
           : at.z < box.high.z ? (Point){box.low.x, at.y, at.z + 1}
                               : (Point){box.low.x, at.y + 1, box.low.z};
}

/* In the game's own order, so that opposite faces differ in the lowest bit. */
typedef enum Face { FACE_DOWN, FACE_UP, FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, NO_FACE } Face;

#define FOR_COMPASS(it) for (Face it = FACE_NORTH; it <= FACE_EAST; it++)

/* Ending in NULL. */
extern const char *const face_words[];

/* NO_FACE for any other word. */
Face face_named(Str word);

/* Whether it is a direction of the compass. */
static inline bool face_is_level(Face face) {
    return face >= FACE_NORTH && face <= FACE_EAST;
}

static inline Face face_opposite(Face face) {
    return face ^ 1;
}

/* A turn is a quarter, clockwise from above: north to east. A block's own left is three turns on from its facing. */
Face face_turned(Face face, unsigned turns);

/* How many turns take south to a compass direction. */
unsigned face_turns(Face face);

static inline Point point_moved(Point at, Face face, int64_t cells) {
    int64_t step = face & 1 ? cells : -cells;
    return point_add(at, face <= FACE_UP      ? (Point){0, step, 0}
                         : face <= FACE_SOUTH ? (Point){0, 0, step}
                                              : (Point){step, 0, 0});
}

/* Where a cell of a box of that size comes to lie when the box is turned, and its low corner is kept. */
Point point_turned(Point at, Point size, unsigned turns);

static inline Point size_turned(Point size, unsigned turns) {
    return turns % 2 ? (Point){size.z, size.y, size.x} : size;
}

#endif
