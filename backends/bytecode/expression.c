/* Expressions to three-address code. Variables and constants are operands as they stand, so `i += 1` is one
 * instruction. A destination is written only by the last instruction of its expression, since it may be a variable
 * that the expression reads. */
#include "backends/bytecode/optimise.h"

enum { LONGEST_SHAPE = 8 };

Opcode arithmetic_opcode(Op op) {
    static const Opcode opcodes[IR_OP_COUNT] = {
        [IR_ADD] = OP_ADD,       [IR_SUBTRACT] = OP_SUBTRACT,   [IR_MULTIPLY] = OP_MULTIPLY,
        [IR_DIVIDE] = OP_DIVIDE, [IR_REMAINDER] = OP_REMAINDER,
    };
    return opcodes[op];
}

/* The operand that a node is without any code, or ANYWHERE. */
static Operand direct_operand(Emitter *emitter, const Node *node) {
    double folded;
    if (node->op == IR_NULL || node->op == IR_BOOLEAN || node->op == IR_NUMBER || node->op == IR_STRING)
        return operand_in(SPACE_CONSTANT, pool_literal(emitter->pools, node));
    if (node->op == IR_NAMED)
        return constant_operand(emitter, CONSTANT_NUMBER, symbol_value(node->symbol));
    if (node->op == IR_SUBJECT)
        return operand_in(SPACE_SUBJECT, node->index);
    if (emitter->holds_operands && held_operand(emitter, node) != ANYWHERE)
        return held_operand(emitter, node);
    if (node->op == IR_LOAD && !node->variable->loose)
        return variable_operand(node->variable);
    if (folds_to_constant(emitter, node, &folded))
        return constant_operand(emitter, node->type == TYPE_BOOLEAN ? CONSTANT_BOOLEAN : CONSTANT_NUMBER, folded);
    return ANYWHERE;
}

void compile_operands(Emitter *emitter, const Node *parent, Operand *operands) {
    Node *const *nodes = parent->operands;
    uint32_t count = parent->count;
    hold_operands(emitter, parent);
    for (uint32_t i = 0; i < count; i++) {
        bool copy = false;
        for (uint32_t j = i + 1; j < count && nodes[i] && nodes[i]->op == IR_LOAD; j++)
            copy |= !can_read_late(emitter, nodes[i]->variable, nodes[j]);
        operands[i] = compile_value(emitter, nodes[i], copy ? new_temporary(emitter) : ANYWHERE);
    }
}

uint32_t compile_arguments(Emitter *emitter, const Node *parent, uint32_t count) {
    Node *const *nodes = parent->operands;
    hold_operands(emitter, parent);
    uint32_t first = emitter->next_register;
    for (uint32_t i = 0; i < count; i++)
        compile_value(emitter, nodes[i]->op == IR_FIELD ? operand_of(nodes[i]) : nodes[i], new_temporary(emitter));
    return first;
}

/* Short-circuits an AND or an OR. An operand whose truth is `decisive` settles the whole. */
static void compile_junction(Emitter *emitter, const Node *node, bool sense, Anchor anchor) {
    bool decisive = node->op == IR_OR;
    if (sense == decisive) {
        FOR_OPERANDS (operand, node)
            compile_test(emitter, *operand, sense, anchor);
        return;
    }
    Anchor decided = new_anchor(emitter);
    for (uint32_t i = 0; i + 1 < node->count; i++)
        compile_test(emitter, node->operands[i], decisive, decided);
    if (node->count)
        compile_test(emitter, node->operands[node->count - 1], sense, anchor);
    else
        emit(emitter, OP_JUMP, anchor, 0, 0, 0);
    set_anchor(emitter, decided);
}

/* OP_IF for what is no comparison. */
static Opcode test_opcode(Op op) {
    static const Opcode opcodes[IR_OP_COUNT] = {
        [IR_EQUAL] = OP_IF_EQUAL,       [IR_UNEQUAL] = OP_IF_EQUAL,   [IR_DIFFERS] = OP_IF_DIFFERS,
        [IR_LESS] = OP_IF_LESS,         [IR_AT_MOST] = OP_IF_AT_MOST, [IR_GREATER] = OP_IF_GREATER,
        [IR_AT_LEAST] = OP_IF_AT_LEAST,
    };
    return opcodes[op] ? opcodes[op] : OP_IF;
}

