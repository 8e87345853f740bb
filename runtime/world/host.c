/* The WORLD opcodes, and running the world's conditions and amounts on the VM.
 *
 * An entity in a cell is an integer: a Subject, or SUBJECT_COUNT plus an id. Anything else is nobody. */
#include "runtime/scenes/scenes.h"
#include "runtime/world/agenda.h"
#include "runtime/world/effects.h"
#include "runtime/world/time/chore.h"

static Object *ancestor_with(CodexWorld *world, Object *object, uint32_t property) {
    for (;;) {
        world_watch(world, &object->placement);
        object = object->parent;
        if (!object || object_prop(object, property))
            return object;
    }
}

static Object *other_subject(CodexWorld *world, const Bindings *scope, Subject subject, uint32_t property) {
    switch (subject) {
    case SUBJECT_PARENT:
        if (scope->self)
            world_watch(world, &scope->self->placement);
        return scope->self ? scope->self->parent : NULL;
    case SUBJECT_ANCESTOR: return scope->self ? ancestor_with(world, scope->self, property) : NULL;
    case SUBJECT_AGENT:
    case SUBJECT_INSTRUMENT:
    case SUBJECT_PATIENT:
        if (scope->relation || !scope->member)
            return relation_member(scope->relation, subject);
        world_watch(world, &scope->member->roles);
        return relation_member(scope->member->relation, subject);
    case SUBJECT_SELF:
    case SUBJECT_CHILD:
    case SUBJECT_COUNT: break;
    }
    return NULL;
}

/* The type of `self` need not be watched: when it changes, the links that ask about it are all remade. */
Object *world_subject(CodexWorld *world, const Bindings *scope, Subject subject, uint32_t property) {
    if (subject == SUBJECT_SELF)
        return scope->self;
    Object *object = other_subject(world, scope, subject, property);
    if (object)
        world_watch(world, &object->placement);
    return object;
}

static inline Object *entity_for(CodexWorld *world, uint32_t cell, uint32_t property) {
    if (cell == SUBJECT_SELF)
        return world->scope->self;
    Value value = world->vm.cells[cell];
    if (!value_is_integer(value))
        return NULL;
    uint32_t number = (uint32_t)value;
    if (number < SUBJECT_COUNT)
        return world_subject(world, world->scope, (Subject)number, property);
    /* Only effects hold objects in registers, and no memo could watch one. */
    return world->watcher ? NULL : object_of_id(world, number - SUBJECT_COUNT);
}

static inline Object *entity_in(CodexWorld *world, uint32_t cell) {
    return entity_for(world, cell, NO_INDEX);
}

static inline Prop *prop_in(CodexWorld *world, uint32_t cell, uint32_t property) {
    return object_prop(entity_for(world, cell, property), property);
}

static double number_in(const CodexWorld *world, uint32_t cell) {
    return value_number(world->vm.cells[cell]);
}

static Value entity_value(const Object *object) {
    return object ? value_of_integer((int32_t)(SUBJECT_COUNT + object->id)) : value_of_boolean(false);
}

static Object *find_by_id(CodexWorld *world, double id) {
    Object *self = world->scope->self;
    Object *object = id >= 1 && id <= WORLD_ID_LIMIT && id == trunc(id) ? object_of_id(world, (CodexId)id) : NULL;
    return object && self && object_top(object) == object_top(self) ? object : NULL;
}

static Object *find_instance(CodexWorld *world, double value) {
    uint32_t type = world_type_of_value(world, value);
    Object *self = world->scope->self;
    return self && type != NO_INDEX ? object_first_of_type(world, object_top(self), type) : NULL;
}

static double bound_of(const Prop *prop, bool upper) {
    if (!prop || !prop->declared->has_range)
        return NAN;
    return upper ? prop->declared->max : prop->declared->min;
}

static bool is_in_slot(CodexWorld *world, Object *object, uint32_t slot) {
    if (!object)
        return false;
    world_watch(world, &object->placement);
    return object->holder && object->holder->declared->name == slot;
}

static bool contains(CodexWorld *world, Holder *holder, uint32_t match) {
    if (!holder)
        return false;
    world_watch(world, &holder->source);
    if (match == NO_INDEX || !holder->contents.count)
        return holder->contents.count;
    FOR_EACH (const Stack, stack, holder->cells)
        if (stack->count && stack->kind->fits[match])
            return true;
    world->work += holder->cells.count;
    return false;
}

