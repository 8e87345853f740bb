/* Every statement of a function in which the story can stop gets a point, and so does each call inside one. Only events
 * and calls can be saved at. The others give a save its bearings when its own line is gone, and a place to go on at. */
#include "passes/resume/resume.h"

#include "ir/analysis/call_graph.h"
#include "ir/analysis/cfg.h"
#include "ir/declarations/story.h"
#include "ir/eval.h"
#include "passes/resume/fingerprint.h"
#include "passes/resume/marks.h"
#include "passes/resume/version1.h"
#include "support/tables/story/utilities.h"

typedef struct Chooser {
    Arena *arena;
    const StoryLines *lines;
    const bool *can_stop; /* by function */
    PointList points;
    uint64_t *ways_in; /* by block: a hash of the option or the condition that leads there, or 0 */
    const Node *statement;
    Approach approach;
    VEC(Pending) pending;
} Chooser;

static bool is_event(const Node *node) {
    return node->op == IR_SAY || node->op == IR_PRESENT || node->op == IR_COMMAND || node->op == IR_CHOOSE ||
           node->op == IR_BATTLE;
}

static bool stops_by_itself(const Node *node) {
    return is_event(node) || node->op == IR_GOSUB;
}

static PointKind kind_of(const Chooser *chooser, const Node *node) {
    if (node->op == IR_CALL)
        return chooser->can_stop[node->function->index] ? POINT_CALL : POINT_SILENT;
    if (node->op == IR_GOSUB)
        return node->flags & NODE_STATEMENT ? POINT_CALL : POINT_SILENT; /* the compiler's own subroutines never stop */
    if (node->op == IR_CHOOSE || node->op == IR_BATTLE)
        return node->op == IR_CHOOSE ? POINT_CHOICE : POINT_BATTLE;
    return node->op == IR_SAY ? POINT_TEXT : is_event(node) ? POINT_STAGE : POINT_SILENT;
}

/* Whether evaluating its operands a second time gives the same values and changes nothing. */
static bool has_repeatable_operands(const Node *node) {
    FOR_OPERANDS (it, node) {
        const Node *operand = *it;
        if (operand &&
            (operand->op == IR_CALL || operand->op == IR_ROLE ||
             (operand->op == IR_UTILITY && !utilities[operand->index].pure) || !has_repeatable_operands(operand)))
            return false;
    }
    return true;
}

static ResumePoint *add_point(Chooser *chooser, PointKind kind, uint64_t hash) {
    VEC_PUSH(chooser->arena, &chooser->points.all,
             (ResumePoint){.kind = kind, .fingerprint = fingerprint_of(hash), .statement = chooser->statement});
    return &VEC_LAST(chooser->points.all);
}

static void add_site(Chooser *chooser, PointKind kind, const Node *node) {
    Approach *approach = &chooser->approach;
    if (kind == POINT_CALL && chooser->pending.count > RESUME_MOST_PENDING)
        return;
    ResumePoint *point =
        add_point(chooser, kind, node == chooser->statement ? approach->statement : hash_of_node(node));
    point->site = node;
    if (point_is_landmark(kind) || chooser->pending.count)
        point->detail = NEW(chooser->arena, PointDetail);
    for (uint32_t i = 0; i < chooser->pending.count; i++)
        VEC_PUSH(chooser->arena, &point->detail->pending, chooser->pending.items[i]);
    if (point_is_landmark(kind)) {
        marks_describe(chooser->arena, chooser->lines, approach, point);
        approach->calls++;
        approach->prompt = approach->before_prompt = 0;
    } else if (kind == POINT_TEXT) {
        approach->before_prompt = approach->prompt;
        approach->prompt = approach->statement;
    }
}

static void hold(Chooser *chooser, const Node *node, bool is_condition) {
    VEC_PUSH(chooser->arena, &chooser->pending,
             (Pending){node, fingerprint_of(hash_of_node(node)), is_condition, {.temporary = NO_INDEX}});
}

static void visit(Chooser *chooser, const Node *node);

/* Leaves those operands pending whose values the node needs all at once. Logic needs none, since it jumps. */
static void visit_operands(Chooser *chooser, const Node *node) {
    bool jumps = node->op == IR_AND || node->op == IR_OR || node->op == IR_NOT || node->op == IR_BRANCH ||
                 node->op == IR_CONDITION;
    FOR_OPERANDS (it, node) {
        const Node *operand = *it;
        if (!operand || operand->op == IR_TARGET || !resume_holds(node, operand))
            continue;
        if (operand->op == IR_FIELD || operand->op == IR_TEMPLATE || operand->op == IR_OPTION) {
            visit_operands(chooser, operand);
            continue;
        }
        visit(chooser, operand);
        if (node->op == IR_OPTION)
            hold(chooser, condition_test(operand), true);
        else if (!jumps)
            hold(chooser, operand, false);
    }
}

/* A call has used up its arguments by the time that it is open, and a choice its conditions; other events still need
 * their operands. */
