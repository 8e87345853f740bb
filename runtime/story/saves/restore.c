/* Reading a snapshot into a story whose script may have been edited since. */
#include "runtime/story/saves/globals.h"
#include "runtime/story/saves/landmarks.h"
#include "runtime/story/saves/likeness.h"
#include "runtime/story/saves/options.h"
#include "runtime/story/saves/trail.h"
#include "runtime/story/saves/version1.h"
#include "runtime/story/saves/window.h"
#include "support/seal.h"
#include "support/text/utf8.h"

#include <stdio.h>

enum { LONGEST_QUOTED_NAME = 32 };

void restore_require(StoryRestorer *restorer, bool holds) {
    if (!holds || restorer->unpacker.reader.failed)
        vm_fail(&restorer->story->vm, FAULT_RUNTIME, "it is damaged");
}

static Str read_name(StoryRestorer *restorer) {
    Str name = wire_utf8(&restorer->unpacker.reader);
    restore_require(restorer, true);
    return name;
}

void restore_fail_foreign(StoryRestorer *restorer) {
    bool has_this_id = str_is(restorer->id, codex_story_id(restorer->story));
    vm_fail(&restorer->story->vm, FAULT_RUNTIME, "its place is not in this story: it was made in %s`%.*s`",
            has_this_id ? "another one called " : "",
            STR_ARG(str_slice(restorer->id, 0, utf8_offset(restorer->id, LONGEST_QUOTED_NAME))));
}

void restore_fail_gone(StoryRestorer *restorer, const char *what, uint32_t line) {
    if (!str_is(restorer->id, codex_story_id(restorer->story)))
        restore_fail_foreign(restorer);
    vm_fail(&restorer->story->vm, FAULT_RUNTIME,
            "its place is gone: %s that was on line %u has been changed or removed", what, line);
}

SavedValues restore_read_variables(StoryRestorer *restorer) {
    SavedValues variables = {0};
    for (uint32_t count = wire_count(&restorer->unpacker.reader); count; count--) {
        Str name = read_name(restorer);
        VEC_PUSH(restorer->scratch, &variables,
                 (SavedValue){.name = name, .value = unpack_variable(&restorer->unpacker)});
    }
    return variables;
}

/* NO_INDEX if there is none. Unless the function has been edited, it is at the position that it was saved at. */
static uint32_t find_local(const StoryRestorer *restorer, const Routine *routine, Str name, uint32_t position) {
    for (uint32_t tried = 0; tried < routine->variable_count; tried++) {
        uint32_t i = (position + tried) % routine->variable_count;
        if (str_equal(name, image_string(restorer->image, routine->function->variables.items[i].name)))
            return i;
    }
    return NO_INDEX;
}

Value *restore_variables(StoryRestorer *restorer, const Routine *routine, SavedValues variables) {
    Value *registers = restorer->story->vm.cells + routine->first_cell;
    for (uint32_t i = routine->variable_count; i < routine->cell_count; i++)
        registers[i] = VALUE_NULL;
    for (uint32_t i = 0; i < variables.count; i++) {
        uint32_t local = find_local(restorer, routine, variables.items[i].name, i);
        if (local != NO_INDEX)
            registers[local] = variables.items[i].value;
        else if (variables.items[i].value != VALUE_UNSET)
            globals_note_loss(restorer, CODEX_LOST_VARIABLE, variables.items[i].name);
    }
    return registers;
}

Value restore_read_again(const StoryRestorer *restorer, const Value *registers, const ImagePending *pending) {
    const Vm *vm = &restorer->story->vm;
    if (pending->variable == NO_INDEX || pending->is_condition)
        return VALUE_UNSET;
    const Value *cells =
        (pending->variable & SPACE_MASK) == SPACE_GLOBAL ? vm->cells + vm->program->first_global : registers;
    Value value = cells[pending->variable >> SPACE_BITS];
    return value_tag(value) == TAG_NULL ? VALUE_NULL : value;
}

void restore_stop_at(StoryRestorer *restorer, const Routine *routine, const ImagePoint *point, uint32_t offset) {
    CodexStory *story = restorer->story;
    story->current = story->next = routine->entry + offset;
    story->restored_at = point;
    story->restored_inside = true;
}

typedef struct SavedLevel {
    uint32_t line;
    uint32_t landmark; /* or NO_INDEX, and then it has a window */
    Window window;
    SavedValues variables, pending;
    SavedOptions options;
} SavedLevel;

static SavedLevel read_level(StoryRestorer *restorer, Landmarks landmarks, bool is_last) {
    WireReader *reader = &restorer->unpacker.reader;
    SavedLevel level = {.line = wire_at_most(reader, UINT32_MAX)};
    level.landmark = wire_at_most(reader, landmarks.count) - 1;
    bool is_call = level.landmark != NO_INDEX && landmarks.items[level.landmark].kind == POINT_CALL;
    restore_require(restorer, is_call != is_last);
    if (level.landmark == NO_INDEX)
        level.window = window_read(restorer, landmarks.count);
    level.variables = restore_read_variables(restorer);
    for (uint32_t count = wire_count(reader); count; count--) {
        uint32_t fingerprint = wire_at_most(reader, UINT32_MAX);
        VEC_PUSH(restorer->scratch, &level.pending,
                 (SavedValue){.fingerprint = fingerprint, .value = unpack_value(&restorer->unpacker)});
    }
    level.options = options_read(restorer);
    restore_require(restorer, true);
    return level;
}