static void offer(CodexWorld *world, double weight, uint32_t item) {
    SLAB_PUSH(&world->slabs, &world->choices, (Choice){weight > 0 ? weight : 0, item});
}

/* Makes a weighted choice among what has been offered. NO_INDEX if nothing has. */
static uint32_t draw(CodexWorld *world) {
    uint32_t item = world->choices.count ? random_choose(&world->random, &world->choices) : NO_INDEX;
    world->choices.count = 0;
    return item;
}

static Object *draw_among(CodexWorld *world, const Object *owner, const ImageAmong *among, double weight) {
    const Holder *holder = object_holder(owner, among->slot);
    if (!holder)
        return NULL;
    world->choices.count = 0;
    world->work += WORK_OF_LOOK * (uint64_t)holder->contents.count;
    FOR_EACH (Object *const, content, holder->contents) {
        if (!kind_fits((*content)->kind, among->match))
            continue;
        Prop *own = object_prop(*content, among->weight);
        offer(world, among->weight == NO_INDEX ? weight : own ? prop_value(world, own) : 0, (*content)->id);
    }
    CodexId id = draw(world);
    return object_of_id(world, id);
}

/* Where the DRAW instruction `at` goes on. Only a damaged image would go backwards, where it might loop. */
static const Instruction *winner_code(const CodexWorld *world, const Instruction *at, uint32_t target) {
    const Instruction *code = world->vm.program->code;
    return target != NO_INDEX && code + target > at ? code + target : at + 1;
}

static bool only_returns(const CodexWorld *world, const Instruction *at) {
    while (at->opcode == OP_JUMP)
        at = world->vm.program->code + at->a;
    return at->opcode == OP_RETURN;
}

static const Instruction *draw_candidate(CodexWorld *world, const Instruction *at) {
    if (world->watcher && world->choices.count) {
        Choices *kept = chore_note_draw(world);
        FOR_EACH (Choice, choice, *kept)
            choice->item = !only_returns(world, winner_code(world, at, choice->item));
    }
    return winner_code(world, at, draw(world));
}

static Value read_value(CodexWorld *world, Prop *prop) {
    return value_of_double(prop ? prop_value(world, prop) : NAN);
}

static bool can_become(const CodexWorld *world, const Object *object, uint32_t change) {
    return !object || effect_changed_type(world, object->kind, &world->image->changes.items[change]) != NO_INDEX;
}

static const Instruction *transfer(CodexWorld *world, const Instruction *at) {
    const ImageTransfer *it = &world->image->transfers.items[at->d];
    Prop *from = prop_in(world, at->b, it->from), *to = prop_in(world, at->c, it->to);
    double taken = effect_transferred(from, to, it);
    if (world->watcher && from && to) {
        world_watch(world, &from->raw_source);
        if (effect_available(from, it) != 0)
            world_watch(world, &to->raw_source);
    }
    world->vm.cells[at->a] = value_of_double(taken);
    return taken ? agenda_transfer(world, at, from, taken, to, taken * it->to_amount / it->amount) : at + 1;
}

static const Instruction *write_value(CodexWorld *world, const Instruction *at) {
    Prop *prop = prop_in(world, at->a, at->b);
    double number = number_in(world, at->c);
    if (prop && at->opcode == OP_SET)
        world_watch(world, &prop->raw_source);
    return prop ? agenda_write(world, at, prop, at->opcode == OP_SET ? number - prop->raw : number) : at + 1;
}

static void act_on(CodexWorld *world, Object *object, const Instruction *at) {
    if (at->opcode == OP_DESTROY) {
        move_destroy(world, object, world_string(world, at->b));
    } else if (at->opcode == OP_BECOME) {
        effect_become(world, object, &world->image->changes.items[at->b]);
    } else if (at->opcode == OP_RELOCATE) {
        Object *owner = entity_in(world, at->b);
        if (owner)
            move_into(world, object, owner, at->c);
    } else if (world->options.on_signal) {
        world->options.on_signal(world->options.context, object->id, world_string(world, at->b));
    }
}

static void queue_scene(CodexWorld *world, const Instruction *at) {
    CastMember *cast = scenes_queue(world, &world->image->scenes.items[at->a]);
    for (uint32_t i = 0; i < at->c; i++) {
        const Object *object = entity_in(world, at->b + i);
        cast[i].object = object ? object->id : 0;
    }
}

