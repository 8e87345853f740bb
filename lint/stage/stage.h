/* What a story puts on the stage, checked against the work's lists and against itself. */
#ifndef LINT_STAGE_STAGE_H
#define LINT_STAGE_STAGE_H

#include "ir/module.h"

/* assets.c: pictures, sounds, characters and expressions that the work does not list. */
void lint_stage_assets(Module *module);

/* positions.c: a character put where another stands, or hidden without ever being shown. */
void lint_stage_positions(Module *module);

/* speakers.c: a speaker whose name is probably misspelt. */
void lint_stage_speakers(Module *module);

/* direction.c. A statement that gives one op for the host, whether or not its arguments are all literals. */
typedef struct Direction {
    const Node *node;
    Str op; /* empty for any other statement */
    const struct ScriptCommand *command;
    uint32_t count;
} Direction;

Direction direction_of(const Node *statement);
Str direction_field_name(Direction direction, uint32_t index);

/* The value of a field; NULL if it is left out. */
const Node *direction_field(Direction direction, Str name);

/* Where a literal's text stands in the source, as nearly as can be told. */
Span direction_span(const Module *module, const Node *literal);

#endif
