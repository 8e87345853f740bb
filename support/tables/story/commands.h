/* The commands of a script in code notation. The front end checks literal arguments against this table, and the story
 * host checks computed ones, with the same function. */
#ifndef SUPPORT_TABLES_STORY_COMMANDS_H
#define SUPPORT_TABLES_STORY_COMMANDS_H

#include "support/tables/story/script_ops.h"

typedef enum ParameterKind {
    PARAMETER_TEXT,
    PARAMETER_NUMBER,
    PARAMETER_TIME,        /* milliseconds, not negative */
    PARAMETER_TIME_IF_ANY, /* the same, but 0 gives no field */
    PARAMETER_VOLUME,      /* 0 to 100 */
    PARAMETER_POSITION,    /* one of script_positions; the field gets the long form */
    PARAMETER_EFFECT,      /* one of script_effects; it brings the field `fadeMs` */
    PARAMETER_LABEL,
} ParameterKind;

typedef struct CommandParameter {
    const char *name; /* also that of its field */
    ParameterKind kind;
    CommandValue fallback; /* of TYPE_NONE where leaving the argument out leaves the field out */
} CommandParameter;

enum { COMMAND_MOST_PARAMETERS = 4, COMMAND_MOST_FIELDS = 6 };

typedef struct ScriptCommand {
    const char *name;
    const ScriptOp *op;
    uint8_t required;
    CommandParameter parameters[COMMAND_MOST_PARAMETERS]; /* the unused ones have no name */
    bool gives_way; /* a script may define a function of this name, which is then the one called */
} ScriptCommand;

extern const ScriptCommand script_commands[];
extern const uint32_t script_command_count;

/* NULL if there is none of that name. */
const ScriptCommand *script_command_find(Str name);

uint32_t script_command_parameter_count(const ScriptCommand *command);
Type script_parameter_type(ParameterKind kind);

/* `ch(name, pose, pos?, fadeMs?)` */
void script_command_add_signature(Buf *out, const ScriptCommand *command);

typedef enum ArgumentProblem {
    ARGUMENT_FINE,
    ARGUMENT_COUNT,
    ARGUMENT_TYPE,
    ARGUMENT_NEGATIVE_TIME,
    ARGUMENT_VOLUME,
    ARGUMENT_POSITION,
    ARGUMENT_EFFECT,
} ArgumentProblem;

/* One argument on its own, for a checker that reports every mistake. Never ARGUMENT_COUNT. */
ArgumentProblem script_argument_check(ParameterKind kind, CommandValue argument);

typedef struct CommandOutcome {
    ArgumentProblem problem; /* the first */
    uint32_t argument;       /* the one at fault, unless it is the count */
    CommandField fields[COMMAND_MOST_FIELDS];
    uint32_t field_count; /* they mean nothing after a problem, or if an argument is `computed` */
} CommandOutcome;

/* Checks the arguments and gives the fields of the command's op, which point at the arguments' text. With too many
 * arguments none is read. */
CommandOutcome script_command_apply(const ScriptCommand *command, const CommandValue *arguments, uint32_t count);

/* The run-time error of a problem: a FAULT_TYPE for ARGUMENT_TYPE, and otherwise a FAULT_RUNTIME. */
const char *script_command_message(Arena *arena, const ScriptCommand *command, const CommandOutcome *outcome);

#endif
