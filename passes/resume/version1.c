/* This walks the tree as the code generator of version 1 did, without making any code. It tracks only the two things
 * that reached saves: which values were in the stack of temporaries, and which string constants had been moved into one
 * since the last site. It describes a released format, so it must not follow changes to backends/bytecode/. */
#include "passes/resume/version1.h"

#include "ir/declarations/story.h"
#include "ir/eval.h"
#include "ir/operands.h"
#include "passes/resume/fingerprint.h"

enum { LONGEST_SHAPE = 8, LONGEST_THREAD = 16 };

typedef struct Walker {
    Arena *arena;
    const Function *function;
    bool is_script;
    ResumePoint *next, *end; /* the points that have not been passed */
    uint32_t depth;          /* of the stack of temporaries */
    uint64_t strings;        /* a hash of those constants */
    bool tracks_slots;       /* some site of the function has pending values */
    Map slots;               /* the Version1Slot of each value, by node */
} Walker;

/* Where a value was asked for. A TEMPORARY has been taken already. */
typedef enum Destination { TO_ANYWHERE, TO_VARIABLE, TO_TEMPORARY } Destination;

static void walk_value(Walker *walker, const Node *node, Destination destination);

static void set_slot(Walker *walker, const Node *node, Version1Slot slot) {
    if (walker->tracks_slots)
        map_put(walker->arena, &walker->slots, key_of_pointer(node), arena_copy(walker->arena, &slot, sizeof slot));
}

/* A call that cannot stop has no point, but was a site all the same. */
static void pass_site(Walker *walker, const Node *site, uint64_t hash) {
    while (walker->next < walker->end && !walker->next->site)
        walker->next++;
    walker->strings = 0;
    if (walker->next == walker->end || walker->next->site != site)
        return;
    ResumePoint *point = walker->next++;
    point->v1_hash = hash;
    point->v1_temporary_count = walker->depth;
    for (uint32_t i = 0; point->detail && i < point->detail->pending.count; i++) {
        Pending *pending = &point->detail->pending.items[i];
        const Version1Slot *slot = map_get(&walker->slots, key_of_pointer(pending->node));
        if (slot)
            pending->v1 = *slot;
    }
}

static void into_temporary(Walker *walker, const Node *node) {
    uint32_t temporary = walker->depth++;
    walk_value(walker, node, TO_TEMPORARY);
    set_slot(walker, node, (Version1Slot){.temporary = temporary});
}

/* Gives back the temporaries from `depth` on, and takes one for the result if it needs one. */
static void finish(Walker *walker, const Node *node, uint32_t depth, Destination destination) {
    walker->depth = depth;
    if (destination == TO_ANYWHERE)
        set_slot(walker, node, (Version1Slot){.temporary = walker->depth++});
}

static void walk_arguments(Walker *walker, const Node *node, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        into_temporary(walker, node->operands[i]->op == IR_FIELD ? operand_of(node->operands[i]) : node->operands[i]);
}

/* A variable was used where it stood, unless it was no parameter and a later operand was more than a leaf. */
static void walk_operands(Walker *walker, const Node *node) {
    for (uint32_t i = 0; i < node->count; i++) {
        const Node *operand = node->operands[i];
        bool may_change = operand->op == IR_LOAD && (operand->variable->storage != STORAGE_LOCAL ||
                                                     operand->variable->index >= walker->function->parameter_count);
        bool copied = false;
        for (uint32_t later = i + 1; later < node->count && may_change; later++)
            copied |= node->operands[later]->count || ir_ops[node->operands[later]->op].op_class == CLASS_EFFECT;
        if (copied)
            into_temporary(walker, operand);
        else
            walk_value(walker, operand, TO_ANYWHERE);
    }
}

static bool is_comparison(const Node *node) {
    return node->op >= IR_EQUAL && node->op <= IR_AT_LEAST;
}

static bool is_logic(const Node *node) {
    return node->op == IR_CONDITION || node->op == IR_NOT || node->op == IR_AND || node->op == IR_OR;
}

static void walk_test(Walker *walker, const Node *node) {
    uint32_t depth = walker->depth;
    if (is_logic(node)) {
        FOR_OPERANDS (operand, node)
            walk_test(walker, *operand);
    } else if (is_comparison(node)) {
        walk_operands(walker, node);
    } else {
        walk_value(walker, node, TO_ANYWHERE);
    }
    walker->depth = depth;
}

