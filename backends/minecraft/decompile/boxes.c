/* Greedy meshing: from each cell that is not yet covered, a box grows along x, then z, then y. Equal boxes are then
 * chained in order, and each takes as its series the longest run that one of the next few starts. */
#include "backends/minecraft/decompile/boxes.h"

enum { SECONDS_TRIED = 32 };

typedef struct Mesher {
    const Structure *shape;
    uint32_t *values;
    BoxCover boxes; /* a `count` of 0 marks one that an earlier series has taken */
    Map by_corner;  /* by the index of its first cell */
    uint32_t *next; /* the next box of the same size and value, or NO_INDEX */
} Mesher;

static bool is_filled(const Mesher *mesher, Point from, Point size, uint32_t value) {
    if (!structure_holds(mesher->shape, from))
        return false;
    for (int64_t z = 0; z < size.z; z++) {
        const uint32_t *row = mesher->values + structure_index(mesher->shape, point_add(from, (Point){0, 0, z}));
        for (int64_t x = 0; x < size.x; x++)
            if (row[x] != value)
                return false;
    }
    return true;
}

static BoxSeries take_box(Mesher *mesher, size_t cell) {
    BoxSeries box = {mesher->values[cell], 1, structure_point_at(mesher->shape, cell), {1, 1, 1}, {0}};
    while (is_filled(mesher, point_add(box.from, (Point){box.size.x, 0, 0}), (Point){1, 1, 1}, box.value))
        box.size.x++;
    while (is_filled(mesher, point_add(box.from, (Point){0, 0, box.size.z}), (Point){box.size.x, 1, 1}, box.value))
        box.size.z++;
    while (is_filled(mesher, point_add(box.from, (Point){0, box.size.y, 0}), box.size, box.value))
        box.size.y++;
    for (int64_t y = 0; y < box.size.y; y++)
        for (int64_t z = 0; z < box.size.z; z++)
            memset(mesher->values + structure_index(mesher->shape, point_add(box.from, (Point){0, y, z})), 0,
                   (size_t)box.size.x * sizeof *mesher->values);
    return box;
}

/* Equal for boxes of one size and value. */
static uint64_t kind_of(const Mesher *mesher, const BoxSeries *box) {
    Point last = point_subtract(box->size, (Point){1, 1, 1});
    return key_of_pair(box->value, (uint32_t)structure_index(mesher->shape, last));
}

/* The box that would follow `count` copies of `first`, if there is one and it is free. */
static BoxSeries *copy_at(const Mesher *mesher, const BoxSeries *first, Point step, uint32_t count) {
    Point at = point_add(first->from, (Point){step.x * count, step.y * count, step.z * count});
    uint32_t index = structure_holds(mesher->shape, at)
                         ? map_get_index(&mesher->by_corner, structure_index(mesher->shape, at))
                         : NO_INDEX;
    BoxSeries *box = index == NO_INDEX ? NULL : &mesher->boxes.items[index];
    return box && box->count && kind_of(mesher, box) == kind_of(mesher, first) ? box : NULL;
}

/* Unlinks the boxes that are taken as it passes them, so that each is passed once. */
static uint32_t next_free(Mesher *mesher, uint32_t index) {
    uint32_t *next = &mesher->next[index];
    while (*next != NO_INDEX && !mesher->boxes.items[*next].count)
        *next = mesher->next[*next];
    return *next;
}

static void fold_series(Mesher *mesher, uint32_t index) {
    BoxSeries *first = &mesher->boxes.items[index];
    for (int tried = 0; tried < SECONDS_TRIED && (index = next_free(mesher, index)) != NO_INDEX; tried++) {
        Point step = point_subtract(mesher->boxes.items[index].from, first->from);
        uint32_t count = 1;
        while (step.x >= 0 && step.z >= 0 && copy_at(mesher, first, step, count))
            count++;
        if (count > first->count) {
            first->count = count;
            first->step = step;
        }
    }
    for (uint32_t i = 1; i < first->count; i++)
        copy_at(mesher, first, first->step, i)->count = 0;
}

BoxCover box_cover_of(Arena *arena, const Structure *shape, uint32_t *values) {
    Mesher mesher = {.shape = shape};
    mesher.values = values;
    for (size_t cell = 0; cell < structure_volume(shape); cell++) {
        if (values[cell]) {
            map_put_index(arena, &mesher.by_corner, cell, mesher.boxes.count);
            VEC_PUSH(arena, &mesher.boxes, take_box(&mesher, cell));
        }
    }
    mesher.next = NEW_ARRAY(arena, uint32_t, mesher.boxes.count);
    Map following = {0};
    for (uint32_t i = mesher.boxes.count; i-- > 0;) {
        uint64_t kind = kind_of(&mesher, &mesher.boxes.items[i]);
        mesher.next[i] = map_get_index(&following, kind);
        map_put_index(arena, &following, kind, i);
    }
    BoxCover cover = {0};
    for (uint32_t i = 0; i < mesher.boxes.count; i++) {
        if (mesher.boxes.items[i].count) {
            fold_series(&mesher, i);
            VEC_PUSH(arena, &cover, mesher.boxes.items[i]);
        }
    }
    return cover;
}
