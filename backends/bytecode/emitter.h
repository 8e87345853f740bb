/* Writing one function's instructions. Temporaries are taken and given back like a stack. */
#ifndef BACKENDS_BYTECODE_EMITTER_H
#define BACKENDS_BYTECODE_EMITTER_H

#include "backends/bytecode/pools.h"
#include "ir/operands.h"

/* An encoded DST or SRC operand. */
typedef uint32_t Operand;

static inline Operand operand_in(Space space, uint32_t index) {
    return index << SPACE_BITS | space;
}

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
    uint32_t place;    /* given to the instructions that are emitted */
    Assigned assigned; /* before the statement in hand */

    /* Resume points. `placed` has a record for each of `points` that has been reached. */
    PointList points;
    ImagePointList placed;
    const Node *statement;
    uint32_t statement_start, entry;
    /* The story can stop within the statement, so every operand gets a temporary of its own first. */
    bool holds_operands;
    Map held; /* the operand of each node that has one */
    ImageOptionList options;

    ImageLineUseList line_uses;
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

/* points.c: where the code of each resume point is. Call these as the code is written, in its order. */
void points_start_block(Emitter *emitter, const Block *block);
void points_skip_block(Emitter *emitter, const Block *block); /* one that gets no code */

/* Says where a block that was skipped leads, once that is known. */
void points_redirect_block(Emitter *emitter, const Block *skipped, uint32_t offset);

void points_start_statement(Emitter *emitter, const Node *statement);
void points_end_statement(Emitter *emitter);

/* Says that the statement's operands are all held now, so that a restored story can go on from here. */
void points_note_entry(Emitter *emitter);

/* Says that the last instruction is that of an event or a call. */
void points_note_site(Emitter *emitter, const Node *node);

/* Says that the last instruction offers an option, whose condition is settled in that register or NO_INDEX. */
void points_note_option(Emitter *emitter, const Node *option, uint32_t settled);

/* Where the statement holds its operands, evaluates those of this node that can be pending. Compiling one of them then
 * only fetches it. So nothing but pending values is live at a call, whatever else the code generator does. */
void hold_operands(Emitter *emitter, const Node *node);
/* The temporary that holds a node's value, or ANYWHERE if none does. */
Operand held_operand(const Emitter *emitter, const Node *node);

/* lines.c. Says that the last instruction is that of a node, in case the node shows a line. */
void note_line_use(Emitter *emitter, const Node *node);

/* Evaluates the lines of a SAY into consecutive temporaries, with the values of their parts after them, for
 * translations to use. Returns the first one's register. */
uint32_t compile_said_lines(Emitter *emitter, const Node *say);

/* expression.c. Evaluates a node, or null for NULL, and returns where the value is: in `wanted`, unless ANYWHERE. */
Operand compile_value(Emitter *emitter, const Node *node, Operand wanted);

/* Evaluates a node's operands from the left, each to wherever is cheapest and safe from the later ones. */
void compile_operands(Emitter *emitter, const Node *parent, Operand *operands);

/* Evaluates its first `count` into consecutive temporaries, and returns the first one's register. */
uint32_t compile_arguments(Emitter *emitter, const Node *parent, uint32_t count);

/* Jumps to `anchor` if the node's truth equals `sense`, and otherwise goes on. */
void compile_test(Emitter *emitter, const Node *node, bool sense, Anchor anchor);

/* Evaluates a node to `true` or `false`. */
Operand compile_truth(Emitter *emitter, const Node *node, Operand wanted);

/* Evaluates one value of a line into a temporary: as text, if a later one could otherwise change it. */
void compile_text_piece(Emitter *emitter, const Node *piece, Operand temporary);

Operand compile_object(Emitter *emitter, const Node *node, Operand wanted);
Opcode arithmetic_opcode(Op op);

/* world_code.c: the instructions that only worlds have. An effect gives ANYWHERE. */
Operand compile_world_node(Emitter *emitter, const Node *node, Operand wanted);

#endif
