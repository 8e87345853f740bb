/* The alignment is that of patience diff, with weights. A mark that exactly one landmark has in each story is a vote
 * for pairing those two. Pairs are taken from the heaviest down, and each only if it has twice the votes of any rival
 * that is still open. A landmark with no vote of its own, such as a reworded choice between Yes and No, is then looked
 * for in the gap between its paired neighbours. */
#include "runtime/story/saves/landmarks.h"

static const uint32_t weights[MARK_KIND_MASK + 1] = {
    [MARK_OPTION] = 1, [MARK_LABEL] = 2, [MARK_OUTCOME] = 2,   [MARK_STATEMENT] = 2,
    [MARK_PROMPT] = 4, [MARK_WHOLE] = 4, [MARK_ARGUMENTS] = 8, [MARK_ID] = 16,
};

/* In place of an index, where a mark is shared. */
#define SEVERAL (NO_INDEX - 1)

Landmarks landmarks_of(Arena *arena, const Program *program) {
    Landmarks all = {0};
    for (const Routine *routine = program->routines; routine < program->routines + program->image->functions.count;
         routine++) {
        FOR_EACH (const ImagePoint, point, routine->function->points) {
            const ImageDetail *detail = point_detail(program->image, point);
            if (point_is_landmark(point->kind))
                VEC_PUSH(arena, &all,
                         (Landmark){point->kind, detail->subject, detail->marks, routine, point, NO_INDEX});
        }
    }
    return all;
}

void landmarks_write(Landmarks landmarks, Buf *out) {
    wire_add_number(out, landmarks.count);
    FOR_EACH (const Landmark, it, landmarks) {
        wire_add_number(out, it->kind);
        wire_add_number(out, it->subject);
        wire_add_number(out, it->marks.count);
        FOR_EACH (const ImageHash, mark, it->marks)
            wire_add_number(out, mark->value);
    }
}

Landmarks landmarks_read(StoryRestorer *restorer) {
    enum { MOST_MARKS = 256 }; /* far more than any has, so that a damaged snapshot cannot make the work quadratic */
    WireReader *reader = &restorer->unpacker.reader;
    Landmarks all = {0};
    for (uint32_t count = wire_count(reader); count; count--) {
        Landmark it = {.kind = wire_at_most(reader, POINT_KIND_COUNT - 1), .partner = NO_INDEX};
        it.subject = wire_at_most(reader, UINT32_MAX);
        for (uint32_t marks = wire_at_most(reader, MOST_MARKS); marks; marks--)
            VEC_PUSH(restorer->scratch, &it.marks, (ImageHash){wire_at_most(reader, UINT32_MAX)});
        restore_require(restorer, point_is_landmark(it.kind));
        VEC_PUSH(restorer->scratch, &all, it);
    }
    return all;
}

/* ---- Pairing by marks ---- */

typedef struct Pair {
    uint32_t saved, present, votes;
} Pair;

typedef VEC(Pair *) Pairs;

/* A prompt or a label says nothing across kinds: a choice does not become a call. */
static uint64_t key_of_mark(const Landmark *landmark, ImageHash mark) {
    return key_of_pair(landmark->kind, mark.value);
}

/* From each mark to the unpaired landmark that has it, or to SEVERAL. */
static Map find_owners(Arena *arena, Landmarks landmarks) {
    Map owners = {0};
    for (uint32_t i = 0; i < landmarks.count; i++) {
        if (landmarks.items[i].partner != NO_INDEX)
            continue;
        FOR_EACH (const ImageHash, mark, landmarks.items[i].marks) {
            uint64_t key = key_of_mark(&landmarks.items[i], *mark);
            map_put_index(arena, &owners, key, map_get_index(&owners, key) == NO_INDEX ? i : SEVERAL);
        }
    }
    return owners;
}

