/* An anchor is a point of the window that is unique in its function, both then and now. From the nearest anchor on each
 * side, a probe walks towards the saved point in both stories at once. Texts and stage commands may differ on the way,
 * but the rest, which is the story's skeleton, must not. So the probes end in the same arm of the same choice or
 * condition as the saved point, and no assignment is skipped or done twice.
 *
 * Points are compared by key. That is the fingerprint, but for a landmark that the alignment has paired: it has the key
 * of its pair, so that it is an anchor itself and no probe takes a twin for it. */
#include "runtime/story/saves/window.h"

/* How far a window reaches each way: at least the one, and on to a unique point of the skeleton, up to the other. */
enum { LEAST_REACH = 32, MOST_REACH = 1024 };

/* In place of the index of a point, where a fingerprint is that of several, or of none. */
#define SEVERAL (NO_INDEX - 1)
#define ABSENT (NO_INDEX - 2)

static bool is_skeleton(uint32_t kind) {
    return kind != POINT_TEXT && kind != POINT_STAGE;
}

/* Records where a point is, if `positions` has its key. Each key that is looked for maps to ABSENT at first. */
static void locate(Arena *arena, Map *positions, uint64_t key, uint32_t index) {
    uint32_t known = map_get_index(positions, key);
    if (known != NO_INDEX)
        map_put_index(arena, positions, key, known == ABSENT ? index : SEVERAL);
}

void window_write(const ImagePointList *points, const ImagePoint *own, const Map *landmark_of_point, Buf *out) {
    const ImagePoint *all = points->items;
    uint32_t at = (uint32_t)(own - all), low = at - MIN(at, (uint32_t)MOST_REACH),
             high = MIN(at + MOST_REACH, points->count - 1);
    Map positions = {0};
    for (uint32_t i = low; i <= high; i++)
        map_put_index(out->arena, &positions, all[i].fingerprint, ABSENT);
    for (uint32_t i = 0; i < points->count; i++)
        locate(out->arena, &positions, all[i].fingerprint, i);
    uint32_t first = at - MIN(at, (uint32_t)LEAST_REACH), last = MIN(at + LEAST_REACH, high);
    while (first > low && !(is_skeleton(all[first].kind) && map_get_index(&positions, all[first].fingerprint) == first))
        first--;
    while (last < high && !(is_skeleton(all[last].kind) && map_get_index(&positions, all[last].fingerprint) == last))
        last++;
    wire_add_number(out, at - first);
    wire_add_number(out, last - first + 1);
    for (uint32_t i = first; i <= last; i++) {
        wire_add_number(out, all[i].fingerprint);
        wire_add_number(out, all[i].kind);
        wire_add_number(out, map_get_index(&positions, all[i].fingerprint) == i);
        if (point_is_landmark(all[i].kind))
            wire_add_number(out, map_get_index(landmark_of_point, key_of_pointer(&all[i])));
    }
}

Window window_read(StoryRestorer *restorer, uint32_t landmark_count) {
    WireReader *reader = &restorer->unpacker.reader;
    Window window = {.own = wire_at_most(reader, MOST_REACH)};
    for (uint32_t count = wire_at_most(reader, 2 * MOST_REACH + 1); count; count--) {
        WindowPoint point = {.fingerprint = wire_at_most(reader, UINT32_MAX)};
        point.kind = wire_at_most(reader, POINT_KIND_COUNT - 1);
        point.was_unique = wire_at_most(reader, 1);
        point.landmark = point_is_landmark(point.kind) ? wire_at_most(reader, UINT32_MAX) : NO_INDEX;
        restore_require(restorer, !point_is_landmark(point.kind) || point.landmark < landmark_count);
        VEC_PUSH(restorer->scratch, &window.points, point);
    }
    restore_require(restorer, window.own < window.points.count);
    return window;
}

typedef struct Search {
    const WindowPoint *saved;
    const ImagePoint *present;
    uint64_t *saved_keys, *present_keys;
    const Alignment *alignment;
    const Landmark **present_landmarks; /* by point */
    int64_t saved_count, present_count, own;
    Map positions;
} Search;

static uint64_t key_of_partner(uint32_t present_landmark) {
    return key_of_pair(present_landmark + 1, 0);
}

static bool is_paired(uint64_t key) {
    return key > UINT32_MAX;
}

static bool has_subject_of(const void *model, const Landmark *candidate) {
    return candidate->subject == ((const Landmark *)model)->subject;
}

