#include "lint/stage/stage.h"

#include "ir/operands.h"
#include "support/tables/story/commands.h"

Direction direction_of(const Node *statement) {
    if (statement->op == IR_PRESENT)
        return (Direction){statement, node_text(statement), NULL, statement->count};
    const ScriptCommand *command = statement->op == IR_COMMAND ? script_command_find(node_text(statement)) : NULL;
    if (!command)
        return (Direction){statement, STR(""), NULL, 0};
    return (Direction){statement, str_from(command->op->name), command,
                       MIN(statement->count, script_command_parameter_count(command))};
}

Str direction_field_name(Direction direction, uint32_t index) {
    return direction.command ? str_from(direction.command->parameters[index].name)
                             : node_text(direction.node->operands[index]);
}

const Node *direction_field(Direction direction, Str name) {
    for (uint32_t i = 0; i < direction.count; i++)
        if (str_equal(direction_field_name(direction, i), name))
            return direction.command ? direction.node->operands[i] : operand_of(direction.node->operands[i]);
    return NULL;
}

/* A literal may have the span of its whole statement, or have its quotes in it. */
Span direction_span(const Module *module, const Node *literal) {
    Span span = literal->span;
    Str written = module_text(module, span), text = node_text(literal);
    for (size_t at = 1; text.length && at + text.length < written.length; at++)
        if (strchr("\"'", written.data[at - 1]) && written.data[at + text.length] == written.data[at - 1] &&
            str_equal(str_slice(written, at, at + text.length), text))
            return (Span){span.file, span.start + (uint32_t)at, span.start + (uint32_t)(at + text.length)};
    return span;
}
