/* The questions, and the order in which they are asked. Each has a slice and a search of its own: can a route fail, can
 * one reach this step, can one end under this name?
 *
 * Only the fringe is asked about: the steps that no route has reached so far, but that follow one which some route has.
 * Once all of those are out of reach, so is all that lies behind them. The last in the code go first, since the way to
 * them settles much else. Every question is tried with a narrow search before any gets a wider one. */
#include "lint/scripts/model/intervals.h"
#include "lint/scripts/prover.h"

#include <math.h>

/* The width of the beam in each round. */
static const uint32_t widths[PROOF_ROUNDS] = {1, 4, 32, 512, 1 << 22};

static bool is_open(ScriptQuestion question, uint32_t round) {
    return !question.is_refuted && !question.is_given_up && question.rounds <= round;
}

static void ask(ScriptProver *it, ScriptQuestion *question, SearchGoal goal, uint32_t round) {
    budget_check(&it->explorer.budget);
    goal.width = widths[round];
    SearchResult result = script_search(&it->explorer, &it->scratch, goal);
    const ScriptPoint *chance =
        result == SEARCH_FOUND ? NULL : slice_find_chance(goal.slice, it->explorer.machine.reached);
    question->rounds = (uint8_t)(round + 1);
    question->is_refuted = result == SEARCH_EXHAUSTED && !chance;
    /* Where chance matters, a wider search may find a route but can prove nothing, so the widest is spared. */
    question->is_given_up =
        result == SEARCH_TOO_LARGE || (chance && (result == SEARCH_EXHAUSTED || round + 2 == PROOF_ROUNDS));
    if (question->is_given_up) {
        it->obstacle = chance ? DOUBT_CHANCE : DOUBT_SIZE;
        it->obstacle_span = chance                  ? point_step(&it->graph, chance)->node->span
                            : goal.step != NO_INDEX ? step_at(it, goal.step)->node->span
                                                    : NO_SPAN;
    }
}

/* Once one failure is known, the widest search is not worth its cost. */
void ask_of_soundness(ScriptProver *it, uint32_t round) {
    if (!is_open(it->soundness, round) || (it->explorer.proof->report.failures.count && round + 1 == PROOF_ROUNDS))
        return;
    arena_free(&it->scratch);
    ask(it, &it->soundness, (SearchGoal){NO_INDEX, NO_INDEX, &it->explorer.soundness, 0}, round);
}

/* ---- Steps ---- */

typedef struct CounterFinder {
    ScriptProver *it;
    SeenRanges ranges;
} CounterFinder;

static void note_counter(void *context, const Node *node) {
    CounterFinder *finder = context;
    if (node->op != IR_LOAD || !variable_is_global(node->variable) || finder->ranges.count == MOST_COUNTERS ||
        finder->it->graph.globals[node->variable->index].held != TYPE_NUMBER)
        return;
    FOR_EACH (const SeenRange, range, finder->ranges)
        if (range->variable == node->variable)
            return;
    VEC_PUSH(&finder->it->scratch, &finder->ranges, (SeenRange){node->variable, INFINITY, -INFINITY});
}

/* The search has kept the highest value only where more helps, and only below the counter's ceiling. */
static CounterBounds bounds_of(const ScriptProver *it, const Slice *slice, uint32_t fork, SeenRange range) {
    const GlobalFacts *facts = &it->graph.globals[range.variable->index];
    Polarity kept = MATTERS_EXACTLY;
    for (uint32_t i = 0; i < it->graph.points.count; i++)
        if (point_holds(&it->graph, point_numbered(&it->graph, i), fork))
            kept &= slice_polarity(slice, i, range.variable->index);
    return (CounterBounds){range.variable, kept & LESS_HELPS && range.least > facts->floor ? range.least : -INFINITY,
                           kept & MORE_HELPS && range.most < facts->ceiling ? range.most : INFINITY};
}

/* With no `fork` if the step is no way out of a branch or a choice at `from`. */
static DeadWay way_into(const ScriptProver *it, uint32_t from, uint32_t step) {
    const Node *fork = step_at(it, from)->node;
    if (fork->op == IR_BRANCH || fork->op == IR_CHOOSE)
        FOR_SUCCESSORS (next, fork)
            if (next.kind != SUCCESSOR_FALLBACK && step_of_block(&it->steps, next.block) == step)
                return (DeadWay){.fork = fork, .block = next.block, .option = next.via};
    return (DeadWay){0};
}

/* Whether nothing leads to the step but one way out of the fork at `from`. */
static bool is_only_way(const ScriptProver *it, uint32_t from, uint32_t step) {
    uint32_t ways = 0;
    FOR_SUCCESSORS (next, step_at(it, from)->node)
        ways += next.block && step_of_block(&it->steps, next.block) == step;
    FOR_EACH (const ScriptPoint, point, it->graph.points) {
        if (point->step != step && point_holds(&it->graph, point, step))
            return false;
        for (uint32_t i = 0; point->step == step && i < point->before.count; i++)
            if (point_numbered(&it->graph, point->before.items[i])->step != from)
                return false;
    }
    return ways == 1;
}

