#include "ir/build.h"

#include "ir/types.h"

Node *ir_node(Module *module, Op op, Span span, Node *const *operands, uint32_t count) {
    Node *node = arena_alloc(module->arena, sizeof *node + count * sizeof(Node *));
    node->op = op;
    node->type = ir_ops[op].result;
    node->span = span;
    node->count = count;
    for (uint32_t i = 0; operands && i < count; i++)
        node->operands[i] = operands[i];
    return node;
}

static Node *leaf(Module *module, Op op, Span span) {
    return ir_node(module, op, span, NULL, 0);
}

Node *ir_null(Module *module, Span span) {
    return leaf(module, IR_NULL, span);
}

Node *ir_boolean(Module *module, Span span, bool value) {
    return ir_with_index(leaf(module, IR_BOOLEAN, span), value);
}

Node *ir_number(Module *module, Span span, double value) {
    Node *node = leaf(module, IR_NUMBER, span);
    node->number = value;
    return node;
}

Node *ir_string(Module *module, Span span, Str text) {
    return ir_with_text(leaf(module, IR_STRING, span), text);
}

Node *ir_ref(Module *module, Span span, Symbol *symbol) {
    return ir_with_symbol(leaf(module, IR_REF, span), symbol);
}

Node *ir_target(Module *module, Span span, Block *block) {
    Node *node = leaf(module, IR_TARGET, span);
    node->block = block;
    return node;
}

Node *ir_load(Module *module, Span span, Variable *variable) {
    Node *node = leaf(module, IR_LOAD, span);
    node->variable = variable;
    node->type = type_of_node(node);
    return node;
}

Node *ir_store(Module *module, Span span, Variable *variable, Node *value) {
    variable->is_assigned = true;
    Node *node = IR(module, IR_STORE, span, value);
    node->variable = variable;
    return node;
}

Node *ir_update(Module *module, Span span, Variable *variable, Op arithmetic, Node *value) {
    variable->is_assigned = true;
    Node *node = ir_with_index(IR(module, IR_UPDATE, span, value), arithmetic);
    node->variable = variable;
    return node;
}

Node *ir_condition(Module *module, Node *test, Str source_text) {
    return ir_with_text(IR(module, IR_CONDITION, test->span, test), source_text);
}

Variable *ir_global(Module *module, Name name, Storage storage) {
    Variable *variable = NEW(module->arena, Variable);
    *variable = (Variable){.name = name, .storage = storage, .type = TYPE_ANY, .index = module->globals.count};
    VEC_PUSH(module->arena, &module->globals, variable);
    return variable;
}

Variable *ir_local(Module *module, Function *function, Name name) {
    Variable *variable = NEW(module->arena, Variable);
    *variable = (Variable){.name = name, .storage = STORAGE_LOCAL, .type = TYPE_ANY, .index = function->locals.count};
    VEC_PUSH(module->arena, &function->locals, variable);
    return variable;
}

Function *ir_function(Module *module, const char *name, Span span, Type result) {
    Function *function = NEW(module->arena, Function);
    *function = (Function){.index = module->functions.count, .name = name, .span = span, .result = result};
    VEC_PUSH(module->arena, &module->functions, function);
    return function;
}

Block *ir_block(Module *module) {
    Block *block = NEW(module->arena, Block);
    block->index = NO_INDEX;
    return block;
}

void ir_start_block(Builder *builder, Block *block) {
    Module *module = builder->module;
    if (builder->block)
        builder->block->exit = IR(module, IR_FALL, block->span, ir_target(module, block->span, block));
    block->function = builder->function;
    block->index = builder->function->blocks.count;
    block->arm = builder->arm;
    VEC_PUSH(module->arena, &builder->function->blocks, block);
    builder->block = block;
}

Node *ir_emit(Builder *builder, Node *node) {
    if (!builder->block)
        ir_start_block(builder, ir_block(builder->module));
    if (ir_ops[node->op].op_class == CLASS_EXIT) {
        builder->block->exit = node;
        builder->block = NULL;
    } else {
        VEC_PUSH(builder->module->arena, &builder->block->statements, node);
    }
    return node;
}

void ir_goto(Builder *builder, Span span, Block *block) {
    ir_emit(builder, IR(builder->module, IR_GOTO, span, ir_target(builder->module, span, block)));
}

Node *ir_branch(Builder *builder, Node *condition, Block *then, Block *otherwise) {
    Module *module = builder->module;
    Span span = condition->span;
    return ir_emit(builder, IR(module, IR_BRANCH, span, condition, ir_target(module, span, then),
                               ir_target(module, span, otherwise)));
}

Function *ir_function_of(Module *module, const char *name, Node *value) {
    Builder builder = {.module = module, .function = ir_function(module, name, value->span, value->type)};
    ir_emit(&builder, IR(module, IR_RETURN, value->span, value));
    return builder.function;
}
