/* Running a story from one event to the next. */
#include "runtime/story/story.h"

#include "runtime/format/schema.h"
#include "runtime/image/loaded.h"
#include "runtime/scenes/roles.h"
#include "runtime/vm/commands.h"
#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"

CodexPlace story_place_of(const Program *program, const Instruction *instruction) {
    uint32_t index = instruction ? program_place_of(program, instruction) : NO_INDEX;
    if (index == NO_INDEX)
        return (CodexPlace){0};
    const ImagePlace *place = &program->image->places.items[index];
    return (CodexPlace){image_string(program->image, place->file).data, place->line, place->column};
}

static const char *string_or_null(const CodexStory *story, uint32_t index) {
    return image_string_or_null(story->vm.program->image, index);
}

void story_start_event(CodexStory *story, CodexEventKind kind, const char *op) {
    story->fields.count = 0;
    story->event = (CodexEvent){.kind = kind, .op = op, .place = story_place_of(story->vm.program, story->vm.at)};
    /* A function that is built in has no place of its own. */
    if (!story->event.place.file && story->vm.frames.count)
        story->event.place = story_place_of(story->vm.program, VEC_LAST(story->vm.frames).call);
}

void story_add_field(CodexStory *story, const char *name, CodexDatum value) {
    VEC_PUSH(&story->vm.arena, &story->fields, (CodexField){name, value});
    story->event.fields = story->fields.items;
    story->event.field_count = story->fields.count;
}

/* `use` is NULL unless its field `text` is a line. */
static void present(CodexStory *story, const Instruction *instruction, const ImageLineUse *use) {
    story_start_event(story, CODEX_EVENT_PRESENT, string_or_null(story, instruction->a));
    CodexDatum fields = story_datum(vm_read(&story->vm, instruction->b));
    CodexField field;
    for (size_t i = 0; fields.type == CODEX_OBJECT && codex_datum_element(fields, i, &field); i++) {
        if (use && strcmp(field.name, "text") == 0)
            field.value = (CodexDatum){.type = CODEX_STRING, .text = story_line_text(story, use->line)};
        story_add_field(story, field.name, field.value);
    }
}

/* For a SAY or a PRESENT. False if it gives no event. */
static bool show(CodexStory *story, const Instruction *instruction) {
    const Program *program = story->vm.program;
    const ImageLineUse *use = story_line_use(program, instruction);
    if (instruction->opcode == OP_PRESENT && !(use && program->image->lines.items[use->line].is_spoken)) {
        present(story, instruction, use);
        return true;
    }
    speech_take(story, instruction, use);
    story->phase = speech_next(story) ? PHASE_SPEAKING : PHASE_RUNNING;
    return story->phase == PHASE_SPEAKING;
}

static void run_command(CodexStory *story, const Instruction *instruction) {
    const ScriptCommand *command;
    CommandOutcome outcome = vm_apply_command(&story->vm, instruction, &command);
    story_start_event(story, CODEX_EVENT_PRESENT, command->op->name);
    for (const CommandField *field = outcome.fields; field < outcome.fields + outcome.field_count; field++) {
        Type type = field->value.type;
        CodexDatum value = {.type = type == TYPE_NUMBER ? CODEX_NUMBER : CODEX_BOOLEAN, .number = field->value.number};
        if (type == TYPE_STRING)
            value = (CodexDatum){.type = CODEX_STRING, .text = field->value.text.data};
        story_add_field(story, field->name, value);
    }
}

static void ask_choice(CodexStory *story, const Instruction *choose) {
    Vm *vm = &story->vm;
    story->options.count = 0;
    for (uint32_t i = 0; i < story->offers.count; i++) {
        const char *id = story_datum(vm->cells[story->offers.items[i]->b]).text;
        VEC_PUSH(&vm->arena, &story->options, (CodexChoiceOption){speech_option_label(story, i), id});
    }
    story_start_event(story, CODEX_EVENT_CHOICE, "CHOICE");
    story->event.options = story->options.items;
    story->event.option_count = story->options.count;
    story->event.pool = string_or_null(story, choose->a);
    story->phase = PHASE_ASKING;
}

static void ask_battle(CodexStory *story, const Instruction *battle) {
    Value troop = vm_start_battle(&story->vm, battle);
    story_start_event(story, CODEX_EVENT_BATTLE, "BATTLE_START");
    story_add_field(story, "troopId", story_datum(troop));
    story->phase = PHASE_ASKING;
}