/* Each value goes to the operand that is written as its own was, and equal ones in order. An operand that is new is
 * read from its variable; or else, if there are as many as there were, it has been rewritten and keeps the value of its
 * place. False if one is left without a value. */
static bool restore_pending(StoryRestorer *restorer, const ImageDetail *detail, SavedValues saved, Value *registers) {
    Map first = {0};
    uint32_t *next = NEW_ARRAY(restorer->scratch, uint32_t, saved.count);
    for (uint32_t i = saved.count; i-- > 0;) {
        next[i] = MIN(map_get_index(&first, saved.items[i].fingerprint), saved.count);
        map_put_index(restorer->scratch, &first, saved.items[i].fingerprint, i);
    }
    bool *is_used = NEW_ARRAY(restorer->scratch, bool, saved.count);
    FOR_EACH (const ImagePending, it, detail->pending) {
        uint32_t match = map_get_index(&first, it->fingerprint);
        registers[it->temporary] =
            match < saved.count ? saved.items[match].value : restore_read_again(restorer, registers, it);
        if (match < saved.count) {
            map_put_index(restorer->scratch, &first, it->fingerprint, next[match]);
            is_used[match] = true;
        }
    }
    for (uint32_t i = 0; i < detail->pending.count; i++) {
        Value *value = &registers[detail->pending.items[i].temporary];
        if (*value == VALUE_UNSET && (saved.count != detail->pending.count || is_used[i]))
            return false;
        *value = *value == VALUE_UNSET ? saved.items[i].value : *value;
    }
    return true;
}

typedef struct Wanted {
    StoryRestorer *restorer;
    const Alignment *alignment;
    const SavedLevel *level;
} Wanted;

static bool has_subject(Landmarks landmarks, uint32_t subject) {
    FOR_EACH (const Landmark, it, landmarks)
        if (it->subject == subject)
            return true;
    return false;
}

static bool is_eligible(const void *context, const Landmark *candidate) {
    const Wanted *wanted = context;
    const Landmark *saved = &wanted->alignment->saved.items[wanted->level->landmark];
    if (candidate->subject == saved->subject)
        return true;
    if (saved->kind == POINT_CHOICE)
        return options_are_alike(wanted->restorer->scratch, wanted->level->options,
                                 point_detail(wanted->restorer->image, candidate->point));
    /* What is called or fought may have been renamed, if marks have tied the two together. */
    return saved->partner != NO_INDEX && !has_subject(wanted->alignment->present, saved->subject) &&
           !has_subject(wanted->alignment->saved, candidate->subject);
}

/* Fills in a level of `routine`, and returns the routine of the next one, or NULL after the last. */
static const Routine *restore_at_landmark(StoryRestorer *restorer, const Alignment *alignment,
                                          const Landmark **found_for, const Routine *routine, const SavedLevel *level) {
    static const char *const nouns[POINT_KIND_COUNT] = {
        [POINT_CALL] = "the call", [POINT_CHOICE] = "the choice", [POINT_BATTLE] = "the battle"};
    PointKind kind = alignment->saved.items[level->landmark].kind;
    const Landmark **found = &found_for[level->landmark];
    if (!*found)
        *found = landmarks_find(alignment, level->landmark, is_eligible, &(Wanted){restorer, alignment, level});
    Value *registers = restore_variables(restorer, routine, level->variables);
    const ImagePoint *point = *found && (*found)->routine == routine ? (*found)->point : NULL;
    const ImageDetail *detail = point ? point_detail(restorer->image, point) : NULL;
    if (!detail || !restore_pending(restorer, detail, level->pending, registers))
        restore_fail_gone(restorer, nouns[kind], level->line);
    if (kind == POINT_CALL)
        return vm_open_call(&restorer->story->vm, routine->entry + point->site);
    if (kind == POINT_BATTLE)
        restore_stop_at(restorer, routine, point, detail->entry);
    else if (!options_recall(restorer, routine, point, options_match(restorer, level->options, detail)))
        restore_fail_gone(restorer, nouns[kind], level->line);
    return NULL;
}

/* To run a statement from its start would make the calls in it a second time. */
static bool follows_own_call(const Routine *routine, const ImagePoint *point) {
    return point > routine->function->points.items && point[-1].kind == POINT_CALL && point[-1].start == point->start;
}

