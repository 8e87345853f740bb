#include "ir/voxels/geometry.h"

int point_compare(Point a, Point b) {
    return a.y != b.y ? COMPARE(a.y, b.y) : a.z != b.z ? COMPARE(a.z, b.z) : COMPARE(a.x, b.x);
}

void point_json(Json *json, Point point) {
    json_open(json, '[');
    json_int(json, point.x);
    json_int(json, point.y);
    json_int(json, point.z);
    json_close(json, ']');
}

void point_json_object(Json *json, Point point) {
    json_open(json, '{');
    json_int(json_key(json, "x"), point.x);
    json_int(json_key(json, "y"), point.y);
    json_int(json_key(json, "z"), point.z);
    json_close(json, '}');
}

bool box_intersect(CellBox a, CellBox b, CellBox *shared) {
    *shared = (CellBox){point_most(a.low, b.low), point_least(a.high, b.high)};
    return shared->low.x <= shared->high.x && shared->low.y <= shared->high.y && shared->low.z <= shared->high.z;
}

const char *const face_words[] = {"down", "up", "north", "south", "west", "east", NULL};

static const Face clockwise[] = {FACE_SOUTH, FACE_WEST, FACE_NORTH, FACE_EAST};

Face face_named(Str word) {
    return MIN(str_index_in(word, face_words), (uint32_t)NO_FACE);
}

unsigned face_turns(Face face) {
    return face == FACE_WEST ? 1 : face == FACE_NORTH ? 2 : face == FACE_EAST ? 3 : 0;
}

Face face_turned(Face face, unsigned turns) {
    return face_is_level(face) ? clockwise[(face_turns(face) + turns) % 4] : face;
}

Point point_turned(Point at, Point size, unsigned turns) {
    for (unsigned i = 0; i < turns; i++) {
        at = (Point){size.z - 1 - at.z, at.y, at.x};
        size = size_turned(size, 1);
    }
    return at;
}
