/* A forward must-analysis. For each named position the fact is a set of characters, one of whom stands there on every
 * path; the empty set means that nothing is known, and is where a join ends once a path may leave the position free. So
 * a warning is never a guess. Whatever could change the stage unseen, such as a call, forgets everything. */
#include "lint/stage/stage.h"

#include "ir/analysis/call_graph.h"
#include "ir/analysis/dataflow.h"
#include "ir/declarations/story.h"
#include "ir/names/suggest.h"
#include "support/tables/story/script_ops.h"

enum { POSITION_COUNT = 3, MOST_CANDIDATES = 4 };

static const char *const positions[POSITION_COUNT + 1] = {"left", "center", "right", NULL};

/* The names in the statements that put them there. */
typedef struct Occupants {
    const Node *names[MOST_CANDIDATES];
    uint32_t count;
} Occupants;

typedef struct Standing {
    Occupants at[POSITION_COUNT];
} Standing;

typedef struct PositionLint {
    Module *module;
    const bool *moves_cast; /* by function */
    bool reports;           /* the facts are final */
    bool calls_mover;       /* of the statement in hand */
} PositionLint;

static const Standing nobody_known;

static bool may_be(const Occupants *occupants, Str name) {
    for (uint32_t i = 0; i < occupants->count; i++)
        if (str_equal(node_text(occupants->names[i]), name))
            return true;
    return false;
}

static bool join(void *into, const void *from) {
    bool changed = false;
    for (size_t position = 0; position < POSITION_COUNT; position++) {
        Occupants *known = &((Standing *)into)->at[position];
        const Occupants *other = &((const Standing *)from)->at[position];
        uint32_t before = known->count;
        if (!other->count)
            known->count = 0;
        for (uint32_t i = 0; known->count && i < other->count; i++) {
            if (may_be(known, node_text(other->names[i])))
                continue;
            if (known->count == MOST_CANDIDATES)
                known->count = 0;
            else
                known->names[known->count++] = other->names[i];
        }
        changed |= known->count != before;
    }
    return changed;
}

static bool shows_character(Str op) {
    return str_is(op, "CH_SET") || str_is(op, "CH_ANIM");
}

/* These hand the stage to the host for a while. */
static bool is_opaque(Str op) {
    return str_is(op, "CH_CLEAR") || str_is(op, "TIMELINE_PLAY") || str_is(op, "CALL_TEMPLATE") ||
           str_is(op, "UI_SHOW") || str_is(op, "MAP_LOAD") || str_is(op, "SCENE_MODE");
}

static bool places_character(Str op) {
    return shows_character(op) || str_is(op, "CH_MOVE") || str_is(op, "CH_HIDE");
}

static bool moves_cast(const Node *node) {
    Str op = direction_of(node).op;
    return node->op == IR_GOSUB || node->op == IR_BATTLE || (op.length && (places_character(op) || is_opaque(op)));
}

/* NO_INDEX if it is computed, or given in coordinates. */
static uint32_t position_of(Direction direction) {
    const Node *word = direction_field(direction, STR("pos"));
    if (str_is(direction.op, "CH_HIDE") || (word && word->op != IR_STRING) || direction_field(direction, STR("x")))
        return NO_INDEX;
    const char *position = word ? script_position(node_text(word)) : "center";
    return position ? str_index_in(str_from(position), positions) : NO_INDEX;
}

static void report_taken(Module *module, const Node *name, const Occupants *occupants, uint32_t position) {
    Diagnostic *diagnostic = diag(module->diags, W_POSITION_TAKEN, direction_span(module, name),
                                  "`%.*s` is put at `%s`, where another character still stands",
                                  STR_ARG(node_text(name)), positions[position]);
    for (uint32_t i = 0; i < occupants->count; i++)
        diag_note(diagnostic, direction_span(module, occupants->names[i]), "`%.*s` takes that position here",
                  STR_ARG(node_text(occupants->names[i])));
    diag_note(diagnostic, NO_SPAN, "hide or move that one first, or choose another position");
}

static void put_character(const PositionLint *lint, Standing *standing, Direction direction) {
    const Node *name = direction_field(direction, STR("name"));
    if (!name || name->op != IR_STRING) {
        *standing = nobody_known;
        return;
    }
    uint32_t position = position_of(direction);
    bool shows = shows_character(direction.op), is_on_stage = shows;
    const Occupants *there = position == NO_INDEX ? NULL : &standing->at[position];
    if (lint->reports && shows && there && there->count && !may_be(there, node_text(name)))
        report_taken(lint->module, name, there, position);
    for (Occupants *it = standing->at; it < standing->at + POSITION_COUNT; it++) {
        if (may_be(it, node_text(name))) {
            is_on_stage |= it->count == 1;
            it->count = 0;
        }
    }
    if (there)
        standing->at[position] = (Occupants){{name}, is_on_stage};
}

