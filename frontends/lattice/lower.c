/* Lowering to story code: one function, with a block for each passage and three for each pool. States and completed
 * marks are loose global variables, which read as false until they are first set. */
#include "frontends/lattice/checker.h"
#include "ir/build.h"
#include "ir/declarations/story.h"
#include "support/tables/faults.h"
#include "support/tables/story/states.h"

/* A larger group is cleared by a subroutine, which keeps the code linear in the story. */
enum { MOST_CLEARED_INLINE = 16 };

typedef struct Lowering {
    Builder builder;
    Module *module;
    Story *story;
    Block **clearers; /* by group; NULL until one is needed */
} Lowering;

static Variable *variable_for(Module *module, const char *prefix, const Symbol *symbol) {
    Str name = state_variable_name(module->arena, prefix, name_str(symbol->name));
    Variable *variable = ir_global(module, module_intern(module, name), STORAGE_GLOBAL);
    variable->loose = true;
    return variable;
}

/* The label's symbol is in no table: the source knows the place by another name, or by none. */
static Block *labelled_block(Lowering *lowering, const char *name, Span span) {
    Module *module = lowering->module;
    Block *block = ir_block(module);
    block->span = span;
    block->label = NEW(module->arena, Symbol);
    *block->label = (Symbol){.name = module_intern(module, str_from(name)),
                             .kind = SYM_LABEL,
                             .declared = true,
                             .span = span,
                             .declaration = block};
    VEC_PUSH(module->arena, &lowering->story->labels, block);
    return block;
}

static void emit_statement(Lowering *lowering, Node *node) {
    node->flags |= NODE_STATEMENT;
    ir_emit(&lowering->builder, node);
}

static void store(Lowering *lowering, Span span, Variable *variable, bool value) {
    Module *module = lowering->module;
    emit_statement(lowering, ir_store(module, span, variable, ir_boolean(module, span, value)));
}

static Node *junction(Module *module, Op op, Span span, NodeList terms) {
    return terms.count == 1 ? terms.items[0] : ir_node(module, op, span, terms.items, terms.count);
}

/* `completed` is a variable that must be false too, or NULL. */
static Node *condition_of(Module *module, const Guard *guard, Variable *completed, Span span) {
    NodeList terms = {0}, alternatives = {0};
    if (completed)
        VEC_PUSH(module->arena, &terms, IR(module, IR_NOT, span, ir_load(module, span, completed)));
    FOR_EACH (State *const, state, guard->all)
        VEC_PUSH(module->arena, &terms, ir_load(module, span, (*state)->variable));
    FOR_EACH (State *const, state, guard->any)
        VEC_PUSH(module->arena, &alternatives, ir_load(module, span, (*state)->variable));
    if (alternatives.count)
        VEC_PUSH(module->arena, &terms, junction(module, IR_OR, span, alternatives));
    FOR_EACH (State *const, state, guard->none)
        VEC_PUSH(module->arena, &terms, IR(module, IR_NOT, span, ir_load(module, span, (*state)->variable)));
    return ir_condition(module, junction(module, IR_AND, span, terms), STR(""));
}

static Node *option_of(Module *module, Span span, Node *condition, Name id, Str label, const Passage *target) {
    return ir_with_text(IR(module, IR_OPTION, span, condition, ir_string(module, span, name_str(id)),
                           ir_target(module, span, target->code)),
                        label);
}

static void lower_pool(Lowering *lowering, const StoryPool *pool) {
    Module *module = lowering->module;
    Builder *builder = &lowering->builder;
    Span span = pool->symbol->span;
    const char *id = pool->symbol->name->text;
    Block *offer = ir_block(module), *lock = ir_block(module);
    ir_start_block(builder, pool->code);
    ir_branch(builder, condition_of(module, &pool->exit, NULL, span), pool->entrance->links.items[0].target->code,
              offer);

    Node *choose = ir_with_text(ir_node(module, IR_CHOOSE, span, NULL, pool->modules.count + 1), str_from(id));
    Node **operand = choose->operands;
    *operand++ = ir_target(module, span, lock);
    FOR_EACH (StoryModule *const, it, pool->modules) {
        const StoryModule *offered = *it;
        Span own = offered->symbol->span;
        *operand++ = option_of(module, own, condition_of(module, &offered->guard, offered->completed, own),
                               offered->symbol->name, offered->title, offered->entry);
    }
    ir_start_block(builder, offer);
    emit_statement(lowering, choose);

    const char *message = str_format(module->arena, "the pool `%s` cannot be left, and has no module to offer", id);
    ir_start_block(builder, lock);
    ir_emit(builder,
            ir_with_index(ir_with_text(ir_node(module, IR_FAIL, span, NULL, 0), str_from(message)), FAULT_SOFT_LOCK));
    ir_emit(builder, ir_node(module, IR_END, span, NULL, 0));
}

static void lower_text(Lowering *lowering, const Term *text) {
    Module *module = lowering->module;
    uint32_t lines = 1;
    for (size_t i = 0; i < text->text.length; i++)
        lines += text->text.data[i] == '\n';
    Node *say = ir_with_index(ir_node(module, IR_SAY, text->span, NULL, lines + 1), 1);
    Str rest = text->text;
    for (uint32_t i = 1; i <= lines; i++)
        say->operands[i] = ir_string(module, text->span, str_cut(&rest, '\n'));
    emit_statement(lowering, say);
}

static void clear_group(Lowering *lowering, Span span, const StateGroup *group, const State *spared) {
    FOR_EACH (State *const, member, group->members)
        if (*member != spared)
            store(lowering, span, (*member)->variable, false);
}

