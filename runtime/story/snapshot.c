/* A story's state as bytes, in the encodings of support/wire.h:
 *
 *     the header of support/seal.h, with "CXT" 0x1A
 *     the story's id, the last label passed, and the random state
 *     the globals, as a list of names and values; an object of the persistent variables of other scripts
 *     the levels: the script's, then one for each open call. None at the very start. Each has
 *         its line, for messages, and the names of its site (sites.h)
 *         its variables, as a list of names and values; its live temporaries, as a list of values
 *     if the last site is a choice, its options and which are shown, as a list of names and flags
 *     the contents of the containers (pack.h) */
#include "runtime/format/schema.h"
#include "runtime/story/pack.h"
#include "runtime/story/sites.h"
#include "runtime/story/story.h"
#include "runtime/vm/heap.h"
#include "support/seal.h"
#include "support/utf8.h"

#include <stdio.h>

#define SNAPSHOT_MAGIC "CXT\x1A"

enum { LONGEST_QUOTED_NAME = 32 };

typedef struct NamedOption {
    const Instruction *instruction;
    uint64_t name;
} NamedOption;

typedef VEC(NamedOption) NamedOptions;

/* All the options of a choice, the last first. Those with one label are told apart by counting. */
static NamedOptions name_options(Arena *arena, const Program *program, const Instruction *choose) {
    const Routine *routine = program_routine_at(program, choose);
    NamedOptions options = {0};
    Map twins = {0};
    for (const Instruction *option = choose; (option = site_previous_option(routine, option));) {
        uint64_t name = site_option_name(program, option);
        uint32_t nth = map_get_index(&twins, name) + 1;
        map_put_index(arena, &twins, name, nth);
        VEC_PUSH(arena, &options, (NamedOption){option, name + nth});
    }
    return options;
}

static void write_globals(CodexStory *story, Packer *packer) {
    const Program *program = story->vm.program;
    wire_add_number(packer->out, program->image->globals.count);
    for (uint32_t cell = program->first_global; cell < program->first_global + program->image->globals.count; cell++) {
        wire_add_text(packer->out, story_variable_name(story, packer->out->arena, cell));
        pack_value(packer, story->vm.cells[cell]);
    }
    pack_value(packer, story->vm.host_value);
}

static void write_level(const Program *program, const Sites *sites, VmLevel level, Packer *packer) {
    Buf *out = packer->out;
    wire_add_number(out, story_place_of(program, level.at).line);
    SiteNames names = sites_name(sites, level.at);
    for (size_t i = 0; i < SITE_NAME_COUNT; i++)
        wire_add_number(out, names.hashes[i]);
    const Value *value = level.registers;
    wire_add_number(out, level.routine->variable_count);
    FOR_EACH (const ImageVariable, variable, level.routine->function->variables) {
        wire_add_text(out, image_string(program->image, variable->name));
        pack_value(packer, *value++);
    }
    uint32_t live = site_live_temporaries(level.routine, level.at);
    wire_add_number(out, live);
    for (uint32_t i = 0; i < live; i++)
        pack_value(packer, value[i]);
}

static void write_offers(const CodexStory *story, Buf *out) {
    Map shown = {0};
    FOR_EACH (const Instruction *const, offer, story->offers)
        map_add(out->arena, &shown, key_of_pointer(*offer));
    NamedOptions options = name_options(out->arena, story->vm.program, story->current);
    wire_add_number(out, options.count);
    FOR_EACH (const NamedOption, option, options) {
        wire_add_number(out, option->name);
        wire_add_number(out, map_get(&shown, key_of_pointer(option->instruction)) != NULL);
    }
}

static void write_place(CodexStory *story, Packer *packer) {
    Vm *vm = &story->vm;
    Buf *out = packer->out;
    wire_add_number(out, story->current ? vm->frames.count + 1 : 0);
    if (!story->current)
        return;
    Sites sites;
    sites_list(out->arena, vm->program, &sites);
    const VmLevel *levels = vm_levels(vm, out->arena, story->current);
    for (uint32_t i = 0; i <= vm->frames.count; i++)
        write_level(vm->program, &sites, levels[i], packer);
    if (story->current->opcode == OP_CHOOSE)
        write_offers(story, out);
}

static Str write_snapshot(CodexStory *story) {
    Buf out = {.arena = &story->snapshot_arena};
    Packer packer = {.out = &out};
    seal_begin(&out, SNAPSHOT_MAGIC, CODEX_STORY_SNAPSHOT_VERSION);
    wire_add_text(&out, str_from(codex_story_id(story)));
    wire_add_text(&out, str_from(codex_story_label(story)));
    wire_add_number(&out, story->vm.random_state);
    write_globals(story, &packer);
    write_place(story, &packer);
    pack_finish(&packer);
    seal_finish(out.data, out.length);
    return buf_str(&out);
}

bool codex_story_snapshot(CodexStory *story, const void **bytes, size_t *size) {
    if (story->phase == PHASE_OVER || story->jumped)
        return false;
    arena_free(&story->snapshot_arena);
    if (setjmp(story->vm.escape))
        return false;
    Str snapshot = write_snapshot(story);
    *bytes = snapshot.data;
    *size = snapshot.length;
    return true;
}

/* A restore that cannot go on fails as the VM does, with the phrase as its message. */
typedef struct Restorer {
    CodexStory *story;
    Unpacker unpacker;
    Sites sites;
    Str id;
} Restorer;

static void require_intact(Restorer *restorer, bool holds) {
    if (!holds || restorer->unpacker.reader.failed)
        vm_fail(&restorer->story->vm, FAULT_RUNTIME, "it is damaged");
}

static Str read_name(Restorer *restorer) {
    Str name = wire_utf8(&restorer->unpacker.reader);
    require_intact(restorer, true);
    return name;
}

