#include "runtime/world/agenda.h"

#include "runtime/world/time/chore.h"
#include "runtime/world/tree/moves.h"

typedef enum TaskKind {
    TASK_CODE,      /* effects that have been entered */
    TASK_ON_MAX,    /* the event of a property's upper bound */
    TASK_ON_MIN,    /* that of its lower one */
    TASK_END_EVENT, /* all that an event set off is done */
    TASK_RESIST,    /* the resists rule, for the property's object */
    TASK_RECEIVE    /* the second write of a transfer */
} TaskKind;

/* The world's `scope` points into this, so a task never moves. */
typedef struct Activation {
    const Instruction *next; /* where it goes on; NULL while it runs */
    Bindings scope;
    Origin origin;
    const Bindings *outer_scope; /* those of the code that set it off, which are put back at its end */
    const Instruction *outer_at;
} Activation;

struct Task {
    TaskKind kind;
    Task *below;
    union {
        Activation code;
        struct {
            Prop *prop;
            double amount; /* that is received */
        };
    };
};

static Task *push(CodexWorld *world, TaskKind kind) {
    Task *task = slab_take(&world->slabs, sizeof *task);
    task->kind = kind;
    task->below = world->agenda;
    return world->agenda = task;
}

static void pop(CodexWorld *world) {
    Task *task = world->agenda;
    world->agenda = task->below;
    slab_give(&world->slabs, task, sizeof *task);
}

static void push_code(CodexWorld *world, uint32_t function, Bindings scope) {
    Activation *code = &push(world, TASK_CODE)->code;
    *code = (Activation){.scope = scope, .outer_scope = world->scope, .outer_at = world->vm.at};
    const Object *self = scope.self;
    if (world->needs_origin[function] && self->parent) {
        uint32_t cell = holder_cell_of(self->holder, self->stack, NULL);
        code->origin = (Origin){self->parent, self->holder->declared->name, cell, self->stack, 0};
        code->scope.origin = &code->origin;
        world->work += cell;
    }
    /* No function may draw the candidates of another. */
    world->choices.count = 0;
    world_spend_on_call(world, function);
    world->scope = &code->scope;
    code->next = vm_enter(&world->vm, function);
}

/* Runs the code on top until it ends or is suspended. */
static void resume(CodexWorld *world, Activation *code) {
    const Instruction *from = code->next;
    code->next = NULL;
    vm_run(&world->vm, from);
    if (code->next)
        return;
    world->scope = code->outer_scope;
    world->vm.at = code->outer_at;
    world->choices.count = 0;
    pop(world);
}

/* Notes that the raw value has been checked. True if it is new, and on a bound or past one. */
static bool sets_off_events(Prop *prop) {
    const ImageProperty *declared = prop->declared;
    if (prop->raw == prop->checked)
        return false;
    prop->checked = prop->raw;
    return declared->has_range && (prop->raw >= declared->max || prop->raw <= declared->min);
}

/* A stack runs in reverse, so `on_max` comes first. */
static void push_events(CodexWorld *world, Prop *prop) {
    if (prop->raw <= prop->declared->min)
        push(world, TASK_ON_MIN)->prop = prop;
    if (prop->raw >= prop->declared->max)
        push(world, TASK_ON_MAX)->prop = prop;
}

static void start_write(CodexWorld *world, Prop *prop, double delta) {
    if (!prop || prop_is_retired(prop) || delta == 0 || isnan(delta))
        return;
    chore_note_action(world);
    if (UNLIKELY(world->counts_gains))
        news_note_write(world, prop);
    prop_store(world, prop, prop->raw + delta);
    if (LIKELY(!sets_off_events(prop))) {
        move_if_resisting(world, prop->object);
        return;
    }
    push(world, TASK_RESIST)->prop = prop;
    push_events(world, prop);
}

/* Without effects, or if its conditions fail, an event puts the value back on its bound. */
static void start_event(CodexWorld *world, Prop *prop, bool at_max) {
    const ImageProperty *declared = prop->declared;
    const ImageEvent *event = at_max ? &declared->on_max : &declared->on_min;
    world->work += WORK_OF_CALL;
    if (++world->depth > WORLD_DEPTH_LIMIT || world->work > WORLD_WORK_LIMIT)
        world_fail(world, declared->place, "`%s` of `%s.%s` never ends: the events keep setting each other off",
                   at_max ? "on_max" : "on_min", prop->object->kind->name, prop_name(world, prop));
    push(world, TASK_END_EVENT);
    Bindings scope = {.self = prop->object};
    if (world_test(world, event->gate, &scope) && event->effects != NO_INDEX)
        push_code(world, event->effects, scope);
    else
        start_write(world, prop, (at_max ? declared->max : declared->min) - prop->raw);
}

/* Does the task on top, which may put others in its place. */
static void step(CodexWorld *world) {
    Task *task = world->agenda;
    TaskKind kind = task->kind;
    Prop *prop = task->prop;
    double amount = task->amount;
    if (kind != TASK_CODE)
        pop(world);
    switch (kind) {
    case TASK_CODE: resume(world, &task->code); break;
    case TASK_ON_MAX:
    case TASK_ON_MIN: start_event(world, prop, kind == TASK_ON_MAX); break;
    case TASK_END_EVENT: world->depth--; break;
    case TASK_RESIST: move_if_resisting(world, prop->object); break;
    case TASK_RECEIVE:
        /* The giver's events may have changed the receiver's type, and then its property is found again. */
        start_write(world, prop_is_retired(prop) ? object_prop(prop->object, prop->declared->name) : prop, amount);
        break;
    }
}

static void work_down_to(CodexWorld *world, const Task *rest) {
    while (world->agenda != rest)
        step(world);
}

void world_perform(CodexWorld *world, uint32_t function, Bindings scope) {
    const Task *rest = world->agenda;
    if (function != NO_INDEX)
        push_code(world, function, scope);
    work_down_to(world, rest);
}

void prop_write(CodexWorld *world, Prop *prop, double delta) {
    const Task *rest = world->agenda;
    start_write(world, prop, delta);
    work_down_to(world, rest);
}

void prop_set(CodexWorld *world, Prop *prop, double value) {
    if (prop)
        prop_write(world, prop, value - prop->raw);
}

void prop_check(CodexWorld *world, Prop *prop) {
    const Task *rest = world->agenda;
    if (sets_off_events(prop))
        push_events(world, prop);
    work_down_to(world, rest);
}

/* Does what has been put above the running code, unless that comes to other code. Then the running code gives way. */
static const Instruction *go_on(CodexWorld *world, Task *running, const Instruction *at) {
    while (world->agenda->kind != TASK_CODE)
        step(world);
    if (world->agenda == running)
        return at + 1;
    running->code.next = at + 1;
    return NULL;
}

const Instruction *agenda_write(CodexWorld *world, const Instruction *at, Prop *prop, double delta) {
    Task *running = world->agenda;
    start_write(world, prop, delta);
    return go_on(world, running, at);
}

const Instruction *agenda_transfer(CodexWorld *world, const Instruction *at, Prop *from, double taken, Prop *to,
                                   double given) {
    Task *running = world->agenda, *receive = push(world, TASK_RECEIVE);
    receive->prop = to;
    receive->amount = given;
    start_write(world, from, -taken);
    return go_on(world, running, at);
}

void agenda_clear(CodexWorld *world) {
    while (world->agenda)
        pop(world);
}