static void activate(Lowering *lowering, Span span, const State *state) {
    Module *module = lowering->module;
    const StateGroup *group = state->group;
    if (group && group->members.count > MOST_CLEARED_INLINE) {
        Block **clearer = &lowering->clearers[group->index];
        if (!*clearer)
            *clearer = labelled_block(lowering, str_format(module->arena, "group:%s", group->symbol->name->text),
                                      group->symbol->span);
        ir_emit(&lowering->builder, IR(module, IR_GOSUB, span, ir_target(module, span, *clearer)));
    } else if (group) {
        clear_group(lowering, span, group, state);
    }
    store(lowering, span, state->variable, true);
}

static void lower_choice(Lowering *lowering, Span span, const Passage *passage) {
    Node *choose = ir_node(lowering->module, IR_CHOOSE, span, NULL, passage->links.count + 1);
    Node **operand = choose->operands + 1;
    FOR_EACH (const FlowEdge, link, passage->links)
        *operand++ = option_of(lowering->module, link->span, NULL, link->id, link->label, link->target);
    emit_statement(lowering, choose);
}

static void lower_passage(Lowering *lowering, const Clause *clause, const Passage *passage) {
    Builder *builder = &lowering->builder;
    Span span = clause->children.first ? clause->children.first->keyword : clause->id.span;
    ir_start_block(builder, passage->code);
    for (const Field *field = clause->fields.first; field; field = field->next)
        if (strcmp(field->key.name->text, lattice_fields[BLOCK_TEXT].name) == 0 && field->value->text.length)
            lower_text(lowering, field->value);
    FOR_EACH (Node *const, write, passage->writes)
        emit_statement(lowering, *write);
    switch (passage->flow) {
    case FLOW_END:
        emit_statement(lowering,
                       ir_with_text(ir_node(lowering->module, IR_END, span, NULL, 0), str_from(passage->name)));
        break;
    case FLOW_NEXT: ir_goto(builder, span, passage->links.items[0].target->code); break;
    case FLOW_CHOICE: lower_choice(lowering, span, passage); break;
    case FLOW_ENTER: lower_pool(lowering, passage->pool); break;
    case FLOW_COMPLETE:
        FOR_EACH (State *const, state, passage->effects)
            activate(lowering, span, *state);
        store(lowering, span, passage->owner->completed, true);
        ir_goto(builder, span, passage->owner->pool->code);
        break;
    }
}

static void name_everything(Lowering *lowering, const Routes *routes) {
    Module *module = lowering->module;
    FOR_EACH (State *const, it, routes->states) {
        (*it)->variable = variable_for(module, STATE_PREFIX, (*it)->symbol);
        VEC_PUSH(module->arena, &lowering->story->states,
                 (StoryState){(*it)->symbol->name, (*it)->variable, (*it)->group ? (*it)->group->symbol->name : NULL,
                              (*it)->test != NULL});
    }
    FOR_EACH (StoryModule *const, it, routes->modules)
        (*it)->completed = variable_for(module, COMPLETED_PREFIX, (*it)->symbol);
    FOR_EACH (Passage *const, it, routes->passages)
        (*it)->code = labelled_block(lowering, (*it)->name, (*it)->symbol->span);
    FOR_EACH (StoryPool *const, it, routes->pools)
        (*it)->code = labelled_block(lowering, str_format(module->arena, "pool:%s", (*it)->symbol->name->text),
                                     (*it)->symbol->span);
}

/* One that is active already stays so, which is how a player without a world assumes it. */
static void test_world_states(Lowering *lowering, const Routes *routes) {
    Module *module = lowering->module;
    FOR_EACH (State *const, it, routes->states) {
        const State *state = *it;
        if (!state->test)
            continue;
        Span span = state->test->span;
        Node *holds = IR(module, IR_OR, span, ir_load(module, span, state->variable), state->test);
        emit_statement(lowering, ir_store(module, span, state->variable, holds));
    }
}

void lattice_lower(LatticeChecker *checker) {
    Module *module = checker->module;
    Routes *routes = module->routes = checker->routes;
    Story *story = module->story = NEW(module->arena, Story);
    Span span = routes->story->span;
    const Term *title = checker->story.value[STORY_TITLE];
    *story = (Story){.id = routes->story->name->text,
                     .title = term_is_text(title) ? str_copy(module->arena, title->text) : NULL,
                     .script = ir_function(module, "story", span, TYPE_NONE),
                     .has_states = true};
    Lowering lowering = {
        {module, story->script, NULL, NULL}, module, story, NEW_ARRAY(module->arena, Block *, routes->groups.count)};
    name_everything(&lowering, routes);

    FOR_EACH (State *const, state, routes->states)
        if ((*state)->initial)
            store(&lowering, span, (*state)->variable, true);
    test_world_states(&lowering, routes);
    ir_goto(&lowering.builder, span, routes->entry->code);
    FOR_EACH (const Declared, block, checker->declared[CLAUSE_BLOCK])
        lower_passage(&lowering, block->clause, block->symbol->declaration);
    FOR_EACH (StateGroup *const, group, routes->groups) {
        if (!lowering.clearers[(*group)->index])
            continue;
        ir_start_block(&lowering.builder, lowering.clearers[(*group)->index]);
        clear_group(&lowering, (*group)->symbol->span, *group, NULL);
        ir_emit(&lowering.builder, ir_node(module, IR_RESUME, (*group)->symbol->span, NULL, 0));
    }
}