void compile_test(Emitter *emitter, const Node *node, bool sense, Anchor anchor) {
    uint32_t mark = emitter->next_register;
    Opcode opcode = test_opcode(node->op);
    double truth;
    if (node->op == IR_CONDITION || node->op == IR_NOT) {
        compile_test(emitter, operand_of(node), sense != (node->op == IR_NOT), anchor);
    } else if (node->type == TYPE_BOOLEAN && folds_to_constant(emitter, node, &truth)) {
        if ((truth != 0) == sense)
            emit(emitter, OP_JUMP, anchor, 0, 0, 0);
    } else if (node->op == IR_AND || node->op == IR_OR) {
        compile_junction(emitter, node, sense, anchor);
    } else if (opcode == OP_IF) {
        emit(emitter, OP_IF, compile_value(emitter, node, ANYWHERE), 0, anchor, sense);
    } else {
        Operand sides[2] = {0};
        compile_operands(emitter, node, sides);
        emit(emitter, opcode, sides[0], sides[1], anchor, sense != (node->op == IR_UNEQUAL));
    }
    emitter->next_register = mark;
}

Operand compile_truth(Emitter *emitter, const Node *node, Operand wanted) {
    Anchor holds = new_anchor(emitter), end = new_anchor(emitter);
    compile_test(emitter, node, true, holds);
    Operand result = destination(emitter, emitter->next_register, wanted);
    emit(emitter, OP_MOVE, result, constant_operand(emitter, CONSTANT_BOOLEAN, false), 0, 0);
    emit(emitter, OP_JUMP, end, 0, 0, 0);
    set_anchor(emitter, holds);
    emit(emitter, OP_MOVE, result, constant_operand(emitter, CONSTANT_BOOLEAN, true), 0, 0);
    set_anchor(emitter, end);
    return result;
}

/* An instruction of the form DST, ARGS, COUNT and one more operand. */
static Operand compile_variadic(Emitter *emitter, Opcode opcode, const Node *node, uint32_t last, Operand wanted) {
    uint32_t first = compile_arguments(emitter, node, node->count);
    Operand result = destination(emitter, first, wanted);
    emit(emitter, opcode, result, first, node->count, last);
    points_note_site(emitter, node);
    return result;
}

static Operand compile_plain(Emitter *emitter, Opcode opcode, const Node *node, Operand wanted) {
    uint32_t mark = emitter->next_register;
    Operand operands[2] = {0};
    compile_operands(emitter, node, operands);
    Operand result = destination(emitter, mark, wanted);
    emit(emitter, opcode, result, operands[0], operands[1], 0);
    return result;
}

/* Evaluates the pieces of `a + "b" + c` into consecutive temporaries, so that one string is made and not several. */
static void compile_pieces(Emitter *emitter, const Node *node) {
    if (joins_text(emitter, left_of(node)))
        compile_pieces(emitter, left_of(node));
    else
        compile_value(emitter, left_of(node), new_temporary(emitter));
    compile_value(emitter, right_of(node), new_temporary(emitter));
}

static Operand compile_concatenation(Emitter *emitter, const Node *node, Operand wanted) {
    uint32_t first = emitter->next_register;
    compile_pieces(emitter, node);
    uint32_t count = emitter->next_register - first;
    Operand result = destination(emitter, first, wanted);
    emit(emitter, OP_CONCAT, result, first, count, false);
    return result;
}

void compile_text_piece(Emitter *emitter, const Node *piece, Operand temporary) {
    compile_value(emitter, piece, temporary);
    if (piece->type & (TYPE_ARRAY | TYPE_OBJECT))
        emit(emitter, OP_CONCAT, temporary, temporary >> SPACE_BITS, 1, true);
}

static Operand compile_template(Emitter *emitter, const Node *node, Operand wanted) {
    if (node_is_pure(node) || emitter->holds_operands)
        return compile_variadic(emitter, OP_CONCAT, node, true, wanted);
    uint32_t first = emitter->next_register;
    FOR_OPERANDS (piece, node)
        compile_text_piece(emitter, *piece, new_temporary(emitter));
    Operand result = destination(emitter, first, wanted);
    emit(emitter, OP_CONCAT, result, first, node->count, true);
    return result;
}

static Operand move_to(Emitter *emitter, Operand value, Operand wanted) {
    if (wanted == ANYWHERE || wanted == value)
        return value;
    emit(emitter, OP_MOVE, wanted, value, 0, 0);
    return wanted;
}

