#include "runtime/story/saves/options.h"

void options_write(const CodexStory *story, const Routine *routine, const ImageDetail *choice, Buf *out) {
    SavedOptions options = {0};
    uint32_t offered = 0;
    for (uint32_t i = 0; i < choice->options.count; i++) {
        const ImageOption *it = &choice->options.items[i];
        bool shown = offered < story->offers.count && story->offers.items[offered] == routine->entry + it->offer;
        offered += shown;
        /* A story that has not run since it was restored has not made its offers yet. */
        OptionFate fate = story->recall.fates ? story->recall.fates[i] : shown ? FATE_SHOWN : FATE_HIDDEN;
        if (fate != FATE_UNDECIDED)
            VEC_PUSH(out->arena, &options, (SavedOption){it->id, it->label, it->outcome, fate == FATE_SHOWN});
    }
    wire_add_number(out, options.count);
    FOR_EACH (const SavedOption, it, options) {
        wire_add_number(out, it->id);
        wire_add_number(out, it->label);
        wire_add_number(out, it->outcome);
        wire_add_number(out, it->shown);
    }
}

SavedOptions options_read(StoryRestorer *restorer) {
    WireReader *reader = &restorer->unpacker.reader;
    SavedOptions options = {0};
    for (uint32_t count = wire_count(reader); count; count--) {
        SavedOption it = {.id = wire_at_most(reader, UINT32_MAX)};
        it.label = wire_at_most(reader, UINT32_MAX);
        it.outcome = wire_at_most(reader, UINT32_MAX);
        it.shown = wire_at_most(reader, 1);
        VEC_PUSH(restorer->scratch, &options, it);
    }
    return options;
}

bool options_are_alike(Arena *scratch, SavedOptions saved, const ImageDetail *choice) {
    Map ids = {0}, labels = {0};
    FOR_EACH (const ImageOption, it, choice->options) {
        map_add(scratch, &labels, it->label);
        if (it->id)
            map_add(scratch, &ids, it->id);
    }
    uint32_t kept = 0;
    FOR_EACH (const SavedOption, it, saved) {
        if (map_get(&ids, it->id) || map_get(&ids, it->label))
            return true;
        kept += map_get(&labels, it->label) != NULL;
    }
    return 2 * kept >= saved.count;
}

/* The ways in which an option is known again, from the surest. A label that was saved may have become a pinned id. */
typedef enum Likeness {
    SAME_ID,
    PINNED_SINCE,
    SAME_LABEL_AND_OUTCOME,
    SAME_LABEL,
    SAME_OUTCOME,
    LIKENESS_COUNT
} Likeness;

/* 0 where an option cannot be known in that way. */
static uint64_t key_of(SavedOption option, Likeness likeness, bool is_saved) {
    switch (likeness) {
    case SAME_ID: return option.id;
    case PINNED_SINCE: return is_saved ? option.label : option.id;
    case SAME_LABEL_AND_OUTCOME: return key_of_pair(option.label, option.outcome);
    case SAME_LABEL: return option.label;
    case SAME_OUTCOME: return option.id ? 0 : option.outcome;
    case LIKENESS_COUNT: break;
    }
    return 0;
}

typedef struct Matcher {
    Arena *scratch;
    SavedOptions saved;
    const ImageOptionList *present;
    bool *is_taken; /* by saved option */
    OptionFate *fates;
} Matcher;

/* Options with one key are paired in their order. */
static void match_by(Matcher *matcher, Likeness likeness) {
    Map first = {0};
    uint32_t *next = NEW_ARRAY(matcher->scratch, uint32_t, matcher->saved.count);
    for (uint32_t i = matcher->saved.count; i-- > 0;) {
        uint64_t key = key_of(matcher->saved.items[i], likeness, true);
        if (key && !matcher->is_taken[i]) {
            next[i] = map_get_index(&first, key);
            map_put_index(matcher->scratch, &first, key, i);
        }
    }
    for (uint32_t i = 0; i < matcher->present->count; i++) {
        const ImageOption *it = &matcher->present->items[i];
        uint64_t key = key_of((SavedOption){it->id, it->label, it->outcome, false}, likeness, false);
        uint32_t saved = map_get_index(&first, key);
        if (matcher->fates[i] != FATE_UNDECIDED || saved >= matcher->saved.count)
            continue;
        matcher->fates[i] = matcher->saved.items[saved].shown ? FATE_SHOWN : FATE_HIDDEN;
        matcher->is_taken[saved] = true;
        map_put_index(matcher->scratch, &first, key, MIN(next[saved], matcher->saved.count));
    }
}

OptionFate *options_match(StoryRestorer *restorer, SavedOptions saved, const ImageDetail *choice) {
    Matcher matcher = {restorer->scratch, saved, &choice->options, NEW_ARRAY(restorer->scratch, bool, saved.count),
                       NEW_ARRAY(&restorer->story->vm.arena, OptionFate, choice->options.count)};
    for (Likeness likeness = 0; likeness < LIKENESS_COUNT; likeness++)
        match_by(&matcher, likeness);
    return matcher.fates;
}

bool options_recall(StoryRestorer *restorer, const Routine *routine, const ImagePoint *point, OptionFate *fates) {
    CodexStory *story = restorer->story;
    const ImageDetail *choice = point_detail(restorer->image, point);
    bool any_shown = false, any_undecided = false;
    for (uint32_t i = 0; i < choice->options.count; i++) {
        const ImageOption *it = &choice->options.items[i];
        if (fates[i] == FATE_UNDECIDED && !it->conditional)
            fates[i] = FATE_SHOWN;
        if (fates[i] != FATE_UNDECIDED && it->settled != NO_INDEX)
            story->vm.cells[routine->first_cell + it->settled] = value_of_boolean(fates[i] == FATE_SHOWN);
        any_shown |= fates[i] == FATE_SHOWN;
        any_undecided |= fates[i] == FATE_UNDECIDED;
    }
    story->recall = (Recall){routine, point, story->vm.frames.count, fates};
    restore_stop_at(restorer, routine, point, any_undecided ? choice->entry : point->site);
    return any_shown || any_undecided;
}
