/* An anchor is a point of the window that is unique in its function, both then and now. From the nearest anchor on each
 * side, a probe walks towards the saved point in both stories at once. Texts and stage commands may differ on the way,
 * but the rest, which is the story's skeleton, must not. So the probes end in the same arm of the same choice or
 * condition as the saved point, and no assignment is skipped or done twice. */
#include "runtime/story/saves/window.h"

/* How far a window reaches each way: at least the one, and on to a unique point of the skeleton, up to the other. */
enum { LEAST_REACH = 32, MOST_REACH = 1024 };

/* In place of the index of a point, where a fingerprint is that of several, or of none. */
#define SEVERAL (NO_INDEX - 1)
#define ABSENT (NO_INDEX - 2)

static bool is_skeleton(uint32_t kind) {
    return kind != POINT_TEXT && kind != POINT_STAGE;
}

/* Finds the points of the fingerprints that `places` has, each of which maps to ABSENT at first. */
static void locate(Arena *arena, Map *places, const ImagePointList *points) {
    for (uint32_t i = 0; i < points->count; i++) {
        uint32_t known = map_get_index(places, points->items[i].fingerprint);
        if (known != NO_INDEX)
            map_put_index(arena, places, points->items[i].fingerprint, known == ABSENT ? i : SEVERAL);
    }
}

void window_write(const ImagePointList *points, const ImagePoint *own, Buf *out) {
    const ImagePoint *all = points->items;
    uint32_t at = (uint32_t)(own - all), low = at - MIN(at, (uint32_t)MOST_REACH),
             high = MIN(at + MOST_REACH, points->count - 1);
    Map places = {0};
    for (uint32_t i = low; i <= high; i++)
        map_put_index(out->arena, &places, all[i].fingerprint, ABSENT);
    locate(out->arena, &places, points);
    uint32_t first = at - MIN(at, (uint32_t)LEAST_REACH), last = MIN(at + LEAST_REACH, high);
    while (first > low && !(is_skeleton(all[first].kind) && map_get_index(&places, all[first].fingerprint) == first))
        first--;
    while (last < high && !(is_skeleton(all[last].kind) && map_get_index(&places, all[last].fingerprint) == last))
        last++;
    wire_add_number(out, at - first);
    wire_add_number(out, last - first + 1);
    for (uint32_t i = first; i <= last; i++) {
        wire_add_number(out, all[i].fingerprint);
        wire_add_number(out, all[i].kind);
        wire_add_number(out, map_get_index(&places, all[i].fingerprint) == i);
    }
}

Window window_read(StoryRestorer *restorer) {
    WireReader *reader = &restorer->unpacker.reader;
    Window window = {.own = wire_at_most(reader, MOST_REACH)};
    for (uint32_t count = wire_at_most(reader, 2 * MOST_REACH + 1); count; count--) {
        WindowPoint point = {.fingerprint = wire_at_most(reader, UINT32_MAX)};
        point.kind = wire_at_most(reader, POINT_KIND_COUNT - 1);
        point.was_unique = wire_at_most(reader, 1);
        VEC_PUSH(restorer->scratch, &window.points, point);
    }
    restore_require(restorer, window.own < window.points.count);
    return window;
}

typedef struct Search {
    const WindowPoint *saved;
    const ImagePoint *present;
    int64_t saved_count, present_count, own;
    Map places;
} Search;

/* The last pair of points that are known to be the same, on the way from one side. */
typedef struct Probe {
    int64_t step; /* 1 from above, -1 from below */
    bool found;   /* there was an anchor, and the skeleton is the same from there */
    int64_t saved, present;
    int64_t limit; /* the first present point that it may not enter */
} Probe;

static Probe start_probe(const Search *search, int64_t step) {
    Probe probe = {.step = step, .limit = step > 0 ? search->present_count : -1};
    for (probe.saved = search->own; probe.saved >= 0 && probe.saved < search->saved_count; probe.saved -= step) {
        const WindowPoint *point = &search->saved[probe.saved];
        probe.present = map_get_index(&search->places, point->fingerprint);
        if ((probe.found = point->was_unique && probe.present < ABSENT))
            break;
    }
    return probe;
}