/* The first few distinct keys make a shape that all objects with those keys share; the rest are put in one by one. */
Operand compile_object(Emitter *emitter, const Node *node, Operand wanted) {
    hold_operands(emitter, node);
    uint32_t keys[LONGEST_SHAPE], shaped = 0;
    for (bool is_new = true; is_new && shaped < MIN(node->count, (uint32_t)LONGEST_SHAPE); shaped += is_new) {
        keys[shaped] = pool_string(emitter->pools, node_text(node->operands[shaped]));
        for (uint32_t earlier = 0; earlier < shaped; earlier++)
            is_new &= keys[earlier] != keys[shaped];
    }
    uint32_t index = pool_shape(emitter->pools, keys, shaped);
    uint32_t first = compile_arguments(emitter, node, shaped);
    Operand object = destination(emitter, first, shaped == node->count ? wanted : ANYWHERE);
    emit(emitter, OP_OBJECT, object, first, shaped, index);
    for (uint32_t i = shaped; i < node->count; i++) {
        Operand value = compile_value(emitter, operand_of(node->operands[i]), ANYWHERE);
        emit(emitter, OP_PUT, object, string_operand(emitter, node_text(node->operands[i])), value, 0);
        emitter->next_register = first + 1;
    }
    if (wanted != ANYWHERE)
        emitter->next_register = first;
    return move_to(emitter, object, wanted);
}

static Operand compile_failure(Emitter *emitter, const Node *node, Operand wanted) {
    uint32_t first = compile_arguments(emitter, node, node->count);
    emit(emitter, OP_FAIL, node->index, pool_string(emitter->pools, node_text(node)), 0, 0);
    return destination(emitter, first, wanted);
}

static Operand compile_computed(Emitter *emitter, const Node *node, Operand wanted) {
    switch (node->op) {
    case IR_LOAD:
        wanted = destination(emitter, emitter->next_register, wanted);
        emit(emitter, OP_TALLY, wanted, variable_operand(node->variable), true, 0);
        return wanted;
    case ANY_LOGIC:
    case ANY_COMPARISON: return compile_truth(emitter, node, wanted);
    case IR_ADD:
        if (joins_text(emitter, node) && node_is_pure(node))
            return compile_concatenation(emitter, node, wanted);
        return compile_plain(emitter, OP_ADD, node, wanted);
    case IR_SUBTRACT:
    case IR_MULTIPLY:
    case IR_DIVIDE:
    case IR_REMAINDER: return compile_plain(emitter, arithmetic_opcode(node->op), node, wanted);
    case IR_NEGATE: return compile_plain(emitter, OP_NEGATE, node, wanted);
    case IR_OR_ZERO: return compile_plain(emitter, OP_OR_ZERO, node, wanted);
    case IR_ELEMENT: return compile_plain(emitter, OP_GET, node, wanted);
    case IR_TEMPLATE: return compile_template(emitter, node, wanted);
    case IR_ARRAY: return compile_variadic(emitter, OP_ARRAY, node, 0, wanted);
    case IR_OBJECT: return compile_object(emitter, node, wanted);
    case IR_CALL: return compile_variadic(emitter, OP_CALL, node, node->function->index, wanted);
    case IR_UTILITY: return compile_variadic(emitter, OP_UTILITY, node, node->index, wanted);
    case IR_FAIL: return compile_failure(emitter, node, wanted);
    case ANY_WORLD_OP: return compile_world_node(emitter, node, wanted);
    case ANY_LITERAL:
    case IR_SUBJECT:
    case IR_NAMED:
    case ANY_STATEMENT:
    case ANY_PART:
    case ANY_EXIT: break;
    }
    return ANYWHERE; /* those are direct operands, or no values at all */
}

Operand compile_value(Emitter *emitter, const Node *node, Operand wanted) {
    static const Node absent = {.op = IR_NULL};
    node = node ? node : &absent;
    Operand direct = direct_operand(emitter, node);
    if (direct != ANYWHERE) {
        if (wanted != ANYWHERE)
            emit(emitter, OP_MOVE, wanted, direct, 0, 0); /* even onto itself, since it may be unassigned */
        return wanted == ANYWHERE ? direct : wanted;
    }
    uint32_t mark = emitter->next_register;
    Operand result = compile_computed(emitter, node, wanted);
    /* Operands that were held lie below the temporaries that the node itself gave back. */
    if (wanted != ANYWHERE)
        emitter->next_register = mark;
    return result;
}
