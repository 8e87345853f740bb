#include "runtime/story/saves/globals.h"
#include "runtime/story/saves/landmarks.h"
#include "runtime/story/saves/likeness.h"
#include "runtime/story/saves/options.h"
#include "runtime/story/saves/trail.h"
#include "runtime/story/saves/version1.h"
#include "runtime/story/saves/window.h"
#include "support/seal.h"

void snapshot_write_variables(const Image *image, VmLevel level, Packer *packer) {
    const Value *value = level.registers;
    wire_add_number(packer->out, level.routine->variable_count);
    FOR_EACH (const ImageVariable, variable, level.routine->function->variables) {
        wire_add_text(packer->out, image_string(image, variable->name));
        pack_value(packer, *value++);
    }
}

/* Binary search for the point whose event or call a level is at. NULL if it has none. */
static const ImagePoint *point_at(VmLevel level) {
    const ImagePointList *points = &level.routine->function->points;
    uint32_t offset = (uint32_t)(level.at - level.routine->entry), low = 0;
    for (uint32_t high = points->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (points->items[middle].site < offset)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < points->count && points->items[low].site == offset; low++)
        if (points->items[low].kind > POINT_SILENT)
            return &points->items[low];
    return NULL;
}

typedef struct Stop {
    VmLevel level;
    const ImagePoint *point;
    bool is_inside; /* the point's statement has begun. Otherwise a restored story is about to run it */
} Stop;

static void write_level(const CodexStory *story, Stop stop, const Map *landmark_of_point, Packer *packer) {
    const Program *program = story->vm.program;
    const ImageDetail *detail = stop.is_inside ? point_detail(program->image, stop.point) : NULL;
    Buf *out = packer->out;
    wire_add_number(out, story_place_of(program, stop.level.at).line);
    uint32_t landmark = stop.is_inside ? map_get_index(landmark_of_point, key_of_pointer(stop.point)) : NO_INDEX;
    wire_add_number(out, (uint32_t)(landmark + 1));
    if (landmark == NO_INDEX)
        window_write(&stop.level.routine->function->points, stop.point, landmark_of_point, out);
    snapshot_write_variables(program->image, stop.level, packer);
    wire_add_number(out, detail ? detail->pending.count : 0);
    for (uint32_t i = 0; detail && i < detail->pending.count; i++) {
        wire_add_number(out, detail->pending.items[i].fingerprint);
        pack_value(packer, stop.level.registers[detail->pending.items[i].temporary]);
    }
    if (detail && stop.point->kind == POINT_CHOICE)
        options_write(story, stop.level.routine, detail, out);
    else
        wire_add_number(out, 0);
}

/* False if the story is where it cannot be saved. */
static bool write_levels(CodexStory *story, const VmLevel *levels, uint32_t count, Packer *packer) {
    Arena *arena = packer->out->arena;
    Stop *stops = NEW_ARRAY(arena, Stop, count), *last = &stops[count - 1];
    for (uint32_t i = 0; i < count; i++)
        stops[i] = (Stop){levels[i], point_at(levels[i]), true};
    if (story->restored_at) {
        last->point = story->restored_at;
        last->is_inside = story->restored_inside;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!stops[i].point)
            return false;
    Landmarks landmarks = landmarks_of(arena, story->vm.program);
    Map landmark_of_point = {0};
    for (uint32_t i = 0; i < landmarks.count; i++)
        map_put_index(arena, &landmark_of_point, key_of_pointer(landmarks.items[i].point), i);
    likeness_write(story->vm.program->image, packer->out);
    landmarks_write(landmarks, packer->out);
    for (uint32_t i = 0; i < count; i++)
        write_level(story, stops[i], &landmark_of_point, packer);
    return true;
}

/* Empty on failure. */
static Str write_snapshot(CodexStory *story) {
    Vm *vm = &story->vm;
    Buf out = {.arena = &story->snapshot_arena};
    Packer packer = {.out = &out};
    bool is_current = has_resume_points(vm->program);
    seal_begin(&out, STORY_SNAPSHOT_MAGIC, is_current ? CODEX_STORY_SNAPSHOT_VERSION : 1);
    wire_add_text(&out, str_from(codex_story_id(story)));
    wire_add_text(&out, str_from(codex_story_label(story)));
    wire_add_number(&out, vm->random_state);
    globals_write(story, &packer);
    if (is_current) {
        stage_write(story, &out);
        trail_write(vm, &out);
    }
    uint32_t count = story->current ? vm->frames.count + 1 : 0;
    wire_add_number(&out, count);
    const VmLevel *levels = count ? vm_levels(vm, out.arena, story->current) : NULL;
    if (levels && !(is_current ? write_levels : version1_write_levels)(story, levels, count, &packer))
        return STR("");
    pack_finish(&packer);
    seal_finish(out.data, out.length);
    return buf_str(&out);
}

bool codex_story_snapshot(CodexStory *story, const void **bytes, size_t *size) {
    if (story->phase == PHASE_OVER || story->jumped || story->vm.paused_at)
        return false;
    arena_free(&story->snapshot_arena);
    if (setjmp(story->vm.escape))
        return false;
    Str snapshot = write_snapshot(story);
    *bytes = snapshot.data;
    *size = snapshot.length;
    return snapshot.length > 0;
}