/* A choice that has no partner may have been reworded into another that has none. */
static bool is_same(const Search *search, int64_t saved, int64_t present) {
    const WindowPoint *point = &search->saved[saved];
    uint64_t before = search->saved_keys[saved], now = search->present_keys[present];
    if (point->kind != search->present[present].kind)
        return false;
    if (point->landmark == NO_INDEX || is_paired(before) || is_paired(now))
        return before == now;
    return (before == now || point->kind == POINT_CHOICE) &&
           landmarks_find(search->alignment, point->landmark, has_subject_of, search->present_landmarks[present]) ==
               search->present_landmarks[present];
}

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
        uint64_t key = search->saved_keys[probe.saved];
        probe.present = map_get_index(&search->positions, key);
        if ((probe.found = (search->saved[probe.saved].was_unique || is_paired(key)) && probe.present < ABSENT))
            break;
    }
    return probe;
}

static void pass_equal_points(const Search *search, Probe *probe) {
    while (probe->saved != search->own && probe->present + probe->step != probe->limit &&
           is_same(search, probe->saved + probe->step, probe->present + probe->step)) {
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
    probe->found = present != probe->limit && is_same(search, saved, present);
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
        uint64_t key = search->present_keys[present];
        if (key != search->saved_keys[saved] && map_get_index(&search->positions, key) != NO_INDEX)
            return -1;
    }
    return probe->found ? present : -1;
}

static Landing land(const Search *search, int64_t present, bool is_own) {
    return (Landing){present >= 0 && present < search->present_count ? &search->present[present] : NULL, is_own};
}

/* Whether the first landmark after the upper probe is an old one that did not come next: its scene has been moved in,
 * or the saved one has been cut. */
static bool leads_to_other_scene(const Search *search, const Probe *above, const Probe *below) {
    int64_t saved = search->own, present = above->present + 1,
            end = below->found ? below->present : search->present_count;
    while (saved < search->saved_count && search->saved[saved].landmark == NO_INDEX)
        saved++;
    while (present < end && !search->present_landmarks[present])
        present++;
    return present < end && is_paired(search->present_keys[present]) && saved < search->saved_count &&
           (search->saved_keys[saved] != search->present_keys[present]);
}

/* The saved point is a text or a stage command that has been changed or removed. */
static Landing land_between(const Search *search, const Probe *above, const Probe *below) {
    int64_t from_above = rewording_after(search, above), from_below = rewording_after(search, below);
    bool in_order = above->found && below->found && above->present < below->present;
    if (from_above >= 0 && (from_above == from_below || from_below < 0))
        return land(search, from_above, true);
    if (from_below >= 0 && from_above < 0)
        return land(search, from_below, true);
    if (above->found && (in_order || !below->found) && !leads_to_other_scene(search, above, below))
        return land(search, above->present + 1, false);
    return land(search, below->found && (in_order || !above->found) ? below->present : -1, false);
}

static Search start_search(const Alignment *alignment, const Window *window, const Routine *routine) {
    Arena *arena = alignment->arena;
    const ImagePointList *points = &routine->function->points;
    Search search = {.saved = window->points.items,
                     .present = points->items,
                     .saved_keys = NEW_ARRAY(arena, uint64_t, window->points.count),
                     .present_keys = NEW_ARRAY(arena, uint64_t, points->count),
                     .alignment = alignment,
                     .present_landmarks = NEW_ARRAY(arena, const Landmark *, points->count),
                     .saved_count = window->points.count,
                     .present_count = points->count,
                     .own = window->own};
    for (uint32_t i = 0; i < window->points.count; i++) {
        const WindowPoint *point = &window->points.items[i];
        uint32_t partner = point->landmark == NO_INDEX ? NO_INDEX : alignment->saved.items[point->landmark].partner;
        search.saved_keys[i] = partner == NO_INDEX ? point->fingerprint : key_of_partner(partner);
        map_put_index(arena, &search.positions, search.saved_keys[i], ABSENT);
    }
    for (uint32_t i = 0; i < points->count; i++)
        search.present_keys[i] = points->items[i].fingerprint;
    for (uint32_t i = 0; i < alignment->present.count; i++) {
        const Landmark *it = &alignment->present.items[i];
        if (it->routine != routine)
            continue;
        search.present_landmarks[it->point - points->items] = it;
        if (it->partner != NO_INDEX)
            search.present_keys[it->point - points->items] = key_of_partner(i);
    }
    for (uint32_t i = 0; i < points->count; i++)
        locate(arena, &search.positions, search.present_keys[i], i);
    return search;
}

Landing window_find(const Alignment *alignment, const Window *window, const Routine *routine) {
    Search search = start_search(alignment, window, routine);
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
