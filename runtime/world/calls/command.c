#include "runtime/world/calls/command.h"

#include "runtime/world/agenda.h"
#include "runtime/world/effects.h"
#include "runtime/world/interaction.h"

static _Noreturn void escape(CodexWorld *world, CodexStatus status, Refusal why) {
    world->outcome.status = status;
    world->outcome.message = why.message;
    world->outcome.reason = why.reason;
    world->outcome.cause = why.cause;
    world->outcome.place = loaded_place(world->loaded, why.place);
    longjmp(world->vm.escape, 1);
}

static uint32_t running_place(const CodexWorld *world) {
    const Vm *vm = &world->vm;
    return vm->frames.count && vm->at ? program_place_of(vm->program, vm->at) : NO_INDEX;
}

void world_fail(CodexWorld *world, uint32_t place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(&world->scratch, format, arguments);
    va_end(arguments);
    escape(world, CODEX_FAILED,
           (Refusal){.message = message, .place = place == NO_INDEX ? running_place(world) : place});
}

void world_fail_overworked(CodexWorld *world) {
    const Object *self = world->scope ? world->scope->self : NULL;
    if (!self)
        world_fail(world, NO_INDEX, "there is no end of work to do at one moment");
    world_fail(world, NO_INDEX, "what `%s` sets off never ends: there is too much of it for one moment",
               self->kind->name);
}

void command_refuse(CodexWorld *world, uint32_t place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(&world->scratch, format, arguments);
    va_end(arguments);
    escape(world, CODEX_REFUSED, (Refusal){.message = message, .place = place});
}

void command_reject(CodexWorld *world, Refusal refusal) {
    escape(world, CODEX_REFUSED, refusal);
}

void command_honour(CodexWorld *world, Refusal refusal) {
    if (refusal.message)
        command_reject(world, refusal);
}

static void forget_object(CodexWorld *world, Object *object) {
    object_forget_body(world, object->body);
    object->waiting.count = 0;
    object->stirring = false;
    object_wake(object);
}

/* Drops all that was in hand when a command failed. The tree itself is whole wherever a failure can come. */
static void recover(CodexWorld *world) {
    Vm *vm = &world->vm;
    memcpy(vm->cells, vm->program->initial_cells, vm->program->cell_count * sizeof(Value));
    vm->frames.count = vm->saved.count = 0;
    vm->fault.message = NULL;
    world->scope = NULL;
    world->watcher = NULL;
    world->passes = NULL;
    world->values.unfinished.count = world->values.nesting = 0;
    world->values.abandoned = false;
    agenda_clear(world);
    world->copies.count = world->choices.count = world->queue.count = world->depth = 0;
    world->ticking = world->between_ticks = world->draining = world->is_waiting = false;
    world->counts_gains = false;
    world->gains.count = 0;
    world->running.relation = NULL;
    link_running(world);
    effect_finish_become(world);
    FOR_EACH (const Entry, entry, world->entries)
        if (entry->object)
            forget_object(world, entry->object);
}

static void mark_broken(CodexWorld *world) {
    world->broken = true;
    world->outcome = (CodexOutcome){.status = CODEX_FAILED, .message = "the world has run out of memory"};
}

/* An escape that left no outcome came from the VM, or from an arena. */
static void explain_escape(CodexWorld *world) {
    if (world->outcome.status != CODEX_OK)
        return;
    if (!world->vm.fault.message) {
        mark_broken(world);
        return;
    }
    world->outcome.status = CODEX_FAILED;
    world->outcome.message = "the image is damaged: its code computes with what is no number";
    world->outcome.place = loaded_place(world->loaded, running_place(world));
}

static void attempt(CodexWorld *world, CommandBody *body, const CallArguments *request) {
    if (setjmp(world->vm.escape))
        explain_escape(world);
    else
        body(world, request);
}

static void tidy(CodexWorld *world) {
    if (setjmp(world->vm.escape)) {
        mark_broken(world);
        return;
    }
    if (world->outcome.status == CODEX_FAILED)
        recover(world);
    while (world->relation_count)
        relation_drop(world);
    object_sweep(world);
}

static void run_and_tidy(CodexWorld *world, CommandBody *body, const CallArguments *request) {
    world->work = 0;
    world->busy = true;
    attempt(world, body, request);
    if (!world->broken)
        tidy(world);
    world->busy = false;
}

CodexStatus command_ask(CodexWorld *world, CommandBody *body, const CallArguments *request) {
    if (world->busy)
        return CODEX_FAILED;
    if (world->broken) {
        world->outcome = (CodexOutcome){.status = CODEX_FAILED, .message = "the world can no longer be used"};
        return CODEX_FAILED;
    }
    arena_free(&world->scratch);
    world->scratch.on_exhausted = &world->vm.escape;
    world->outcome = (CodexOutcome){0};
    world->ticks = 0;
    run_and_tidy(world, body, request);
    return world->outcome.status;
}

static void tell_observers(CodexWorld *world, const CallArguments *request) {
    (void)request;
    observe_changes(world);
}

