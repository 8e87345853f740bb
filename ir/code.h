/* Code: typed functions of basic blocks, whose statements are trees.
 *
 * Trees, and no temporaries, because story code has to keep the shape it was written in: Op[] is a transcription of
 * it. Short-circuiting and registers appear on the way to bytecode. instructions.def says what each node means. Once
 * built, a node changes only by having its type narrowed, so one may be an operand of several. */
#ifndef IR_CODE_H
#define IR_CODE_H

#include "ir/names/symbol.h"

typedef enum Op {
#define INSTRUCTION(id, name, class, payload, result, operands) IR_##id,
#include "ir/instructions.def"
#undef INSTRUCTION
} Op;

enum {
    IR_OP_COUNT = 0
#define INSTRUCTION(...) +1
#include "ir/instructions.def"
#undef INSTRUCTION
};

/* Switches on an Op have no `default`, so that a new instruction is met wherever it matters. These shorten
 * them: `case ANY_LITERAL:`. */
// clang-format off
#define ANY_LITERAL IR_NULL: case IR_BOOLEAN: case IR_NUMBER: case IR_STRING
#define ANY_ARITHMETIC IR_ADD: case IR_SUBTRACT: case IR_MULTIPLY: case IR_DIVIDE: case IR_REMAINDER
#define ANY_COMPARISON \
    IR_EQUAL: case IR_UNEQUAL: case IR_DIFFERS: case IR_LESS: case IR_AT_MOST: case IR_GREATER: case IR_AT_LEAST
#define ANY_LOGIC IR_NOT: case IR_AND: case IR_OR
#define ANY_COMPOSITE IR_TEMPLATE: case IR_ARRAY: case IR_OBJECT: case IR_ELEMENT
#define ANY_STATEMENT \
    IR_STORE: case IR_UPDATE: case IR_STORE_ELEMENT: case IR_SAY: case IR_PRESENT: case IR_COMMAND: \
    case IR_DEFINE: case IR_GOSUB
#define ANY_PART \
    IR_FIELD: case IR_REF: case IR_TARGET: case IR_CONDITION: case IR_OPTION: case IR_MATCH: case IR_AXIS: \
    case IR_CANDIDATE
#define ANY_EXIT \
    IR_FALL: case IR_GOTO: case IR_BRANCH: case IR_RETURN: case IR_RESUME: case IR_JUMP: case IR_CHOOSE: \
    case IR_BATTLE: case IR_END: case IR_PICK
#define ANY_WORLD_OP \
    IR_BY_ID: case IR_INSTANCE: case IR_ID_OF: case IR_READ: case IR_BOUND: case IR_IN_STAGE: case IR_IN_SLOT: \
    case IR_MATCHES: case IR_CONTAINS: case IR_CAN_BECOME: case IR_SET: case IR_INCREASE: case IR_TRANSFER: \
    case IR_DESTROY: case IR_SPAWN: case IR_MOVE: case IR_BECOME: case IR_SIGNAL: case IR_AMONG: case IR_SCENE: \
    case IR_ROLE
/* The other nodes that give a value. */
#define ANY_OTHER_VALUE \
    IR_LOAD: case IR_NEGATE: case IR_OR_ZERO: case IR_CALL: case IR_UTILITY: case IR_FAIL: case IR_SUBJECT: \
    case IR_NAMED
/* All but the exits. */
#define ANY_BUT_AN_EXIT \
    ANY_LITERAL: case ANY_ARITHMETIC: case ANY_COMPARISON: case ANY_LOGIC: case ANY_COMPOSITE: case ANY_OTHER_VALUE: \
    case ANY_STATEMENT: case ANY_PART: case ANY_WORLD_OP
// clang-format on

typedef enum OpClass { CLASS_PURE, CLASS_EFFECT, CLASS_PART, CLASS_EXIT } OpClass;

typedef enum Payload {
    PAYLOAD_NONE,
    PAYLOAD_NUMBER,
    PAYLOAD_TEXT,
    PAYLOAD_INDEX,
    PAYLOAD_SYMBOL,
    PAYLOAD_VARIABLE,
    PAYLOAD_FUNCTION,
    PAYLOAD_BLOCK,
} Payload;

typedef struct OpInfo {
    const char *name, *operands;
    OpClass op_class;
    Payload payload;
    Type result;
} OpInfo;

extern const OpInfo ir_ops[IR_OP_COUNT];

typedef enum Storage { STORAGE_GLOBAL, STORAGE_PERSISTENT, STORAGE_LOCAL } Storage;