/* Refutes a way whose guard is out of reach by its own counters, whatever the others do. */
static bool is_out_of_bounds(ScriptProver *it, uint32_t from, const Node *condition, const SeenRanges *ranges,
                             DeadWay *way) {
    Counters counters = {0};
    FOR_EACH (const SeenRange, range, *ranges)
        counters.variables[counters.count++] = range->variable;
    intervals_at(&it->scratch, &it->graph, from, &counters);
    if (intervals_allow(&counters, condition, way->option || way->block == branch_then(way->fork)))
        return false;
    for (uint32_t i = 0; i < counters.count; i++)
        VEC_PUSH(it->explorer.module->arena, &way->counters,
                 (CounterBounds){counters.variables[i], counters.values[i].least, counters.values[i].most});
    return true;
}

static void ask_of_step(ScriptProver *it, uint32_t step, uint32_t from, uint32_t round) {
    Machine *machine = &it->explorer.machine;
    Module *module = it->explorer.module;
    arena_free(&it->scratch);
    bool *goals = point_flags(it, &it->scratch);
    for (uint32_t i = 0; i < it->graph.points.count; i++)
        goals[i] = point_holds(&it->graph, point_numbered(&it->graph, i), step);
    Slice slice = slice_for(&it->scratch, &it->graph, (SliceRequest){.goals = goals});
    DeadWay way = way_into(it, from, step);
    CounterFinder finder = {.it = it};
    const Node *condition = !way.fork ? NULL : way.option ? option_condition(way.option) : branch_condition(way.fork);
    if (condition && node_is_pure(condition_test(condition)))
        node_walk(condition, note_counter, &finder);
    machine->watched = from;
    machine->ranges = &finder.ranges;
    ask(it, &it->of_step[step], (SearchGoal){.step = step, .ending = NO_INDEX, .slice = &slice}, round);
    machine->watched = NO_INDEX;
    machine->ranges = NULL;
    ScriptQuestion *question = &it->of_step[step];
    /* The narrowest search comes first, since the bounds that it finds are exact. */
    if (question->is_refuted) {
        FOR_EACH (const SeenRange, range, finder.ranges)
            VEC_PUSH(module->arena, &way.counters, bounds_of(it, &slice, from, *range));
    } else if (round == 0 && way.fork && finder.ranges.count && !machine->reached[step] &&
               is_only_way(it, from, step)) {
        question->is_refuted = is_out_of_bounds(it, from, condition, &finder.ranges, &way);
    }
    if (way.fork && question->is_refuted)
        VEC_PUSH(module->arena, &it->explorer.proof->dead_ways, way);
}

void ask_of_fringe(ScriptProver *it, uint32_t round) {
    const Machine *machine = &it->explorer.machine;
    NumberList next = {0};
    for (uint32_t known = NO_INDEX; known != machine->reached_count;) {
        known = machine->reached_count;
        for (uint32_t from = it->steps.all.count; from--;) {
            if (!machine->reached[from])
                continue;
            steps_after(&it->arena, &it->steps, from, &next);
            FOR_EACH (const uint32_t, step, next)
                if (!machine->reached[*step] && is_open(it->of_step[*step], round))
                    ask_of_step(it, *step, from, round);
        }
    }
}

const bool *find_possible_steps(ScriptProver *it, Arena *arena) {
    bool *possible = arena_copy(arena, it->explorer.machine.reached, it->steps.all.count * sizeof(bool));
    NumberList stack = {0}, next = {0};
    possible[point_numbered(&it->graph, 0)->step] = true;
    for (uint32_t i = 0; i < it->steps.all.count; i++)
        if (possible[i])
            VEC_PUSH(arena, &stack, i);
    while (stack.count) {
        steps_after(arena, &it->steps, stack.items[--stack.count], &next);
        FOR_EACH (const uint32_t, step, next) {
            if (!possible[*step] && !it->of_step[*step].is_refuted) {
                possible[*step] = true;
                VEC_PUSH(arena, &stack, *step);
            }
        }
    }
    return possible;
}

/* ---- Endings ---- */

/* The name depends on all that happens after its label, so all of that is watched. */
static void ask_of_ending(ScriptProver *it, uint32_t ending, uint32_t round) {
    const Story *story = it->explorer.module->story;
    arena_free(&it->scratch);
    bool *after = point_flags(it, &it->scratch);
    uint32_t step =
        step_of_block(&it->steps, ending ? story->labels.items[ending - 1] : story->script->blocks.items[0]);
    for (uint32_t i = 0; i < it->graph.points.count; i++)
        after[i] = point_holds(&it->graph, point_numbered(&it->graph, i), step);
    points_spread(&it->scratch, &it->graph, after, false);
    Slice slice = slice_for(&it->scratch, &it->graph, (SliceRequest){.goals = after, .watched = after});
    ask(it, &it->of_ending[ending], (SearchGoal){.step = NO_INDEX, .ending = ending, .slice = &slice}, round);
}

bool ask_of_lists(ScriptProver *it, uint32_t round) {
    ScriptExplorer *explorer = &it->explorer;
    ask_of_fringe(it, round);
    const bool *possible = find_possible_steps(it, &it->arena);
    for (uint32_t i = 0; i < it->steps.all.count; i++)
        if (it->is_telling[i] && possible[i] && !explorer->machine.reached[i])
            return false;
    const bool *conceivable = endings_conceivable(&it->arena, &it->graph, possible);
    bool settled = true;
    for (uint32_t i = 0; i <= explorer->module->story->labels.count; i++) {
        if (conceivable[i] && !explorer->endings[i] && is_open(it->of_ending[i], round))
            ask_of_ending(it, i, round);
        settled &= !conceivable[i] || explorer->endings[i] || it->of_ending[i].is_refuted;
    }
    return settled;
}