static void pass_equal_points(const Search *search, Probe *probe) {
    while (probe->saved != search->own && probe->present + probe->step != probe->limit &&
           search->saved[probe->saved + probe->step].fingerprint ==
               search->present[probe->present + probe->step].fingerprint) {
        probe->saved += probe->step;
        probe->present += probe->step;
    }
}

/* Passes the texts in both stories, and the next point of the skeleton. False if there is none before the saved point.
 */
static bool pass_skeleton_point(const Search *search, Probe *probe) {
    int64_t saved = probe->saved + probe->step, present = probe->present + probe->step;
    while (saved != search->own && !is_skeleton(search->saved[saved].kind))
        saved += probe->step;
    if (saved == search->own)
        return false;
    while (present != probe->limit && !is_skeleton(search->present[present].kind))
        present += probe->step;
    const WindowPoint *wanted = &search->saved[saved];
    probe->found = present != probe->limit && search->present[present].kind == wanted->kind &&
                   (search->present[present].fingerprint == wanted->fingerprint || wanted->kind == POINT_CHOICE);
    probe->saved = saved;
    probe->present = present;
    return probe->found;
}

/* With no anchor on the far side, the probe could walk into another scene of the same shape, so it stays out of any. */
static void advance(const Search *search, Probe *probe, bool is_bounded) {
    while (probe->found) {
        pass_equal_points(search, probe);
        if (probe->saved == search->own || !pass_skeleton_point(search, probe))
            return;
        probe->found = is_bounded;
    }
}

static bool has_arrived(const Search *search, const Probe *probe) {
    return probe->found && probe->saved == search->own;
}

/* The point as far on from a probe as the saved one was, if it and all before it are new texts of the same kinds, or
 * the same as they were; otherwise -1. */
static int64_t rewording_after(const Search *search, const Probe *probe) {
    int64_t present = probe->present;
    for (int64_t saved = probe->saved; probe->found && saved != search->own;) {
        saved += probe->step;
        present += probe->step;
        if (present == probe->limit || search->present[present].kind != search->saved[saved].kind)
            return -1;
        uint32_t fingerprint = search->present[present].fingerprint;
        if (fingerprint != search->saved[saved].fingerprint && map_get_index(&search->places, fingerprint) != NO_INDEX)
            return -1;
    }
    return probe->found ? present : -1;
}

static Landing land(const Search *search, int64_t present, bool is_own) {
    return (Landing){present >= 0 && present < search->present_count ? &search->present[present] : NULL, is_own};
}

/* The saved point is a text or a stage command that has been changed or removed. */
static Landing land_between(const Search *search, const Probe *above, const Probe *below) {
    int64_t from_above = rewording_after(search, above), from_below = rewording_after(search, below);
    bool in_order = above->found && below->found && above->present < below->present;
    if (from_above >= 0 && (from_above == from_below || from_below < 0))
        return land(search, from_above, true);
    if (from_below >= 0 && from_above < 0)
        return land(search, from_below, true);
    if (above->found && (in_order || !below->found))
        return land(search, above->present + 1, false);
    return land(search, below->found && !above->found ? below->present : -1, false);
}

Landing window_find(Arena *arena, const Window *window, const ImagePointList *points) {
    Search search = {window->points.items, points->items, window->points.count, points->count, window->own, {0}};
    FOR_EACH (const WindowPoint, point, window->points)
        map_put_index(arena, &search.places, point->fingerprint, ABSENT);
    locate(arena, &search.places, points);
    Probe above = start_probe(&search, 1), below = start_probe(&search, -1);
    bool is_bounded = above.found && below.found && above.present < below.present;
    /* Where a scene has been moved the anchors cross, and the nearer one has moved with the line. */
    bool below_first = below.found && !is_bounded && below.saved - search.own < search.own - above.saved;
    Probe *first = below_first ? &below : &above, *second = below_first ? &above : &below;
    if (is_bounded)
        first->limit = second->present;
    advance(&search, first, is_bounded);
    if (has_arrived(&search, first))
        return land(&search, first->present, true);
    if (is_bounded && first->found)
        second->limit = first->present;
    advance(&search, second, is_bounded);
    if (has_arrived(&search, second))
        return land(&search, second->present, true);
    if (is_bounded && second->found)
        first->limit = second->present;
    return is_skeleton(search.saved[search.own].kind) ? (Landing){0} : land_between(&search, &above, &below);
}