static Pairs count_votes(Alignment *alignment) {
    Arena *arena = alignment->arena;
    Map saved_owners = find_owners(arena, alignment->saved), present_owners = find_owners(arena, alignment->present),
        known = {0};
    Pairs pairs = {0};
    for (uint32_t saved = 0; saved < alignment->saved.count; saved++) {
        FOR_EACH (const ImageHash, mark, alignment->saved.items[saved].marks) {
            uint64_t key = key_of_mark(&alignment->saved.items[saved], *mark);
            uint32_t present = map_get_index(&present_owners, key);
            alignment->any_prompt_kept |= present != NO_INDEX && (mark->value & MARK_KIND_MASK) == MARK_PROMPT;
            if (present >= SEVERAL || map_get_index(&saved_owners, key) == SEVERAL)
                continue;
            Pair *pair = map_get(&known, key_of_pair(saved, present));
            if (!pair) {
                pair = arena_copy(arena, &(Pair){saved, present, 0}, sizeof *pair);
                map_put(arena, &known, key_of_pair(saved, present), pair);
                VEC_PUSH(arena, &pairs, pair);
            }
            pair->votes += weights[mark->value & MARK_KIND_MASK];
        }
    }
    return pairs;
}

static int compare_pairs(const void *left, const void *right) {
    const Pair *a = *(Pair *const *)left, *b = *(Pair *const *)right;
    if (a->votes != b->votes)
        return COMPARE(b->votes, a->votes);
    return COMPARE(key_of_pair(a->saved, a->present), key_of_pair(b->saved, b->present));
}

static bool is_open(const Alignment *alignment, const Pair *pair) {
    return alignment->saved.items[pair->saved].partner == NO_INDEX &&
           alignment->present.items[pair->present].partner == NO_INDEX;
}

static bool outweighs(const Alignment *alignment, const Pair *pair, Pairs rivals) {
    FOR_EACH (Pair *const, rival, rivals)
        if (*rival != pair && is_open(alignment, *rival) && 2 * (*rival)->votes > pair->votes)
            return false;
    return true;
}

Alignment landmarks_align(Arena *arena, Landmarks saved, Landmarks present) {
    Alignment alignment = {.arena = arena, .saved = saved, .present = present};
    Pairs pairs = count_votes(&alignment);
    Pairs *of_saved = NEW_ARRAY(arena, Pairs, saved.count), *of_present = NEW_ARRAY(arena, Pairs, present.count);
    FOR_EACH (Pair *const, pair, pairs) {
        VEC_PUSH(arena, &of_saved[(*pair)->saved], *pair);
        VEC_PUSH(arena, &of_present[(*pair)->present], *pair);
    }
    VEC_SORT(pairs, compare_pairs);
    /* The second round takes the pairs whose rivals the first has closed. */
    for (int round = 0; round < 2; round++) {
        FOR_EACH (Pair *const, it, pairs) {
            const Pair *pair = *it;
            if (is_open(&alignment, pair) && outweighs(&alignment, pair, of_saved[pair->saved]) &&
                outweighs(&alignment, pair, of_present[pair->present])) {
                saved.items[pair->saved].partner = pair->present;
                present.items[pair->present].partner = pair->saved;
            }
        }
    }
    alignment.loose_saved = find_owners(arena, saved);
    alignment.loose_present = find_owners(arena, present);
    return alignment;
}

/* ---- Looking in the gaps ---- */

static bool has_mark(const Landmark *landmark, ImageHash wanted) {
    FOR_EACH (const ImageHash, mark, landmark->marks)
        if (mark->value == wanted.value)
            return true;
    return false;
}

static bool points_elsewhere(const Landmark *own, const Landmark *other, const Map *loose_marks) {
    FOR_EACH (const ImageHash, mark, own->marks)
        if (map_get_index(loose_marks, key_of_mark(own, *mark)) != NO_INDEX && !has_mark(other, *mark))
            return true;
    return false;
}

/* Two landmarks without partners may be the same if neither has a mark that ties it to a third one instead. */
static bool may_match(const Alignment *alignment, const Landmark *saved, const Landmark *present) {
    return !points_elsewhere(saved, present, &alignment->loose_present) &&
           !points_elsewhere(present, saved, &alignment->loose_saved);
}

/* A run of unpaired saved landmarks, and the run that stands between the same neighbours now. The ends are exclusive.
 */