static void restore_in_window(StoryRestorer *restorer, const Alignment *alignment, const Routine *routine,
                              const SavedLevel *level) {
    Value *registers = restore_variables(restorer, routine, level->variables);
    Landing landing = window_find(alignment, &level->window, routine);
    const ImageDetail *detail =
        landing.is_own && level->pending.count && landing.point && !point_is_landmark(landing.point->kind)
            ? point_detail(restorer->image, landing.point)
            : NULL;
    if (detail && restore_pending(restorer, detail, level->pending, registers)) {
        restore_stop_at(restorer, routine, landing.point, detail->entry);
        return;
    }
    if (!landing.point || follows_own_call(routine, landing.point))
        restore_fail_gone(restorer, "the statement", level->line);
    restore_variables(restorer, routine, level->variables);
    restore_stop_at(restorer, routine, landing.point, landing.point->start);
    restorer->story->restored_inside = false;
}

static void finish_reading(StoryRestorer *restorer) {
    unpack_finish(&restorer->unpacker);
    restore_require(restorer, restorer->unpacker.reader.rest.length == 0);
}

static void restore_levels(StoryRestorer *restorer, uint32_t count) {
    const Program *program = restorer->story->vm.program;
    if (!has_resume_points(program))
        vm_fail(&restorer->story->vm, FAULT_RUNTIME,
                "it was made with a later build of the story; build the story again");
    likeness_check(restorer);
    Landmarks saved = landmarks_read(restorer);
    SavedLevel *levels = NEW_ARRAY(restorer->scratch, SavedLevel, count);
    for (uint32_t i = 0; i < count; i++)
        levels[i] = read_level(restorer, saved, i + 1 == count);
    finish_reading(restorer);
    globals_complete(restorer);
    Alignment alignment = landmarks_align(restorer->scratch, saved, landmarks_of(restorer->scratch, program));
    const Landmark **found = NEW_ARRAY(restorer->scratch, const Landmark *, saved.count);
    const Routine *routine = program->script;
    for (const SavedLevel *level = levels; routine && level < levels + count; level++) {
        if (level->landmark == NO_INDEX)
            restore_in_window(restorer, &alignment, routine, level);
        else
            routine = restore_at_landmark(restorer, &alignment, found, routine, level);
    }
}

static void restore_old_levels(StoryRestorer *restorer, uint32_t count) {
    const struct Version1Level *levels = version1_read_levels(restorer, count);
    finish_reading(restorer);
    globals_complete(restorer);
    version1_restore_levels(restorer, levels, count);
}

static Str read_header(Vm *vm, Str bytes) {
    switch (seal_check(bytes, STORY_SNAPSHOT_MAGIC, CODEX_STORY_SNAPSHOT_VERSION)) {
    case SEAL_INTACT: return seal_body(bytes);
    case SEAL_FOREIGN: vm_fail(vm, FAULT_RUNTIME, "it is not a snapshot of a story");
    case SEAL_LATER: vm_fail(vm, FAULT_RUNTIME, "it was made by a later version of codexc");
    case SEAL_SHORT:
    case SEAL_BROKEN: break;
    }
    vm_fail(vm, FAULT_RUNTIME, "it is damaged");
}

static void read_snapshot(CodexStory *story, Str bytes) {
    Vm *vm = &story->vm;
    Arena *scratch = &story->snapshot_arena;
    StoryRestorer restorer = {
        .story = story, .image = vm->program->image, .scratch = scratch, .unpacker = {.vm = vm, .scratch = scratch}};
    WireReader *reader = &restorer.unpacker.reader;
    reader->rest = read_header(vm, bytes);
    restorer.id = read_name(&restorer);
    vm->label = program_find_label(vm->program, read_name(&restorer));
    vm->random_state = wire_number(reader);
    globals_read(&restorer);
    Value foreign = unpack_value(&restorer.unpacker);
    if (seal_version(bytes) > 1)
        stage_read(story, reader);
    SavedTrail trail = seal_version(bytes) > 2 ? trail_read(&restorer) : (SavedTrail){0};
    uint32_t levels = wire_at_most(reader, VM_CALL_LIMIT + 1);
    restore_require(&restorer, value_tag(foreign) == TAG_OBJECT);
    if (levels)
        (seal_version(bytes) == 1 ? restore_old_levels : restore_levels)(&restorer, levels);
    else
        finish_reading(&restorer);
    trail_restore(vm, trail);
    story_store_persistent(story, scratch, value_pointer(foreign));
    arena_free(scratch);
}

/* NULL on success. */
static const char *restore(CodexStory *story, Str bytes) {
    if (setjmp(story->vm.escape))
        return story->vm.fault.message ? story->vm.fault.message : "there is not enough memory";
    read_snapshot(story, bytes);
    return NULL;
}

CodexStory *codex_story_restore(const CodexImage *image, const void *bytes, size_t size, char *problem) {
    CodexStory *story = codex_story_create(image, 0);
    const char *why = codex_image_is_world(image) ? "the image holds a world" : "there is not enough memory";
    if (story && !(why = restore(story, (Str){bytes, size})))
        return story;
    if (problem)
        snprintf(problem, CODEX_PROBLEM_SIZE, "%s", why);
    codex_story_free(story);
    return NULL;
}
