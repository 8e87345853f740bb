/* The frame around each public call that returns a status: it catches refusals and failures, fills in the outcome, and
 * leaves the world fit for the next call. */
#ifndef RUNTIME_WORLD_CALLS_COMMAND_H
#define RUNTIME_WORLD_CALLS_COMMAND_H

#include "runtime/world/tree/holder.h"

/* Why something cannot be done. With no message, it can. */
typedef struct Refusal {
    const char *message, *reason;
    uint32_t place;
    CodexCause cause;
} Refusal;

#define NO_REFUSAL ((Refusal){NULL, NULL, NO_INDEX, CODEX_CAUSE_OTHER})

/* The arguments of a public call. Each uses the fields that it has. */
typedef struct CallArguments {
    CodexId agent, object, other;
    const char *type, *name;
    double number;
    Str bytes;
    const CodexPosition *position;
    CodexObserver *observer;
    void *result;
} CallArguments;

typedef void CommandBody(CodexWorld *world, const CallArguments *request);

/* The second is for a body that changes no value, and so has no news for observers. */
CodexStatus command_run(CodexWorld *world, CommandBody *body, const CallArguments *request);
CodexStatus command_ask(CodexWorld *world, CommandBody *body, const CallArguments *request);

/* Each ends the command, the last only if the refusal has a message. */
_Noreturn void command_refuse(CodexWorld *world, uint32_t place, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void command_reject(CodexWorld *world, Refusal refusal);
void command_honour(CodexWorld *world, Refusal refusal);

/* Each finds what a request names, or refuses the command. The first wants an object in the world; the second also
 * takes one that the host has created and not yet placed. */
NEVER_NULL Object *command_present(CodexWorld *world, CodexId id);
NEVER_NULL Object *command_object(CodexWorld *world, CodexId id);
NEVER_NULL Prop *command_prop(CodexWorld *world, CodexId id, const char *name);
uint32_t command_type(CodexWorld *world, const char *name);

/* NULL for an id of 0. */
Object *command_optional(CodexWorld *world, CodexId id);

/* An obstacle, put into words. */
Refusal command_obstacle(CodexWorld *world, Obstacle obstacle, const Object *object, const Object *owner,
                         const Holder *holder);

/* The slot of the owner that the object can enter: the one named, or with NULL the first `auto` one, or if `manual`
 * the first `manual` one that it is not in. Refuses the command if there is none. */
NEVER_NULL Holder *command_choose_holder(CodexWorld *world, Object *object, const Object *owner, const char *name,
                                         bool manual);

#endif