typedef struct Gap {
    uint32_t saved_start, saved_end, present_start, present_end;
    bool is_whole; /* the neighbours are still neighbours, in the same order */
} Gap;

static Gap gap_around(const Alignment *alignment, uint32_t index) {
    const Landmark *saved = alignment->saved.items;
    Gap gap = {.saved_start = index, .saved_end = index + 1};
    while (gap.saved_start > 0 && saved[gap.saved_start - 1].partner == NO_INDEX)
        gap.saved_start--;
    while (gap.saved_end < alignment->saved.count && saved[gap.saved_end].partner == NO_INDEX)
        gap.saved_end++;
    gap.present_start = gap.present_end = gap.saved_start ? saved[gap.saved_start - 1].partner + 1 : 0;
    while (gap.present_end < alignment->present.count && alignment->present.items[gap.present_end].partner == NO_INDEX)
        gap.present_end++;
    gap.is_whole = gap.present_end ==
                   (gap.saved_end < alignment->saved.count ? saved[gap.saved_end].partner : alignment->present.count);
    return gap;
}

static bool is_twin(const Landmark *a, const Landmark *b) {
    return a->kind == b->kind && a->subject == b->subject;
}

/* The last mark is that of the whole. */
static bool is_unchanged(const Landmark *a, const Landmark *b) {
    return a->marks.count && b->marks.count && VEC_LAST(a->marks).value == VEC_LAST(b->marks).value;
}

/* A twin that is missing from another gap may have been moved here and reworded. */
static bool has_stray_twin(const Alignment *alignment, const Gap *own, const Landmark *wanted,
                           const Landmark *candidate) {
    for (uint32_t i = 0; i < alignment->saved.count; i++) {
        const Landmark *other = &alignment->saved.items[i];
        if (other->partner != NO_INDEX || !(is_twin(other, wanted) || is_twin(other, candidate)))
            continue;
        Gap gap = gap_around(alignment, i);
        if (gap.saved_start != own->saved_start &&
            gap.saved_end - gap.saved_start > gap.present_end - gap.present_start)
            return true;
        i = gap.saved_end;
    }
    return false;
}

/* The gap must hold as many twins as it did. Where there are several, one could have been cut and another added, so
 * they are told apart by counting only if none has changed, or if the whole story has been reworded. */
static const Landmark *find_in_gap(const Alignment *alignment, uint32_t index, LandmarkTest *is_eligible,
                                   const void *context) {
    const Landmark *wanted = &alignment->saved.items[index];
    Gap gap = gap_around(alignment, index);
    typedef VEC(const Landmark *) Run;
    Run before = {0}, now = {0};
    uint32_t position = 0;
    for (uint32_t i = gap.saved_start; i < gap.saved_end; i++) {
        position = i == index ? before.count : position;
        if (is_twin(&alignment->saved.items[i], wanted))
            VEC_PUSH(alignment->arena, &before, &alignment->saved.items[i]);
    }
    for (uint32_t i = gap.present_start; i < gap.present_end; i++) {
        const Landmark *it = &alignment->present.items[i];
        if (it->kind == wanted->kind && is_eligible(context, it))
            VEC_PUSH(alignment->arena, &now, it);
    }
    if (!gap.is_whole || now.count != before.count || position >= now.count)
        return NULL;
    bool must_be_unchanged = now.count > 1 && alignment->any_prompt_kept;
    for (uint32_t i = 0; i < now.count; i++)
        if (!may_match(alignment, before.items[i], now.items[i]) ||
            (must_be_unchanged && !is_unchanged(before.items[i], now.items[i])))
            return NULL;
    const Landmark *found = now.items[position];
    return has_stray_twin(alignment, &gap, wanted, found) ? NULL : found;
}

const Landmark *landmarks_find(const Alignment *alignment, uint32_t saved, LandmarkTest *is_eligible,
                               const void *context) {
    uint32_t partner = alignment->saved.items[saved].partner;
    if (partner == NO_INDEX)
        return find_in_gap(alignment, saved, is_eligible, context);
    return is_eligible(context, &alignment->present.items[partner]) ? &alignment->present.items[partner] : NULL;
}
