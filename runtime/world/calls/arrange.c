/* The public calls that arrange things, taking no time and asking no conditions. */
#include "runtime/world/agenda.h"
#include "runtime/world/calls/command.h"
#include "runtime/world/tree/moves.h"

static void give_id(const CallArguments *request, const Object *object) {
    if (request->result)
        *(CodexId *)request->result = object->id;
}

static void spawn(CodexWorld *world, const CallArguments *request) {
    Object *owner = command_object(world, request->other);
    Object *object = object_create(world, command_type(world, request->type));
    move_enter(world, object, owner, command_choose_holder(world, object, owner, request->name, false));
    give_id(request, object);
}

CodexStatus codex_spawn(CodexWorld *world, const char *type, CodexId owner, const char *slot, CodexId *made) {
    return command_run(world, spawn, &(CallArguments){.type = type, .other = owner, .name = slot, .result = made});
}

static void create(CodexWorld *world, const CallArguments *request) {
    Object *object = object_create(world, command_type(world, request->type));
    object->kept = true;
    give_id(request, object);
}

CodexStatus codex_create(CodexWorld *world, const char *type, CodexId *made) {
    return command_run(world, create, &(CallArguments){.type = type, .result = made});
}

static void move(CodexWorld *world, const CallArguments *request) {
    Object *object = command_object(world, request->object), *owner = command_object(world, request->other);
    move_enter(world, object, owner, command_choose_holder(world, object, owner, request->name, false));
}

CodexStatus codex_move(CodexWorld *world, CodexId object, CodexId owner, const char *slot) {
    return command_run(world, move, &(CallArguments){.object = object, .other = owner, .name = slot});
}

static void destroy(CodexWorld *world, const CallArguments *request) {
    Object *object = command_object(world, request->object);
    if (object == world->root)
        command_refuse(world, NO_INDEX, "the world itself cannot be destroyed");
    move_destroy(world, object, NULL);
}

CodexStatus codex_destroy(CodexWorld *world, CodexId object) {
    return command_run(world, destroy, &(CallArguments){.object = object});
}

static Prop *prop_to_write(CodexWorld *world, const CallArguments *request) {
    if (!isfinite(request->number))
        command_refuse(world, NO_INDEX, "a value must be a finite number");
    return command_prop(world, request->object, request->name);
}

static void set(CodexWorld *world, const CallArguments *request) {
    prop_set(world, prop_to_write(world, request), request->number);
}

CodexStatus codex_set(CodexWorld *world, CodexId object, const char *property, double value) {
    return command_run(world, set, &(CallArguments){.object = object, .name = property, .number = value});
}

static void store(CodexWorld *world, const CallArguments *request) {
    prop_store(world, prop_to_write(world, request), request->number);
}

CodexStatus codex_store(CodexWorld *world, CodexId object, const char *property, double value) {
    return command_run(world, store, &(CallArguments){.object = object, .name = property, .number = value});
}