static void end(CodexStory *story, uint32_t ending) {
    story_start_event(story, CODEX_EVENT_END, "END");
    story->event.ending = string_or_null(story, ending);
    story->phase = PHASE_OVER;
}

/* The compiler puts no call between an option and its choice. A damaged image may, and to go to such an option would be
 * to enter a function without calling it. */
static void check_offers(CodexStory *story, const Instruction *choose) {
    const Program *program = story->vm.program;
    FOR_EACH (const Instruction *const, offer, story->offers)
        if (program_routine_at(program, *offer) != program_routine_at(program, choose))
            vm_fail(&story->vm, FAULT_RUNTIME, "イメージが壊れています（選択肢が別の関数にあります）");
}

/* Replaces the offers that the code has just made, which are in the order of the options, by those that were saved. */
static void recall_offers(CodexStory *story, const Instruction *choose) {
    Recall recall = story->recall;
    Vm *vm = &story->vm;
    if (!recall.fates || choose != recall.routine->entry + recall.point->site || vm->frames.count != recall.depth)
        return;
    const ImageOptionList *options = &vm->program->image->details.items[recall.point->detail].options;
    uint32_t count = story->offers.count, passed = 0;
    const Instruction **made = arena_copy(&vm->arena, story->offers.items, count * sizeof *made);
    story->offers.count = 0;
    for (uint32_t i = 0; i < options->count; i++) {
        const Instruction *offer = recall.routine->entry + options->items[i].offer;
        bool holds = passed < count && made[passed] == offer;
        passed += holds;
        if (recall.fates[i] == FATE_SHOWN || (recall.fates[i] == FATE_UNDECIDED && holds))
            VEC_PUSH(&vm->arena, &story->offers, offer);
    }
    story->recall.fates = NULL;
}

/* Whether the instruction gave an event. */
static bool perform(CodexStory *story, const Instruction *instruction) {
    switch ((Opcode)instruction->opcode) {
    case OP_SAY:
    case OP_PRESENT: return show(story, instruction);
    case OP_ROLE: roles_run(story, instruction); return false;
    case OP_COMMAND: run_command(story, instruction); return true;
    case OP_BATTLE: ask_battle(story, instruction); return true;
    case OP_END: end(story, instruction->a); return true;
    case OP_OPTION: VEC_PUSH(&story->vm.arena, &story->offers, instruction); return false;
    case OP_CHOOSE:
        recall_offers(story, instruction);
        check_offers(story, instruction);
        if (story->offers.count)
            ask_choice(story, instruction);
        else
            story->empty_pool = instruction->a;
        return story->offers.count > 0;
    case OP_STATEMENT:
        if (story->observer && !story->observer(story->observer_context, instruction))
            end(story, NO_INDEX);
        return story->phase == PHASE_OVER;
    case ANY_VM_OPCODE:
    case ANY_WORLD_QUERY:
    case ANY_WORLD_ACTION: break;
    }
    return false;
}

static const Instruction *host(Vm *vm, const Instruction *instruction) {
    CodexStory *story = (CodexStory *)vm;
    story->current = instruction;
    story->next = instruction + 1;
    return perform(story, instruction) ? NULL : story->next;
}

static void report_fault(CodexStory *story) {
    const Fault *fault = &story->vm.fault;
    if (roles_fault_ends_scene(story)) {
        end(story, NO_INDEX);
        return;
    }
    story_start_event(story, CODEX_EVENT_ERROR, "ERROR");
    story->phase = PHASE_OVER;
    story->event.error = fault_words[fault->message ? fault->kind : FAULT_RUNTIME];
    story->event.message = fault->message ? fault->message : "メモリが足りません";
    if (fault->kind == FAULT_SOFT_LOCK)
        story->event.pool = string_or_null(story, story->empty_pool);
    for (uint32_t i = 0; i < fault->suggestion_count; i++)
        story->suggestions[i] = fault->suggestions[i].data;
    story->event.suggestions = story->suggestions;
    story->event.suggestion_count = fault->suggestion_count;
}

static void advance(CodexStory *story) {
    const Instruction *paused_at = story->vm.paused_at;
    story->vm.paused_at = NULL;
    if (paused_at) {
        vm_run(&story->vm, paused_at);
        return;
    }
    if (story->phase == PHASE_SPEAKING && speech_next(story))
        return;
    if (story->phase == PHASE_FOUGHT)
        story->next = vm_end_battle(&story->vm, story->current, story->won);
    story->phase = PHASE_RUNNING;
    story->jumped = false;
    story->restored_at = NULL;
    if (story->next != story->current) /* else an old save has just been restored, with the options that were shown */
        story->offers.count = 0;
    vm_run(&story->vm, story->next);
}

