#include "frontends/kaede/layout.h"

Story *layout_story(Module *module, const char *id, Span start, Builder *builder) {
    Story *story = NEW(module->arena, Story);
    story->id = str_copy(module->arena, str_from(id));
    story->script = ir_function(module, "script", start, TYPE_NONE);
    *builder = (Builder){.module = module, .function = story->script};
    ir_start_block(builder, ir_block(module));
    return story;
}

Node *layout_statement(Builder *builder, Node *node) {
    node->flags |= NODE_STATEMENT;
    return ir_emit(builder, node);
}

Block *layout_declare_label(Module *module, Symbol *scope, Str name, Span span) {
    Symbol *symbol = symbol_declare(module, SYM_LABEL, scope, module_intern(module, name), span, W_DUPLICATE_LABEL);
    Block *earlier = symbol->declaration, *block = ir_block(module);
    if (earlier)
        earlier->label = NULL;
    block->label = symbol;
    block->span = span;
    symbol->declaration = block;
    return block;
}

void layout_label(Builder *builder, Story *story, Block *block) {
    ir_start_block(builder, block);
    if (block->label)
        VEC_PUSH(builder->module->arena, &story->labels, block);
}

Variable *layout_view(Module *module, Variable *global, bool loose) {
    if (global->loose == loose)
        return global;
    Variable *view = arena_copy(module->arena, global, sizeof *global);
    view->loose = loose;
    return view;
}

Node *layout_field(Module *module, Span span, Str name, Node *value) {
    return ir_with_text(IR(module, IR_FIELD, span, value), name);
}

Node *layout_constant(Module *module, Span span, CommandValue value) {
    switch (value.type) {
    case TYPE_NUMBER: return ir_number(module, span, value.number);
    case TYPE_BOOLEAN: return ir_boolean(module, span, value.number != 0);
    default: return ir_string(module, span, value.text);
    }
}

static Arm *enter_arm(Builder *builder, Span fork, const Arm *outer, Block *block) {
    Arm *arm = NEW(builder->module->arena, Arm);
    *arm = (Arm){.fork = fork, .outer = outer, .first = block};
    builder->arm = arm;
    ir_start_block(builder, block);
    return arm;
}

Chain chain_start(Builder *builder, Span span) {
    return (Chain){.builder = builder, .span = span, .outer = builder->arm};
}

void chain_else(Chain *chain, Span keyword) {
    if (chain->rest)
        chain->rest->keyword = keyword;
}

void chain_open(Chain *chain, Span keyword, Node *condition) {
    Builder *builder = chain->builder;
    chain_else(chain, keyword);
    Block *then = ir_block(builder->module);
    chain->otherwise = ir_block(builder->module);
    Node *branch = ir_branch(builder, condition, then, chain->otherwise);
    branch->span = keyword;
    branch->flags |= NODE_STATEMENT;
    chain->first_block = builder->function->blocks.count;
    enter_arm(builder, chain->span, chain->outer, then);
}

void chain_close(Chain *chain) {
    Builder *builder = chain->builder;
    Function *function = builder->function;
    Arena *arena = builder->module->arena;
    uint32_t count = function->blocks.count - chain->first_block;
    Block **blocks = arena_copy(arena, function->blocks.items + chain->first_block, count * sizeof(Block *));
    VEC_PUSH(arena, &chain->branches, (Aside){blocks, count, builder->block});
    function->blocks.count = chain->first_block;
    builder->block = NULL;
    chain->rest = enter_arm(builder, chain->span, chain->outer, chain->otherwise);
}

static void put_back(Builder *builder, const Aside *aside) {
    Function *function = builder->function;
    for (uint32_t i = 0; i < aside->count; i++) {
        aside->blocks[i]->index = function->blocks.count;
        VEC_PUSH(builder->module->arena, &function->blocks, aside->blocks[i]);
    }
    builder->block = aside->open;
}

void chain_finish(Chain *chain) {
    Builder *builder = chain->builder;
    builder->arm = chain->outer;
    for (uint32_t i = chain->branches.count; i-- > 0;) {
        Block *end = ir_block(builder->module);
        ir_goto(builder, chain->span, end);
        put_back(builder, &chain->branches.items[i]);
        ir_start_block(builder, end);
    }
}

Menu menu_start(Builder *builder, Span span, uint32_t count) {
    Node *choose = layout_statement(builder, ir_node(builder->module, IR_CHOOSE, span, NULL, 1 + count));
    return (Menu){.builder = builder, .outer = builder->arm, .choose = choose, .end = ir_block(builder->module)};
}

void menu_option(Menu *menu, Span span, Str label, Node *condition) {
    Module *module = menu->builder->module;
    if (menu->options)
        ir_goto(menu->builder, menu->choose->span, menu->end);
    Block *block = ir_block(module);
    Node *option = IR(module, IR_OPTION, span, condition, NULL, ir_target(module, span, block));
    menu->choose->operands[++menu->options] = ir_with_text(option, label);
    enter_arm(menu->builder, menu->choose->span, menu->outer, block);
}

void menu_finish(Menu *menu) {
    menu->builder->arm = menu->outer;
    ir_start_block(menu->builder, menu->end);
}
