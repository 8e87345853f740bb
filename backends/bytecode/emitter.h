/* Writing one function's instructions. Temporaries are taken and given back like a stack. */
#ifndef BACKENDS_BYTECODE_EMITTER_H
#define BACKENDS_BYTECODE_EMITTER_H

#include "backends/bytecode/pools.h"

/* An encoded DST or SRC operand. */
typedef uint32_t Operand;

/* "Wherever is cheapest", as the destination of a value. */
#define ANYWHERE NO_INDEX

/* A point in the code that can be jumped to before it is known. The first ones are the function's blocks. */
typedef uint32_t Anchor;

typedef struct Emitter {
    Pools *pools;
    const Function *function;
    const Block *following; /* the block whose code comes after the one in hand, if any */
    InstructionList code;
    IndexList anchors; /* the offset of each */
    uint32_t next_register, register_count;
    uint32_t place; /* given to the instructions that are emitted */
} Emitter;

/* A TO operand is given as an Anchor. */
void emit(Emitter *emitter, Opcode opcode, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

Anchor new_anchor(Emitter *emitter);
void set_anchor(Emitter *emitter, Anchor anchor);

Operand new_temporary(Emitter *emitter);

/* Gives back the temporaries from `mark` on, and returns `wanted`, or a temporary if that is ANYWHERE. */
Operand destination(Emitter *emitter, uint32_t mark, Operand wanted);

Operand variable_operand(const Variable *variable);
Operand constant_operand(Emitter *emitter, ConstantKind kind, double number);
Operand string_operand(Emitter *emitter, Str text);

/* expression.c. Evaluates a node, or null for NULL, and returns where the value is: in `wanted`, unless ANYWHERE. */
Operand compile_value(Emitter *emitter, const Node *node, Operand wanted);

/* Evaluates several nodes from the left, each to wherever is cheapest and safe from the later ones. */
void compile_operands(Emitter *emitter, Node *const *nodes, uint32_t count, Operand *operands);

/* Evaluates nodes into consecutive temporaries, and returns the first one's register. */
uint32_t compile_arguments(Emitter *emitter, Node *const *nodes, uint32_t count);

/* Jumps to `anchor` if the node's truth equals `sense`, and otherwise goes on. */
void compile_test(Emitter *emitter, const Node *node, bool sense, Anchor anchor);

Operand compile_object(Emitter *emitter, const Node *node, Operand wanted);
Opcode arithmetic_opcode(Op op);

/* world_code.c: the instructions that only worlds have. An effect gives ANYWHERE. */
Operand compile_world_node(Emitter *emitter, const Node *node, Operand wanted);

#endif
