#include "runtime/story/saves/trail.h"

#include "runtime/format/schema.h"

static void write_label(const Vm *vm, uint32_t label, Buf *out) {
    wire_add_text(out, label == NO_INDEX ? STR("") : table_name(vm->program->image, TABLE_LABEL, label));
}

static void write_mark(const Vm *vm, TrailMark mark, Buf *out) {
    write_label(vm, mark.scene, out);
    wire_add_number(out, mark.has_shown);
}

void trail_write(const Vm *vm, Buf *out) {
    write_label(vm, vm->trail.ending, out);
    wire_add_number(out, vm->frames.count + 1);
    FOR_EACH (const Frame, frame, vm->frames)
        write_mark(vm, frame->routine == vm->program->script ? frame->mark : (TrailMark){NO_INDEX, false}, out);
    write_mark(vm, (TrailMark){vm->trail.scene, vm->trail.has_shown}, out);
}

static uint32_t read_label(StoryRestorer *restorer) {
    return program_find_label(restorer->story->vm.program, wire_text(&restorer->unpacker.reader));
}

SavedTrail trail_read(StoryRestorer *restorer) {
    WireReader *reader = &restorer->unpacker.reader;
    SavedTrail trail = {.ending = read_label(restorer)};
    for (uint32_t left = wire_at_most(reader, VM_CALL_LIMIT + 1); left; left--) {
        uint32_t scene = read_label(restorer);
        VEC_PUSH(restorer->scratch, &trail.marks, (TrailMark){scene, wire_at_most(reader, 1)});
    }
    restore_require(restorer, trail.marks.count > 0);
    return trail;
}

void trail_restore(Vm *vm, SavedTrail trail) {
    for (uint32_t i = 0; i < vm->frames.count; i++)
        vm->frames.items[i].mark = i + 1 < trail.marks.count ? trail.marks.items[i] : (TrailMark){NO_INDEX, false};
    if (trail.marks.count)
        vm->trail = (Trail){VEC_LAST(trail.marks).scene, trail.ending, VEC_LAST(trail.marks).has_shown};
}
