/* Code: typed functions of basic blocks, whose statements are trees.
 *
 * Trees, and no temporaries, because story code has to keep the shape it was written in: Op[] is a transcription of
 * it. Short-circuiting and registers appear on the way to bytecode. instructions.def says what each node means. Nodes
 * are not changed once built, so one may be an operand of several. */
#ifndef IR_CODE_H
#define IR_CODE_H

#include "ir/symbol.h"

typedef enum Op {
#define INSTRUCTION(id, name, class, payload, result, operands) IR_##id,
#include "ir/instructions.def"
#undef INSTRUCTION
    IR_OP_COUNT
} Op;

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

typedef struct Variable {
    Name name;
    Symbol *symbol; /* NULL for one that the compiler made up */
    Storage storage;
    uint32_t index; /* among the module's globals, or its function's locals */
    Type allowed;   /* what it may hold, besides null; TYPE_NONE keeps the type of its first value */
    bool loose;     /* a variable of Op[]: it holds anything, and reading or adding to it takes it as a number */
} Variable;

enum {
    NODE_STATEMENT = 1, /* a statement of the source starts here: lints report it and the debugger stops at it */
    NODE_ANY_LABEL = 2, /* the host may go on at any label after it */
};

typedef struct Node {
    uint8_t op; /* an Op */
    Type type;
    uint8_t flags;
    uint32_t index;
    uint32_t count;
    Span span;
    union {
        double number;
        Str text;
        Symbol *symbol;
        Variable *variable;
        struct Function *function;
        struct Block *block;
    };
    struct Node *operands[];
} Node;

typedef VEC(Node *) NodeList;

/* One way out of a choice, a chain of conditions or a battle. The arms of one fork share its span. */
typedef struct Arm {
    Span fork;
    const struct Arm *outer;
} Arm;

typedef struct Block {
    uint32_t index;            /* its place in the function; NO_INDEX until it is placed */
    struct Function *function; /* NULL until it is placed */
    Symbol *label;             /* the name by which the source goes here, if it has one */
    Span span;                 /* that name's declaration */
    const Arm *arm;            /* the innermost arm that it is in, if any */
    NodeList statements;
    Node *exit;
} Block;

typedef struct Function {
    uint32_t index;
    const char *name;
    Symbol *symbol; /* NULL unless the source names it */
    Span span;
    Type result;
    uint32_t parameter_count;
    VEC(Variable *) locals; /* parameters first */
    VEC(Block *) blocks;    /* in the order lowered; the first is the entry */
} Function;

/* `it` points at each operand of a node, those that are NULL too. */
#define FOR_OPERANDS(it, node) for (Node *const *it = (node)->operands; it < (node)->operands + (node)->count; it++)

/* Calls `visit` on a node and then on all below it; on all the nodes of a function, in order. */
typedef void NodeVisitor(void *context, const Node *node);
void node_walk(const Node *node, NodeVisitor *visit, void *context);
void function_walk(const Function *function, NodeVisitor *visit, void *context);

/* Whether evaluating it can change nothing. It may still fail. */
bool node_is_pure(const Node *node);

#endif