static void note_call(void *context, const Node *node) {
    PositionLint *lint = context;
    lint->calls_mover |= node->op == IR_CALL && lint->moves_cast[node->function->index];
}

static void pass_calls(PositionLint *lint, Standing *standing, const Node *node) {
    lint->calls_mover = node->op == IR_BATTLE;
    if (lint->module->functions.count > 1)
        node_walk(node, note_call, lint);
    if (lint->calls_mover)
        *standing = nobody_known;
}

static void transfer(Dataflow *flow, const Block *block, const void *fact) {
    PositionLint *lint = flow->context;
    Standing standing = *(const Standing *)fact;
    FOR_STATEMENTS (it, block) {
        const Node *statement = *it;
        pass_calls(lint, &standing, statement);
        if (statement->op == IR_SAY)
            continue;
        Direction direction = direction_of(statement);
        if (statement->op == IR_GOSUB)
            dataflow_reach(flow, block_of(destination_of(statement)), &standing);
        if (statement->flags & NODE_ANY_LABEL)
            dataflow_reach(flow, NULL, &nobody_known);
        if (direction.op.length && places_character(direction.op))
            put_character(lint, &standing, direction);
        else if (statement->op == IR_GOSUB || is_opaque(direction.op))
            standing = nobody_known;
    }
    pass_calls(lint, &standing, block->exit);
    FOR_SUCCESSORS (next, block->exit)
        dataflow_reach(flow, next.block, &standing);
}

static void report_taken_positions(Module *module) {
    Arena scratch = arena_child(module->arena);
    CallGraph calls = call_graph_of(&scratch, module);
    PositionLint lint = {.module = module, .moves_cast = call_graph_reaching(&calls, moves_cast)};
    Dataflow flow = {.fact_size = sizeof(Standing), .transfer = transfer, .join = join, .context = &lint};
    dataflow_start(&flow, &scratch, module);
    FOR_EACH (Function *const, function, module->functions)
        dataflow_reach(&flow, (*function)->blocks.items[0], &nobody_known);
    FOR_EACH (Block *const, label, module->story->labels)
        if (block_starts_scene(*label))
            dataflow_reach(&flow, *label, &nobody_known);
    dataflow_solve(&flow);
    lint.reports = true;
    FOR_EACH (Function *const, function, module->functions)
        FOR_BLOCKS (block, *function)
            if (dataflow_fact(&flow, *block))
                transfer(&flow, *block, dataflow_fact(&flow, *block));
    arena_free(&scratch);
}

typedef struct Appearances {
    Interner names;
    VEC(Str) shown;
    VEC(const Node *) hidden;
    bool is_open; /* something may show anyone */
} Appearances;

static void note_appearance(Arena *arena, Appearances *appearances, Direction direction) {
    bool shows = shows_character(direction.op);
    appearances->is_open |= str_is(direction.op, "TIMELINE_PLAY") || str_is(direction.op, "CALL_TEMPLATE");
    const Node *name = shows || str_is(direction.op, "CH_HIDE") ? direction_field(direction, STR("name")) : NULL;
    if (name && name->op != IR_STRING)
        appearances->is_open |= shows;
    else if (name && !shows)
        VEC_PUSH(arena, &appearances->hidden, name);
    else if (name && intern(arena, &appearances->names, node_text(name))->id == appearances->shown.count)
        VEC_PUSH(arena, &appearances->shown, node_text(name));
}

static void report_never_shown(Module *module, const Appearances *appearances, const Node *name) {
    Span span = direction_span(module, name);
    Diagnostic *diagnostic =
        diag(module->diags, W_NEVER_ON_STAGE, span,
             "`%.*s` is hidden here, but nothing in the story shows that character", STR_ARG(node_text(name)));
    Suggestion suggestion;
    suggest_start(&suggestion, module, node_text(name));
    for (uint32_t i = 0; i < appearances->shown.count && suggest_offer(&suggestion, appearances->shown.items[i]);)
        i++;
    suggest_finish(&suggestion, diagnostic, span);
}

void lint_stage_positions(Module *module) {
    Appearances appearances = {0};
    bool has_failure = false; /* a command with an error in it may be meant to show or hide anyone */
    FOR_EACH (Function *const, function, module->functions) {
        FOR_BLOCKS (block, *function) {
            FOR_STATEMENTS (statement, *block) {
                has_failure |= (*statement)->op == IR_FAIL && (*statement)->flags & NODE_STATEMENT;
                if ((*statement)->count && ((*statement)->op == IR_PRESENT || (*statement)->op == IR_COMMAND))
                    note_appearance(module->arena, &appearances, direction_of(*statement));
            }
        }
    }
    if (has_failure)
        return;
    FOR_EACH (const Node *const, name, appearances.hidden)
        if (!appearances.is_open && !intern_find(&appearances.names, node_text(*name)))
            report_never_shown(module, &appearances, *name);
    if (appearances.shown.count > 1)
        report_taken_positions(module);
}