static void visit(Chooser *chooser, const Node *node) {
    PointKind kind = kind_of(chooser, node);
    uint32_t outer = chooser->pending.count;
    if (node != chooser->statement || !has_repeatable_operands(node))
        visit_operands(chooser, node);
    if (kind == POINT_CALL || kind == POINT_CHOICE)
        chooser->pending.count = outer;
    if (kind != POINT_SILENT)
        add_site(chooser, kind, node);
    chooser->pending.count = outer;
}

static void visit_statement(Chooser *chooser, const Node *statement) {
    /* Where a function is written, and whether a label has been put before a line, do not affect the lines around. */
    if (statement->op == IR_DEFINE || (statement->op == IR_FALL && only_successor(statement)->label))
        return;
    bool only_goes = statement->op == IR_FALL || (statement->op == IR_GOTO && !only_successor(statement)->label);
    chooser->statement = statement;
    chooser->approach.statement = only_goes ? str_hash(STR("end of block")) : hash_of_node(statement);
    chooser->approach.calls = 0;
    visit(chooser, statement);
    if (kind_of(chooser, statement) == POINT_SILENT)
        add_point(chooser, POINT_SILENT, chooser->approach.statement);
}

static void visit_block(Chooser *chooser, const Block *block) {
    chooser->statement = NULL;
    chooser->approach.prompt = chooser->approach.before_prompt = 0;
    if (block->index == 0)
        add_point(chooser, POINT_LABEL, str_hash(STR("start of function")));
    if (block->label) {
        chooser->approach.label = hash_of_name(block->label->name);
        add_point(chooser, POINT_LABEL, chooser->approach.label)->v1_hash = chooser->approach.label;
    } else if (chooser->ways_in[block->index]) {
        add_point(chooser, POINT_LABEL, chooser->ways_in[block->index]);
    }
    FOR_STATEMENTS (statement, block)
        visit_statement(chooser, *statement);
    visit_statement(chooser, block->exit);
    chooser->points.first_of_block[block->index + 1] = chooser->points.all.count;
}

static void note_ways_in(uint64_t *ways_in, const Node *exit) {
    FOR_SUCCESSORS (next, exit) {
        if (next.kind == SUCCESSOR_OPTION)
            ways_in[next.block->index] = hash_mix(str_hash(STR("option")), str_hash(node_text(next.via)));
        else if (next.kind == SUCCESSOR_THEN)
            ways_in[next.block->index] = hash_of_node(branch_condition(exit));
    }
}

static PointList choose_in(Chooser chooser, const Function *function) {
    chooser.points.first_of_block = NEW_ARRAY(chooser.arena, uint32_t, function->blocks.count + 1);
    chooser.ways_in = NEW_ARRAY(chooser.arena, uint64_t, function->blocks.count);
    FOR_BLOCKS (block, function)
        note_ways_in(chooser.ways_in, (*block)->exit);
    /* In a function, that stands in for the label. */
    chooser.approach.label = function->symbol ? hash_of_name(function->symbol->name) : 0;
    FOR_BLOCKS (block, function)
        visit_block(&chooser, *block);
    return chooser.points;
}

static bool may_stand_in_opening(const Node *statement) {
    Op op = statement->op;
    return op == IR_STORE || op == IR_UPDATE || op == IR_STORE_ELEMENT || op == IR_PRESENT || op == IR_COMMAND ||
           op == IR_DEFINE;
}

/* The opening runs from the top of the script, over labels, up to the first other statement or the second page. */
static void find_opening_values(const Function *script, const Node **values) {
    uint32_t pages = 0;
    bool below_label = false;
    FOR_BLOCKS (block, script) {
        if ((*block)->label && (*block)->label->kind == SYM_PAGE && pages++)
            return;
        below_label |= (*block)->label && (*block)->label->kind != SYM_PAGE;
        FOR_STATEMENTS (it, *block) {
            Node *statement = *it;
            if (!may_stand_in_opening(statement))
                return;
            if (statement->op == IR_STORE && statement->variable->storage == STORAGE_GLOBAL &&
                hash_of_literal(operand_of(statement))) {
                values[statement->variable->index] = operand_of(statement);
                statement->flags |= below_label ? 0 : NODE_OPENING;
            }
        }
        if ((*block)->exit->op != IR_FALL)
            return;
    }
}

const ResumePoints *resume_points_choose(Module *module, const StoryLines *lines) {
    Arena *arena = module->arena;
    CallGraph calls = call_graph_of(arena, module);
    Chooser chooser = {.arena = arena, .lines = lines, .can_stop = call_graph_reaching(&calls, stops_by_itself)};
    ResumePoints *points = NEW(arena, ResumePoints);
    points->of_function = NEW_ARRAY(arena, PointList, module->functions.count);
    points->opening_values = NEW_ARRAY(arena, const Node *, module->globals.count);
    FOR_EACH (Function *const, it, module->functions) {
        const Function *function = *it;
        if (!chooser.can_stop[function->index] && function != module->story->script)
            continue;
        points->of_function[function->index] = choose_in(chooser, function);
        version1_describe(module, function, &points->of_function[function->index]);
    }
    find_opening_values(module->story->script, points->opening_values);
    return points;
}
