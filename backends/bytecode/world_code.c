/* The instructions of worlds. Most map to an opcode operand for operand, so one routine serves them. */
#include "backends/bytecode/emitter.h"

#include "ir/operands.h"
#include "runtime/format/schema.h"

static Opcode opcode_of(const Node *node) {
    switch (node->op) {
    case IR_BY_ID: return OP_BY_ID;
    case IR_INSTANCE: return OP_INSTANCE;
    case IR_ID_OF: return OP_ID_OF;
    case IR_READ: return OP_READ;
    case IR_BOUND: return OP_BOUND;
    case IR_IN_STAGE: return node->index ? OP_FROM_STAGE : OP_IN_STAGE;
    case IR_IN_SLOT: return OP_IN_SLOT;
    case IR_MATCHES: return OP_MATCHES;
    case IR_CONTAINS: return OP_CONTAINS;
    case IR_CAN_BECOME: return OP_CAN_BECOME;
    case IR_SET: return OP_SET;
    case IR_INCREASE: return OP_INCREASE;
    case IR_TRANSFER: return OP_TRANSFER;
    case IR_DESTROY: return OP_DESTROY;
    case IR_SPAWN: return OP_SPAWN;
    case IR_MOVE: return OP_RELOCATE;
    case IR_BECOME: return OP_BECOME;
    case IR_SIGNAL: return OP_SIGNAL;
    case IR_AMONG: return OP_AMONG;
    case IR_SCENE: return OP_SCENE;
    case IR_ROLE: return OP_ROLE;
    case ANY_LITERAL:
    case ANY_ARITHMETIC:
    case ANY_COMPARISON:
    case ANY_LOGIC:
    case ANY_COMPOSITE:
    case ANY_OTHER_VALUE:
    case ANY_STATEMENT:
    case ANY_PART:
    case ANY_EXIT: break;
    }
    return OP_FAIL; /* compile_value sends no other here */
}

static uint32_t index_of(Pools *pools, const Node *node, Table table) {
    if (!node)
        return NO_INDEX;
    if (table == TABLE_MATCH)
        return pool_match(pools, (Match){node->symbol, node->index});
    return table == TABLE_STRING ? pool_symbol_name(pools, node->symbol) : symbol_index(node->symbol);
}

static uint32_t pool_change(Pools *pools, const Node *node) {
    ImageChange change;
    FILL(ImageChange, change.values = (ImageAxisValueList){0});
    for (uint32_t i = 1; i < node->count; i++) {
        const Node *axis = node->operands[i], *value = operand_of(axis);
        ImageAxisValue entry;
        FILL(ImageAxisValue, entry.axis = pool_symbol_name(pools, axis->symbol),
             entry.value = value ? pool_string(pools, node_text(value)) : NO_INDEX);
        VEC_PUSH(pools->arena, &change.values, entry);
    }
    VEC_PUSH(pools->arena, &pools->tables.changes, change);
    return pools->tables.changes.count - 1;
}

/* Fills in the operands that follow the destination, if there is one. */
static void compile_inputs(Emitter *emitter, const Node *node, const OperandSchema *schemas, uint32_t *inputs) {
    Pools *pools = emitter->pools;
    Node *const *operands = node->operands;
    if (node->op == IR_BECOME || node->op == IR_CAN_BECOME) {
        inputs[0] = compile_value(emitter, entity_of(node), ANYWHERE);
        inputs[1] = pool_change(pools, node);
    } else if (node->op == IR_TRANSFER) {
        inputs[0] = compile_value(emitter, entity_of(node), ANYWHERE);
        inputs[1] = compile_value(emitter, transfer_receiver(node), ANYWHERE);
        inputs[2] = pool_transfer(pools, property_of(node)->symbol, transfer_received_property(node)->symbol,
                                  transfer_amount(node)->number, transfer_received_amount(node)->number, node->index);
    } else if (node->op == IR_AMONG) {
        inputs[0] = compile_value(emitter, entity_of(node), ANYWHERE);
        inputs[1] = compile_value(emitter, among_weight(node), ANYWHERE);
        inputs[2] = pools->tables.amongs.count;
        ImageAmong among;
        FILL(ImageAmong, among.slot = among_slot(node)->symbol->index,
             among.match = index_of(pools, among_match(node), TABLE_MATCH),
             among.weight = index_of(pools, among_weight_property(node), TABLE_PROPERTY_NAME));
        VEC_PUSH(pools->arena, &pools->tables.amongs, among);
    } else {
        for (uint32_t i = 0; i < node->count; i++) {
            if (schemas[i].kind == OPERAND_SRC)
                inputs[i] = compile_value(emitter, operands[i], ANYWHERE);
            else if (schemas[i].kind == OPERAND_NUM)
                inputs[i] = (uint32_t)operands[i]->number;
            else
                inputs[i] = index_of(pools, operands[i], schemas[i].table);
        }
        inputs[node->count] = node->index;
    }
}

/* These two take any number of operands, in consecutive registers. */
static Operand compile_scene_node(Emitter *emitter, const Node *node, Operand wanted) {
    uint32_t first = compile_arguments(emitter, node, node->count);
    if (node->op == IR_SCENE) {
        emit(emitter, OP_SCENE, (uint32_t)node->number, first, node->count, 0);
        emitter->next_register = first;
        return ANYWHERE;
    }
    Operand result = destination(emitter, first, wanted);
    emit(emitter, OP_ROLE, result, first, node->count, node->index);
    return result;
}

Operand compile_world_node(Emitter *emitter, const Node *node, Operand wanted) {
    Opcode opcode = opcode_of(node);
    if (opcode == OP_SCENE || opcode == OP_ROLE)
        return compile_scene_node(emitter, node, wanted);
    const OperandSchema *schemas = opcode_schemas[opcode].operands;
    bool has_result = schemas[0].kind == OPERAND_DST;
    uint32_t mark = emitter->next_register, operands[OPERAND_COUNT + 1] = {0};
    compile_inputs(emitter, node, schemas + has_result, operands + has_result);
    if (has_result)
        operands[0] = destination(emitter, mark, wanted);
    emit(emitter, opcode, operands[0], operands[1], operands[2], operands[3]);
    return has_result ? operands[0] : ANYWHERE;
}