CodexStatus command_run(CodexWorld *world, CommandBody *body, const CallArguments *request) {
    CodexStatus status = command_ask(world, body, request);
    if (!world->observations.count || status == CODEX_FAILED)
        return status;
    /* A refused command may have let time pass. Its outcome stands, unless reading a value fails. */
    CodexOutcome outcome = world->outcome;
    world->outcome = (CodexOutcome){.minutes = outcome.minutes};
    run_and_tidy(world, tell_observers, NULL);
    if (world->outcome.status == CODEX_OK)
        world->outcome = outcome;
    return world->outcome.status;
}

static _Noreturn void refuse_absent(CodexWorld *world, CodexId id) {
    const char *type = codex_type(world, id);
    if (type)
        command_refuse(world, NO_INDEX, "the `%s` is not in the world", type);
    command_refuse(world, NO_INDEX, "there is no object with the id %u", (unsigned)id);
}

Object *command_present(CodexWorld *world, CodexId id) {
    Object *object = object_of_id(world, id);
    if (!object || !object_in_world(world, object))
        refuse_absent(world, id);
    return object;
}

Object *command_object(CodexWorld *world, CodexId id) {
    Object *object = object_of_id(world, id);
    return object && object_top(object)->kept ? object : command_present(world, id);
}

Object *command_optional(CodexWorld *world, CodexId id) {
    return id ? command_present(world, id) : NULL;
}

Prop *command_prop(CodexWorld *world, CodexId id, const char *name) {
    const Object *object = command_object(world, id);
    Prop *prop = object_prop(object, world_find(world, TABLE_PROPERTY_NAME, name));
    if (!prop)
        command_refuse(world, object->kind->type->place, "`%s` has no property `%s`", object->kind->name, name);
    return prop;
}

static Holder *command_holder(CodexWorld *world, const Object *owner, const char *name) {
    Holder *holder = object_holder(owner, world_find(world, TABLE_SLOT_NAME, name));
    if (!holder)
        command_refuse(world, owner->kind->type->place, "`%s` has no slot `%s`", owner->kind->name, name);
    return holder;
}

uint32_t command_type(CodexWorld *world, const char *name) {
    uint32_t type = world_find(world, TABLE_TYPE, name);
    if (type == NO_INDEX)
        command_refuse(world, NO_INDEX, "there is no type `%s`", name);
    return type;
}

Refusal command_obstacle(CodexWorld *world, Obstacle obstacle, const Object *object, const Object *owner,
                         const Holder *holder) {
    static const struct {
        const char *phrase;
        CodexCause cause;
    } causes[] = {
        [OBSTACLE_ITSELF] = {"that would put it inside itself", CODEX_CAUSE_ITSELF},
        [OBSTACLE_BOUND] = {"it is bound to its owner", CODEX_CAUSE_BOUND},
        [OBSTACLE_RESISTS] = {"it resists, so only a location can hold it", CODEX_CAUSE_RESISTS},
        [OBSTACLE_TYPE] = {"no cell there accepts it", CODEX_CAUSE_TYPE},
        [OBSTACLE_COVERED] = {"something on the same layer covers that part already", CODEX_CAUSE_COVERED},
        [OBSTACLE_CAPACITY] = {"it would be over capacity", CODEX_CAUSE_CAPACITY},
        [OBSTACLE_FULL] = {"no cell there has room for it", CODEX_CAUSE_FULL},
    };
    if (obstacle == OBSTACLE_NONE)
        return NO_REFUSAL;
    const char *slot = world_name(world, TABLE_SLOT_NAME, holder->declared->name);
    bool own_doing = obstacle == OBSTACLE_BOUND || obstacle == OBSTACLE_RESISTS;
    return (Refusal){str_format(&world->scratch, "`%s` cannot enter `%s/%s`: %s", object->kind->name, owner->kind->name,
                                slot, causes[obstacle].phrase),
                     NULL, own_doing ? object->kind->type->place : holder->declared->place, causes[obstacle].cause};
}

Holder *command_choose_holder(CodexWorld *world, Object *object, const Object *owner, const char *name, bool manual) {
    const Holder *named = name ? command_holder(world, owner, name) : NULL, *closest = NULL;
    Obstacle last = OBSTACLE_NONE;
    FOR_HOLDERS (holder, owner) {
        bool allowed = manual ? holder->declared->manual : named || holder->declared->automatic;
        if (!allowed || (named ? holder != named : manual && holder == object->holder))
            continue;
        Obstacle obstacle = move_obstacle(world, object, owner, holder);
        if (obstacle == OBSTACLE_NONE)
            return holder;
        /* The slot that passed the most tests is the one that the user had in mind. */
        if (obstacle > last) {
            last = obstacle;
            closest = holder;
        }
    }
    if (closest)
        command_honour(world, command_obstacle(world, last, object, owner, closest));
    if (named)
        command_refuse(world, named->declared->place, "`%s/%s` is not a `manual` slot", owner->kind->name, name);
    command_refuse(world, owner->kind->type->place, "`%s` has no %s`%s` slot", owner->kind->name,
                   manual && object->parent == owner ? "other " : "", manual ? "manual" : "auto");
}