static _Noreturn void fail_gone(Restorer *restorer, const char *what, uint32_t line) {
    CodexStory *story = restorer->story;
    if (!str_is(restorer->id, codex_story_id(story)))
        vm_fail(&story->vm, FAULT_RUNTIME, "its place is not in this story: it was made in `%.*s`",
                STR_ARG(str_slice(restorer->id, 0, utf8_offset(restorer->id, LONGEST_QUOTED_NAME))));
    vm_fail(&story->vm, FAULT_RUNTIME, "its place is gone: %s that was on line %u has been changed or removed", what,
            line);
}

static void read_globals(Restorer *restorer) {
    Unpacker *unpacker = &restorer->unpacker;
    for (uint32_t count = wire_count(&unpacker->reader); count; count--) {
        Str name = read_name(restorer);
        story_store(restorer->story, name, unpack_variable(unpacker));
    }
}

static void read_registers(Restorer *restorer, const Routine *routine, const Instruction *site) {
    Unpacker *unpacker = &restorer->unpacker;
    Value *registers = restorer->story->vm.cells + routine->first_cell;
    const Image *image = restorer->story->vm.program->image;
    for (uint32_t saved = 0, count = wire_count(&unpacker->reader); saved < count; saved++) {
        Str name = read_name(restorer);
        Value value = unpack_variable(unpacker);
        /* Unless the function has been edited, the first try finds it. */
        for (uint32_t tried = 0; tried < routine->variable_count; tried++) {
            uint32_t i = (saved + tried) % routine->variable_count;
            if (str_equal(name, image_string(image, routine->function->variables.items[i].name))) {
                registers[i] = value;
                break;
            }
        }
    }
    uint32_t live = wire_count(&unpacker->reader);
    require_intact(restorer, live == site_live_temporaries(routine, site));
    for (uint32_t i = 0; i < live; i++)
        registers[routine->variable_count + i] = unpack_value(unpacker);
}

static void read_offers(Restorer *restorer, const Instruction *choose, uint32_t line) {
    CodexStory *story = restorer->story;
    WireReader *reader = &restorer->unpacker.reader;
    Map shown = {0};
    for (uint32_t count = wire_count(reader); count; count--) {
        uint64_t name = wire_number(reader);
        if (wire_number(reader))
            map_add(&story->snapshot_arena, &shown, name);
    }
    NamedOptions options = name_options(&story->snapshot_arena, story->vm.program, choose);
    for (uint32_t i = options.count; i-- > 0;)
        if (map_get(&shown, options.items[i].name))
            VEC_PUSH(&story->vm.arena, &story->offers, options.items[i].instruction);
    if (!story->offers.count)
        fail_gone(restorer, "the choice", line);
}

/* Fills in a level of `routine`, and returns that of the next one, or NULL after the last. */
static const Routine *read_level(Restorer *restorer, const Routine *routine, bool last) {
    CodexStory *story = restorer->story;
    const Program *program = story->vm.program;
    uint32_t line = wire_at_most(&restorer->unpacker.reader, UINT32_MAX);
    SiteNames names;
    for (size_t i = 0; i < SITE_NAME_COUNT; i++)
        names.hashes[i] = wire_number(&restorer->unpacker.reader);
    require_intact(restorer, true);
    const Instruction *site = sites_find(&restorer->sites, names);
    if (!site)
        fail_gone(restorer, last ? "the statement" : "the call", line);
    bool is_call = opcode_schemas[site->opcode].domain == DOMAIN_SCRIPT;
    require_intact(restorer, program_routine_at(program, site) == routine && is_call != last);
    read_registers(restorer, routine, site);
    if (is_call)
        return vm_open_call(&story->vm, site);
    story->current = story->next = site;
    if (site->opcode == OP_CHOOSE)
        read_offers(restorer, site, line);
    return NULL;
}

static Str read_header(Vm *vm, Str bytes) {
    switch (seal_check(bytes, SNAPSHOT_MAGIC, CODEX_STORY_SNAPSHOT_VERSION)) {
    case SEAL_INTACT: return seal_body(bytes);
    case SEAL_FOREIGN: vm_fail(vm, FAULT_RUNTIME, "it is not a snapshot of a story");
    case SEAL_LATER: vm_fail(vm, FAULT_RUNTIME, "it was made by a later version of codexc");
    default: vm_fail(vm, FAULT_RUNTIME, "it is damaged");
    }
}

static void read_snapshot(CodexStory *story, Str bytes) {
    Vm *vm = &story->vm;
    Restorer restorer = {.story = story, .unpacker = {.vm = vm, .scratch = &story->snapshot_arena}};
    WireReader *reader = &restorer.unpacker.reader;
    reader->rest = read_header(vm, bytes);
    restorer.id = read_name(&restorer);
    vm->label = program_find_label(vm->program, read_name(&restorer));
    vm->random_state = wire_number(reader);
    read_globals(&restorer);
    Value foreign = unpack_value(&restorer.unpacker);
    require_intact(&restorer, value_tag(foreign) == TAG_OBJECT);

    sites_list(&story->snapshot_arena, vm->program, &restorer.sites);
    const Routine *routine = vm->program->script;
    for (uint32_t left = wire_at_most(reader, VM_CALL_LIMIT + 1); left && routine; left--)
        routine = read_level(&restorer, routine, left == 1);
    unpack_finish(&restorer.unpacker);
    require_intact(&restorer, reader->rest.length == 0);

    const Container *others = value_pointer(foreign);
    for (uint32_t i = 0; i < others->count; i++)
        story_store(story, str_from(str_format(&story->snapshot_arena, "p.%s", others->keys[i]->text)),
                    others->values[i]);
    arena_free(&story->snapshot_arena);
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