static bool joins_text(const Node *node) {
    return node->op == IR_ADD &&
           (left_of(node)->op == IR_STRING || right_of(node)->op == IR_STRING || joins_text(left_of(node)));
}

static void walk_pieces(Walker *walker, const Node *sum) {
    if (joins_text(left_of(sum)))
        walk_pieces(walker, left_of(sum));
    else
        into_temporary(walker, left_of(sum));
    into_temporary(walker, right_of(sum));
}

static uint32_t shaped_count(const Node *object) {
    for (uint32_t i = 0; i < MIN(object->count, (uint32_t)LONGEST_SHAPE); i++)
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (str_equal(node_text(object->operands[i]), node_text(object->operands[earlier])))
                return i;
    return MIN(object->count, (uint32_t)LONGEST_SHAPE);
}

/* The first few fields were made into the object at once, and the rest were put into it one by one. */
static void walk_object(Walker *walker, const Node *object) {
    uint32_t first = walker->depth, shaped = shaped_count(object);
    walk_arguments(walker, object, shaped);
    for (uint32_t i = 0; shaped < object->count && i < object->count; i++) {
        walker->depth = first + 1;
        if (i >= shaped)
            walk_value(walker, operand_of(object->operands[i]), TO_ANYWHERE);
        set_slot(walker, operand_of(object->operands[i]),
                 (Version1Slot){.temporary = first, .key = node_text(object->operands[i])});
    }
}

static bool is_direct(const Node *node) {
    if (node->op == IR_LOAD)
        return !node->variable->loose;
    return node->op == IR_NULL || hash_of_literal(node) || (node->op == IR_NEGATE && ir_is_constant(node));
}

static void walk_value(Walker *walker, const Node *node, Destination destination) {
    if (!node || is_direct(node)) {
        if (node && node->op == IR_STRING && destination == TO_TEMPORARY)
            walker->strings = hash_mix(walker->strings, str_hash(node_text(node)));
        return;
    }
    uint32_t depth = walker->depth;
    Op op = node->op;
    if (is_logic(node) || is_comparison(node))
        walk_test(walker, node);
    else if (joins_text(node) && node_is_pure(node))
        walk_pieces(walker, node);
    else if (op == IR_OBJECT)
        walk_object(walker, node);
    else if (op == IR_TEMPLATE || op == IR_ARRAY || op == IR_CALL || op == IR_UTILITY || op == IR_FAIL)
        walk_arguments(walker, node, node->count);
    else
        walk_operands(walker, node);
    walker->depth = depth;
    if (op == IR_CALL)
        pass_site(walker, node, str_hash(str_from(node->function->name)));
    finish(walker, node, depth, destination);
}

/* Once a line was finished, its values were only to be had from its text, between its words. */
static void fold_into_line(Walker *walker, const Node *line, uint32_t temporary) {
    Buf words = {.arena = walker->arena};
    const Node *last = NULL;
    FOR_OPERANDS (piece, line) {
        if ((*piece)->op == IR_STRING) {
            buf_add(&words, node_text(*piece));
            continue;
        }
        set_slot(walker, last = *piece, (Version1Slot){.temporary = temporary, .before = buf_str(&words)});
        words = (Buf){.arena = walker->arena};
    }
    if (last)
        ((Version1Slot *)map_get(&walker->slots, key_of_pointer(last)))->after = buf_str(&words);
}

static void walk_say(Walker *walker, const Node *say) {
    FOR_LATER_OPERANDS (line, say) {
        into_temporary(walker, *line);
        if ((*line)->op == IR_TEMPLATE && walker->tracks_slots)
            fold_into_line(walker, *line, walker->depth - 1);
    }
    const Node *speaker = say_speaker(say);
    pass_site(walker, say, (speaker ? hash_mix(walker->strings, str_hash(node_text(speaker))) : walker->strings) | 1);
}