static void make_event(CodexStory *story) {
    stage_before_event(story);
    advance(story);
    if (!story->vm.paused_at && story->event.kind == CODEX_EVENT_PRESENT)
        stage_note_event(story);
}

const CodexEvent *codex_story_next_within(CodexStory *story, uint64_t steps) {
    if (story->phase == PHASE_ASKING || story->phase == PHASE_OVER)
        return &story->event;
    story->vm.fault = (Fault){0};
    story->vm.budget = steps;
    if (setjmp(story->vm.escape) == 0)
        make_event(story);
    else
        report_fault(story);
    story->vm.budget = 0;
    return story->vm.paused_at ? NULL : &story->event;
}

const CodexEvent *codex_story_next(CodexStory *story) {
    return codex_story_next_within(story, 0);
}

CodexPlace codex_story_place(const CodexStory *story) {
    const Instruction *at = story->vm.paused_at;
    while (at && at->opcode == OP_LABEL) /* it has the place of the statement above it */
        at++;
    return at ? story_place_of(story->vm.program, at) : story->event.place;
}

bool codex_story_choose(CodexStory *story, size_t option) {
    if (story->phase != PHASE_ASKING || story->event.kind != CODEX_EVENT_CHOICE || option >= story->offers.count)
        return false;
    story->next = story->vm.program->code + story->offers.items[option]->c;
    story->phase = PHASE_RUNNING;
    return true;
}

bool codex_story_battle(CodexStory *story, bool won) {
    if (story->phase != PHASE_ASKING || story->event.kind != CODEX_EVENT_BATTLE)
        return false;
    story->won = won;
    story->phase = PHASE_FOUGHT;
    return true;
}

bool codex_story_jump(CodexStory *story, const char *label) {
    uint32_t index = program_find_label(story->vm.program, str_from(label));
    if (index == NO_INDEX || story->event.kind == CODEX_EVENT_ERROR)
        return false;
    story->next = vm_leave_for(&story->vm, index);
    story->vm.paused_at = NULL;
    story->jumped = true;
    story->recall.fates = NULL;
    story->phase = PHASE_RUNNING;
    return true;
}

static bool start(CodexStory *story, const Program *program, uint64_t seed) {
    Vm *vm = &story->vm;
    if (setjmp(vm->escape))
        return false;
    vm_start(vm, program, host);
    vm->random_state = seed;
    vm->host_value = value_of_cell(&object_new(vm, NULL, NULL, 0)->cell);
    story->json_arena.on_exhausted = story->snapshot_arena.on_exhausted = &vm->escape;
    story->stage.answer_arena.on_exhausted = &vm->escape;
    story->speech = (Speech){.line = NO_INDEX, .text.arena = &vm->arena};
    story->next = program->script->entry;
    story->empty_pool = NO_INDEX;
    story_index_variables(story);
    return true;
}

CodexStory *codex_story_create(const CodexImage *image, uint64_t seed) {
    CodexStory *story = image->program.script ? calloc(1, sizeof *story) : NULL;
    if (!story || start(story, &image->program, seed))
        return story;
    codex_story_free(story);
    return NULL;
}

void codex_story_free(CodexStory *story) {
    if (!story)
        return;
    arena_free(&story->json_arena);
    arena_free(&story->snapshot_arena);
    arena_free(&story->stage.answer_arena);
    vm_free(&story->vm);
    free(story);
}

const char *codex_story_id(const CodexStory *story) {
    return image_string(story->vm.program->image, story->vm.program->image->id).data;
}

const char *codex_story_title(const CodexStory *story) {
    const Image *image = story->vm.program->image;
    bool is_line = image->lines.count && str_is(image->lines.items[0].id, "story/title");
    return is_line ? story_line_text(story, 0) : string_or_null(story, image->title);
}

const char *codex_story_ending(const CodexStory *story) {
    uint32_t label = story->vm.trail.ending;
    if (story->phase == PHASE_OVER && story->event.ending)
        return story->event.ending;
    return label == NO_INDEX ? "" : table_name(story->vm.program->image, TABLE_LABEL, label).data;
}

const char *codex_story_label(const CodexStory *story) {
    return story->vm.label == NO_INDEX ? "" : table_name(story->vm.program->image, TABLE_LABEL, story->vm.label).data;
}
