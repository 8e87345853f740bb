/* The operands of nodes, by name. instructions.def has their order, and says which may be NULL. */
#ifndef IR_OPERANDS_H
#define IR_OPERANDS_H

#include "ir/code.h"

#define NAMED_OPERAND(name, position)                                                                                  \
    static inline Node *name(const Node *node) {                                                                       \
        return node->operands[position];                                                                               \
    }

/* The only operand: of NOT, NEGATE, OR_ZERO, FIELD, AXIS, STORE, UPDATE, RETURN and the like. */
NAMED_OPERAND(operand_of, 0)
NAMED_OPERAND(left_of, 0)
NAMED_OPERAND(right_of, 1)

NAMED_OPERAND(condition_test, 0)
NAMED_OPERAND(branch_condition, 0)
NAMED_OPERAND(say_speaker, 0)
NAMED_OPERAND(battle_troop, 0)

/* Each is a TARGET, or the value that names a label. The first serves FALL, GOTO, JUMP and GOSUB. */
NAMED_OPERAND(destination_of, 0)
NAMED_OPERAND(battle_on_win, 1)
NAMED_OPERAND(battle_on_loss, 2)

/* These serve a CANDIDATE too, whose condition is a bare test and whose id is its weight. */
NAMED_OPERAND(option_condition, 0)
NAMED_OPERAND(option_id, 1)

/* The entity that a world's instruction works on, and the REF of the property that it reads or writes. */
NAMED_OPERAND(entity_of, 0)
NAMED_OPERAND(property_of, 1)
NAMED_OPERAND(spawn_type, 0)
NAMED_OPERAND(transfer_receiver, 2)
NAMED_OPERAND(transfer_received_property, 3)
NAMED_OPERAND(transfer_amount, 4)
NAMED_OPERAND(transfer_received_amount, 5)
NAMED_OPERAND(among_slot, 1)
NAMED_OPERAND(among_match, 2)
NAMED_OPERAND(among_weight, 3)
NAMED_OPERAND(among_weight_property, 4)

#undef NAMED_OPERAND

/* The block of a TARGET; NULL for NULL, and for a label that is computed. */
static inline Block *block_of(const Node *target) {
    return target && target->op == IR_TARGET ? target->block : NULL;
}

static inline Block *branch_then(const Node *branch) {
    return branch->operands[1]->block;
}

static inline Block *branch_else(const Node *branch) {
    return branch->operands[2]->block;
}

/* Where a battle goes on when its result has no label. */
static inline Block *battle_next(const Node *battle) {
    return battle->operands[3]->block;
}

/* These serve CHOOSE and PICK. The fallback, which a CHOOSE may lack, is where to go when nothing is offered. */
static inline Block *choice_fallback(const Node *choice) {
    return block_of(choice->operands[0]);
}

static inline uint32_t option_count(const Node *choice) {
    return choice->count - 1;
}

static inline Node *option_at(const Node *choice, uint32_t index) {
    return choice->operands[1 + index];
}

static inline Block *option_block(const Node *option) {
    return option->operands[2]->block;
}

/* `it` points at each operand after the first: a choice's options, a SAY's lines, a BECOME's axes. */
#define FOR_LATER_OPERANDS(it, node)                                                                                   \
    for (Node *const *it = (node)->operands + 1; it < (node)->operands + (node)->count; it++)

#endif