static void walk_statement(Walker *walker, const Node *node) {
    if (node->op == IR_STORE || node->op == IR_UPDATE) {
        walk_value(walker, operand_of(node), node->op == IR_STORE ? TO_VARIABLE : TO_ANYWHERE);
    } else if (node->op == IR_STORE_ELEMENT) {
        walk_operands(walker, node);
    } else if (node->op == IR_SAY) {
        walk_say(walker, node);
    } else if (node->op == IR_PRESENT || node->op == IR_COMMAND) {
        if (node->op == IR_PRESENT)
            walk_object(walker, node);
        else
            walk_arguments(walker, node, node->count);
        walker->depth = node->op == IR_PRESENT ? 1 : node->count;
        pass_site(walker, node, hash_mix(walker->strings, str_hash(node_text(node))));
    } else if (node->op == IR_GOSUB) {
        const Block *label = block_of(destination_of(node));
        if (!label)
            walk_value(walker, destination_of(node), TO_ANYWHERE);
        pass_site(walker, node, label ? hash_of_name(label->label->name) : 1);
    } else if (node->op != IR_DEFINE) {
        walk_value(walker, node, TO_ANYWHERE);
    }
}

/* The block that an exit only went to, or NULL. */
static const Block *plain_target(const Walker *walker, const Node *exit) {
    bool is_plain = exit->op == IR_FALL || exit->op == IR_GOTO || (exit->op == IR_JUMP && walker->is_script);
    return is_plain ? block_of(destination_of(exit)) : NULL;
}

static bool is_only_exit(const Block *block) {
    return !block->statements.count && !block->label;
}

static const Block *thread_jumps(const Walker *walker, const Block *block) {
    const Block *at = block;
    for (uint32_t step = 0; block->index && step < LONGEST_THREAD; step++) {
        if (!at->index || !is_only_exit(at) || !plain_target(walker, at->exit))
            return at;
        at = plain_target(walker, at->exit);
    }
    return block;
}

/* The way back to the top of a loop repeated its test. */
static void walk_jump(Walker *walker, const Block *from, const Block *to) {
    to = thread_jumps(walker, to);
    if (to->index <= from->index && is_only_exit(to) && to->exit->op == IR_BRANCH &&
        node_is_pure(condition_test(branch_condition(to->exit))))
        walk_test(walker, branch_condition(to->exit));
}

static void walk_choice(Walker *walker, const Node *choice) {
    bool settled = false;
    uint64_t options = 0;
    FOR_LATER_OPERANDS (option, choice) {
        const Node *condition = option_condition(*option), *id = option_id(*option);
        settled |= condition && !node_is_pure(condition_test(condition));
        options = hash_mix(options, str_hash(id ? node_text(id) : node_text(*option)));
    }
    FOR_LATER_OPERANDS (option, choice) {
        if (option_condition(*option) && settled)
            into_temporary(walker, condition_test(option_condition(*option)));
        else if (option_condition(*option))
            walk_test(walker, option_condition(*option));
    }
    walker->depth = 0;
    pass_site(walker, choice, node_text(choice).length ? str_hash(node_text(choice)) : options | 1);
}

static void walk_battle(Walker *walker, const Node *battle) {
    const Node *operands[] = {battle_troop(battle), battle_on_win(battle), battle_on_loss(battle)};
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        if (operands[i] && !block_of(operands[i]))
            into_temporary(walker, operands[i]);
    pass_site(walker, battle, walker->strings | 1);
}

static void walk_exit(Walker *walker, const Block *block) {
    const Node *exit = block->exit;
    const Block *next = plain_target(walker, exit);
    if (exit->op == IR_BRANCH) {
        walk_test(walker, branch_condition(exit));
    } else if (exit->op == IR_CHOOSE) {
        walk_choice(walker, exit);
        next = choice_fallback(exit);
    } else if (exit->op == IR_BATTLE) {
        walk_battle(walker, exit);
        next = battle_next(exit);
    } else if (exit->op == IR_RETURN || (exit->op == IR_JUMP && !block_of(destination_of(exit)))) {
        walk_value(walker, operand_of(exit), TO_ANYWHERE);
    }
    if (next)
        walk_jump(walker, block, next);
}

void version1_describe(Module *module, const Function *function, PointList *points) {
    Walker walker = {.arena = module->arena,
                     .function = function,
                     .is_script = function == module->story->script,
                     .next = points->all.items,
                     .end = points->all.items + points->all.count};
    FOR_EACH (const ResumePoint, point, points->all)
        walker.tracks_slots |= point->detail && point->detail->pending.count;
    FOR_BLOCKS (block, function) {
        if (thread_jumps(&walker, *block) != *block)
            continue;
        FOR_STATEMENTS (statement, *block) {
            walker.depth = 0;
            walk_statement(&walker, *statement);
        }
        walker.depth = 0;
        walk_exit(&walker, *block);
    }
}
