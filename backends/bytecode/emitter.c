#include "backends/bytecode/emitter.h"

static bool is_traced(Opcode opcode) {
    return opcode == OP_CALL || opcode == OP_RETURN || opcode == OP_GO || opcode == OP_GO_NAMED || opcode == OP_GOSUB ||
           opcode == OP_GOSUB_NAMED || opcode == OP_RESUME || opcode == OP_END;
}

void emit(Emitter *emitter, Opcode opcode, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    if (emitter->pools->options.for_debugger && is_traced(opcode))
        emit(emitter, OP_STATEMENT, true, 0, 0, 0);
    VEC_PUSH(emitter->pools->arena, &emitter->code, (ImageInstruction){opcode, {a, b, c, d}, emitter->place});
}

Anchor new_anchor(Emitter *emitter) {
    VEC_PUSH(emitter->pools->lookups, &emitter->anchors, NO_INDEX);
    return emitter->anchors.count - 1;
}

void set_anchor(Emitter *emitter, Anchor anchor) {
    emitter->anchors.items[anchor] = emitter->code.count;
}

Operand new_temporary(Emitter *emitter) {
    uint32_t index = emitter->next_register++;
    emitter->register_count = MAX(emitter->register_count, emitter->next_register);
    return operand_in(SPACE_REGISTER, index);
}

Operand destination(Emitter *emitter, uint32_t mark, Operand wanted) {
    emitter->next_register = mark;
    return wanted == ANYWHERE ? new_temporary(emitter) : wanted;
}

Operand variable_operand(const Variable *variable) {
    return operand_in(variable->storage == STORAGE_LOCAL ? SPACE_REGISTER : SPACE_GLOBAL, variable->index);
}

Operand constant_operand(Emitter *emitter, ConstantKind kind, double number) {
    return operand_in(SPACE_CONSTANT, pool_constant(emitter->pools, kind, number));
}

Operand string_operand(Emitter *emitter, Str text) {
    return operand_in(SPACE_CONSTANT, pool_string_constant(emitter->pools, text));
}