/* A global that KS and KSC share is loose only to KS, so it has a second Variable with the same `index`. */
typedef struct Variable {
    Name name;
    Symbol *symbol; /* NULL for one that the compiler made up */
    Storage storage;
    uint32_t index;   /* among the module's globals, or its function's locals */
    Type allowed;     /* what the run lets it hold, besides null; TYPE_NONE keeps the type of its first value */
    Type type;        /* all that reading it can give. The verifier holds every store to this */
    bool is_assigned; /* some STORE or UPDATE names it */
    bool loose;       /* a variable of Op[]: it holds anything, and reading or adding to it takes it as a number */
} Variable;

enum {
    NODE_STATEMENT = 1,    /* a statement of the source starts here: lints report it and the debugger stops at it */
    NODE_ANY_LABEL = 2,    /* the host may go on at any label after it */
    NODE_VERBATIM = 4,     /* a CONDITION whose text, read as a player of Op[] reads it, means what its test does */
    NODE_PROSE = 8,        /* a STRING that is written to be read: a piece of a TEMPLATE, or the value of a FIELD */
    NODE_STARTS_LINE = 16, /* a SAY or a PRESENT that does not continue the line before it, whatever that ended with */
    NODE_OPENING = 128,    /* an opening assignment above the first label, which a scene does not run */
};

/* Keep it small. Every pass walks the nodes, and on a long story it is their size that sets its pace. */
typedef struct Node {
    Op op : 8;
    Type type;
    uint8_t flags;
    uint8_t index; /* a flag, or a member of some enum */
    uint32_t count;
    Span span;
    uint32_t text_length;
    union {
        double number;
        const char *text_data; /* see node_text */
        Symbol *symbol;
        Variable *variable;
        struct Function *function;
        struct Block *block;
    };
    struct Node *operands[];
} Node;

/* Of a node whose payload is TEXT. Its `data` is NULL if it was given none. */
static inline Str node_text(const Node *node) {
    return (Str){node->text_data, node->text_length};
}

typedef VEC(Node *) NodeList;

/* One way out of a choice, a chain of conditions or a battle. The arms of one fork share its span. */
typedef struct Arm {
    Span fork;
    const struct Arm *outer;
    const struct Block *first;
    Span keyword; /* of an arm that is written as `else` or `else if`; otherwise NO_SPAN */
} Arm;

typedef struct Block {
    uint32_t index;            /* its place in the function; NO_INDEX until it is placed */
    Span span;                 /* the declaration of its label */
    struct Function *function; /* NULL until it is placed */
    Symbol *label;             /* the name by which the source goes here, if it has one */
    const Arm *arm;            /* the innermost arm that it is in, if any */
    NodeList statements;
    Node *exit;
} Block;

/* Whether a world starts a scene at its label. */
static inline bool block_starts_scene(const Block *block) {
    return block->label && block->label->is_exported;
}

typedef struct Function {
    uint32_t index;
    Span span;
    const char *name;
    Symbol *symbol; /* NULL unless the source names it */
    Type result;
    uint32_t parameter_count;
    VEC(Variable *) locals; /* parameters first */
    VEC(Block *) blocks;    /* in the order lowered; the first is the entry */
} Function;

/* `it` points at each operand of a node, those that are NULL too. */
#define FOR_OPERANDS(it, node) for (Node *const *it = (node)->operands; it < (node)->operands + (node)->count; it++)

/* `it` points at each statement of a block, or each block of a function. A long story does not fit in the processor's
 * cache, so these prefetch what the walk will come to. */
#define FOR_STATEMENTS(it, block) for (Node *const *it = (block)->statements.items; is_statement_of((block), it); it++)
#define FOR_BLOCKS(it, function) for (Block *const *it = (function)->blocks.items; is_block_of((function), it); it++)

static inline bool is_statement_of(const Block *block, Node *const *it) {
    if (!it || it == block->statements.items + block->statements.count)
        return false;
    arena_prefetch_after(*it);
    return true;
}

static inline bool is_block_of(const Function *function, Block *const *it) {
    if (!it || it == function->blocks.items + function->blocks.count)
        return false;
    arena_prefetch_after(*it);
    arena_prefetch_after((*it)->exit);
    return true;
}

/* Calls `visit` on a node and then on all below it; on all the nodes of a function, in order. */
typedef void NodeVisitor(void *context, const Node *node);
void node_walk(const Node *node, NodeVisitor *visit, void *context);
void function_walk(const Function *function, NodeVisitor *visit, void *context);

/* Whether evaluating it can change nothing. It may still fail. */
bool node_is_pure(const Node *node);

#endif
