/* The story and the world each have a VM, and each leaves a failure by its own jump. So the world's part of an action
 * runs as a command of the world, and only once that has returned does the story fail. */
#include "runtime/scenes/roles.h"

#include "runtime/scenes/scenes.h"
#include "runtime/vm/heap.h"
#include "runtime/world/agenda.h"
#include "runtime/world/calls/command.h"

typedef struct RoleCall {
    RoleAction action;
    const char *role, *member;
    CodexDatum argument;
    CodexDatum result;    /* null where the object or its property is missing */
    const char *mismatch; /* what the property takes, if it cannot take the argument */
    CodexId object, agent;
} RoleCall;

static bool is_name(const char *text) {
    return *text >= 'a' && *text <= 'z' && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

static CodexDatum truth(bool holds) {
    return (CodexDatum){.type = CODEX_BOOLEAN, .number = holds};
}

static CodexDatum read_prop(CodexWorld *world, Prop *prop) {
    double value = prop_value(world, prop);
    const char *name = codex_value_name(world, value);
    return name ? (CodexDatum){.type = CODEX_STRING, .text = name}
                : (CodexDatum){.type = CODEX_NUMBER, .number = value};
}

static void write_name(CodexWorld *world, Prop *prop, RoleCall *call) {
    const char *name = call->argument.text;
    if (call->action != ROLE_SET || call->argument.type != CODEX_STRING || !is_name(name)) {
        call->mismatch = "シンボルの名前";
        return;
    }
    uint32_t type = prop->declared->initial == INITIAL_TYPE ? world_find(world, TABLE_TYPE, name) : NO_INDEX;
    prop_set(world, prop, type == NO_INDEX ? world_symbol(world, str_from(name)) : FIRST_TYPE_VALUE + type);
}

static void write_prop(CodexWorld *world, Prop *prop, RoleCall *call) {
    CodexDatum value = call->argument;
    if (prop->declared->initial == INITIAL_SYMBOL || prop->declared->initial == INITIAL_TYPE)
        write_name(world, prop, call);
    else if ((value.type != CODEX_NUMBER && value.type != CODEX_BOOLEAN) || !(fabs(value.number) < FIRST_SYMBOL_VALUE))
        call->mismatch = "有限の数値";
    else if (call->action == ROLE_SET)
        prop_set(world, prop, value.number);
    else
        prop_write(world, prop, call->action == ROLE_ADD ? value.number : -value.number);
}

static void act(CodexWorld *world, const CallArguments *request) {
    RoleCall *call = request->result;
    const Object *object = scenes_object(world, call->role);
    Prop *prop = object_prop(object, world_find(world, TABLE_PROPERTY_NAME, call->member));
    switch (call->action) {
    case ROLE_READ:
        if (prop)
            call->result = read_prop(world, prop);
        break;
    case ROLE_IN_STAGE:
        call->result = truth(prop_in_stage(world, prop, world_find(world, TABLE_STRING, call->argument.text)));
        break;
    case ROLE_SET:
    case ROLE_ADD:
    case ROLE_SUBTRACT:
        if (prop)
            write_prop(world, prop, call);
        break;
    case ROLE_DO: {
        const Object *agent = call->argument.text ? scenes_object(world, call->argument.text) : NULL;
        call->object = object ? object->id : 0;
        call->agent = agent ? agent->id : 0;
        break;
    }
    case ROLE_SIGNAL:
        if (object && world->options.on_signal)
            world->options.on_signal(world->options.context, object->id,
                                     world_keep_text(world, str_from(call->member))->text);
        break;
    case ROLE_ACTION_COUNT: break;
    }
}

static CodexStatus run_interaction(CodexWorld *world, RoleCall *call) {
    CodexStatus status = (world->player ? codex_game_do : codex_do)(world, call->agent, call->object, call->member);
    world->scenes.shown.minutes += world->outcome.minutes;
    call->result = truth(status == CODEX_OK);
    return status;
}

static Value use_world(CodexStory *story, RoleAction action, const Value *arguments) {
    CodexWorld *world = story->world;
    Vm *vm = &story->vm;
    RoleCall call = {.action = action,
                     .role = story_datum(arguments[0]).text,
                     .member = story_datum(arguments[1]).text,
                     .argument = story_datum(arguments[2])};
    if (!call.role || !call.member)
        vm_fail(vm, FAULT_RUNTIME, "イメージが壊れています（役の名前が文字列ではありません）");
    CodexStatus status = command_run(world, act, &(CallArguments){.result = &call});
    if (status == CODEX_OK && action == ROLE_DO)
        status = run_interaction(world, &call);
    if (status == CODEX_FAILED)
        vm_fail(vm, FAULT_RUNTIME, "%s", world->outcome.message ? world->outcome.message : "the world is busy");
    if (call.mismatch)
        vm_fail(vm, FAULT_TYPE, "$%s.%sに代入できるのは%sだけです", call.role, call.member, call.mismatch);
    if (call.result.type == CODEX_STRING)
        return string_new(vm, str_from(call.result.text));
    if (call.result.type == CODEX_NULL)
        return action == ROLE_READ ? arguments[2] : VALUE_NULL;
    return call.result.type == CODEX_NUMBER ? value_of_number(call.result.number)
                                            : value_of_boolean(call.result.number != 0);
}

static Value use_nothing(CodexStory *story, RoleAction action, const Value *arguments) {
    (void)story;
    return action == ROLE_READ ? arguments[2] : value_of_boolean(false);
}

void roles_run(CodexStory *story, const Instruction *instruction) {
    Vm *vm = &story->vm;
    if (!story->use_role)
        vm_fail(vm, FAULT_RUNTIME, "この物語には役があり、ワールドのシーンとしてしか再生できません（E_NO_WORLD）");
    heap_step(vm);
    vm_write(vm, instruction->a, story->use_role(story, (RoleAction)instruction->d, vm->cells + instruction->b));
}

bool roles_fault_ends_scene(const CodexStory *story) {
    const Vm *vm = &story->vm;
    if (!story->world || !vm->fault.message || !vm->at || vm->at->opcode != OP_RESUME)
        return false;
    FOR_EACH (const Frame, frame, vm->frames)
        if (frame->routine == vm->program->script)
            return false;
    return true;
}

void roles_attach(CodexStory *story, CodexWorld *world) {
    story->use_role = use_world;
    story->world = world;
}

void roles_assume_nothing(CodexStory *story) {
    story->use_role = use_nothing;
}

bool roles_assume(CodexStory *story, Str state) {
    const Program *program = story->vm.program;
    FOR_EACH (const ImageState, it, program->image->states) {
        if (it->of_world && str_equal(image_string(program->image, it->id), state)) {
            story->vm.cells[program->first_global + it->variable] = value_of_boolean(true);
            return true;
        }
    }
    return false;
}
