/* Building code. Everything is allocated in the module. */
#ifndef IR_BUILD_H
#define IR_BUILD_H

#include "ir/module.h"

/* A node of the widest type that its Op can have. `operands` may be NULL, for the caller to fill in. */
NEVER_NULL Node *ir_node(Module *module, Op op, Span span, Node *const *operands, uint32_t count);

/* The same with the operands written out: `IR(module, IR_ADD, span, left, right)`. Each is evaluated once, but in no
 * fixed order. */
#define IR(module, op, span, ...)                                                                                      \
    ir_node((module), (op), (span), (Node *[]){__VA_ARGS__}, sizeof((Node *[]){__VA_ARGS__}) / sizeof(Node *))

/* These set the payload or the index of a node just made, and return it. Text is not copied. */
static inline Node *ir_with_text(Node *node, Str text) {
    node->text_data = text.data;
    node->text_length = (uint32_t)text.length;
    return node;
}

static inline Node *ir_with_index(Node *node, uint8_t index) {
    node->index = index;
    return node;
}

static inline Node *ir_with_symbol(Node *node, Symbol *symbol) {
    node->symbol = symbol;
    return node;
}

Node *ir_null(Module *module, Span span);
Node *ir_boolean(Module *module, Span span, bool value);
Node *ir_number(Module *module, Span span, double value);
Node *ir_string(Module *module, Span span, Str text);
Node *ir_ref(Module *module, Span span, Symbol *symbol);
Node *ir_target(Module *module, Span span, Block *block);
Node *ir_load(Module *module, Span span, Variable *variable);
Node *ir_store(Module *module, Span span, Variable *variable, Node *value);
Node *ir_update(Module *module, Span span, Variable *variable, Op arithmetic, Node *value);
Node *ir_condition(Module *module, Node *test, Str source_text);

Variable *ir_global(Module *module, Name name, Storage storage);
Variable *ir_local(Module *module, Function *function, Name name);
Function *ir_function(Module *module, const char *name, Span span, Type result);

/* A block that can be a target at once, and takes its place in a function when ir_start_block is called. */
Block *ir_block(Module *module);

/* Appends to a function. Start with `Builder builder = {module, function};`. */
typedef struct Builder {
    Module *module;
    Function *function;
    Block *block;   /* the open block; NULL at the start and after an exit */
    const Arm *arm; /* given to the blocks that are placed */
} Builder;

/* Makes `block` the open one. If another is still open, it falls into this one. */
void ir_start_block(Builder *builder, Block *block);

/* Appends a statement or an exit, in a fresh block if none is open, and returns it. */
Node *ir_emit(Builder *builder, Node *node);

void ir_goto(Builder *builder, Span span, Block *block);
Node *ir_branch(Builder *builder, Node *condition, Block *then, Block *otherwise);

/* A function that only returns the value. */
Function *ir_function_of(Module *module, const char *name, Node *value);

#endif