/* The opcodes that are too rare to be worth their room in world_host. */
static NOINLINE void run_other(CodexWorld *world, const Instruction *at) {
    Value *cells = world->vm.cells;
    Object *object;
    switch ((Opcode)at->opcode) {
    case OP_BY_ID: cells[at->a] = entity_value(find_by_id(world, number_in(world, at->b))); break;
    case OP_INSTANCE: cells[at->a] = entity_value(find_instance(world, number_in(world, at->b))); break;
    case OP_ID_OF:
        object = entity_in(world, at->b);
        cells[at->a] = value_of_double(object ? (double)object->id : NAN);
        break;
    case OP_BOUND: cells[at->a] = value_of_double(bound_of(prop_in(world, at->b, at->c), at->d)); break;
    case OP_IN_STAGE: cells[at->a] = value_of_boolean(prop_in_stage(world, prop_in(world, at->b, at->c), at->d)); break;
    case OP_FROM_STAGE:
        cells[at->a] = value_of_boolean(prop_from_stage(world, prop_in(world, at->b, at->c), at->d));
        break;
    case OP_IN_SLOT: cells[at->a] = value_of_boolean(is_in_slot(world, entity_in(world, at->b), at->c)); break;
    case OP_CAN_BECOME: cells[at->a] = value_of_boolean(can_become(world, entity_in(world, at->b), at->c)); break;
    case OP_SCENE: queue_scene(world, at); break;
    case OP_SPAWN:
        for (uint32_t i = 0; i < at->b; i++)
            effect_spawn(world, at->a, (SpawnPlace)at->d, entity_in(world, at->c), world->scope->origin);
        break;
    case OP_AMONG:
        object = entity_in(world, at->b);
        object = draw_among(world, object, &world->image->amongs.items[at->d], number_in(world, at->c));
        cells[at->a] = entity_value(object);
        break;
    case OP_DESTROY:
    case OP_RELOCATE:
    case OP_BECOME:
    case OP_SIGNAL:
        object = entity_in(world, at->a);
        if (object)
            act_on(world, object, at);
        break;
    case OP_READ:
    case OP_MATCHES:
    case OP_CONTAINS:
    case OP_CANDIDATE:
    case OP_DRAW:
    case OP_SET:
    case OP_INCREASE:
    case OP_TRANSFER:
    case ANY_VM_OPCODE:
    case ANY_STORY_OPCODE: break;
    }
}

const Instruction *world_host(Vm *vm, const Instruction *at) {
    CodexWorld *world = (CodexWorld *)(void *)vm;
    Value *cells = vm->cells;
    const Object *object;
    switch ((Opcode)at->opcode) {
    case OP_READ: cells[at->a] = read_value(world, prop_in(world, at->b, at->c)); break;
    case OP_MATCHES:
        object = entity_in(world, at->b);
        cells[at->a] = value_of_boolean(object && kind_fits(object->kind, at->c));
        break;
    case OP_CONTAINS:
        cells[at->a] = value_of_boolean(contains(world, object_holder(entity_in(world, at->b), at->c), at->d));
        break;
    case OP_CANDIDATE: offer(world, number_in(world, at->a), at->c); break;
    case OP_DRAW: return draw_candidate(world, at);
    case OP_SET:
    case OP_INCREASE: return write_value(world, at);
    case OP_TRANSFER: return transfer(world, at);
    case OP_ID_OF:
    case OP_BOUND:
    case OP_IN_STAGE:
    case OP_FROM_STAGE:
    case OP_IN_SLOT:
    case OP_CAN_BECOME: run_other(world, at); break;
    case OP_BY_ID:
    case OP_INSTANCE:
    case OP_DESTROY:
    case OP_SPAWN:
    case OP_RELOCATE:
    case OP_BECOME:
    case OP_SIGNAL:
    case OP_SCENE:
    case OP_AMONG:
        chore_note_action(world);
        run_other(world, at);
        break;
    case ANY_VM_OPCODE:
    case ANY_STORY_OPCODE: break;
    }
    return at + 1;
}

static Value call(CodexWorld *world, uint32_t function, const Bindings *scope) {
    world_spend_on_call(world, function);
    const Bindings *outer = world->scope;
    world->scope = scope;
    Value result = vm_call(&world->vm, function);
    world->scope = outer;
    return result;
}

bool world_test(CodexWorld *world, uint32_t function, const Bindings *scope) {
    return function == NO_INDEX || call(world, function, scope) == value_of_boolean(true);
}

double world_amount(CodexWorld *world, uint32_t function, const Bindings *scope) {
    double amount = function == NO_INDEX ? 0 : value_number(call(world, function, scope));
    return isnan(amount) ? 0 : amount;
}
