/* The questions, and the order in which they are asked. Each has a slice and a search of its own: can a route fail, can
 * one reach this step, can one end under this name?
 *
 * Only the fringe is asked about: the steps that no route has reached so far, but that follow one which some route has.
 * Once all of those are out of reach, so is all that lies behind them. The last in the code go first, since the way to
 * them settles much else. Every question is tried with a narrow search before any gets a wider one. */
#include "ir/declarations/story.h"
#include "lint/scripts/model/intervals.h"
#include "lint/scripts/search/explorer.h"

#include <math.h>

/* The width of the beam in each round. */
static const uint32_t widths[] = {1, 4, 32, 512, 1 << 22};

typedef struct ScriptQuestion {
    uint8_t rounds; /* the number of rounds in which it has been asked */
    bool is_refuted;
    bool is_given_up; /* no wider search would settle it */
} ScriptQuestion;

typedef struct ScriptProver {
    ScriptExplorer explorer;
    Arena arena, scratch; /* the second is for one question */
    const StoryLines *lines;
    const Program *program;
    ScriptSteps steps;
    PointGraph graph;
    ScriptQuestion soundness, *of_step, *of_ending;
    uint32_t *line_steps; /* by line: the step that is reached exactly if it is shown; NO_INDEX for a name */
    bool *is_telling;     /* by step: it shows a line or passes a label */
    Doubt obstacle;       /* why a question was last given up */
    Span obstacle_span;
} ScriptProver;

static const ScriptStep *step_at(const ScriptProver *it, uint32_t step) {
    return &it->steps.all.items[step];
}

static bool *point_flags(ScriptProver *it, Arena *arena) {
    return NEW_ARRAY(arena, bool, it->graph.points.count);
}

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
        result == SEARCH_TOO_LARGE || (chance && (result == SEARCH_EXHAUSTED || round + 2 == COUNT_OF(widths)));
    if (question->is_given_up) {
        it->obstacle = chance ? DOUBT_CHANCE : DOUBT_SIZE;
        it->obstacle_span = chance                  ? point_step(&it->graph, chance)->node->span
                            : goal.step != NO_INDEX ? step_at(it, goal.step)->node->span
                                                    : NO_SPAN;
    }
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

static void ask_of_fringe(ScriptProver *it, uint32_t round) {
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

/* By step: whether it has been reached, or may yet be. */
static const bool *find_possible(ScriptProver *it, Arena *arena) {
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

/* True if every line and every ending is settled. Endings are asked about only once the lines are. */
static bool settle_lists(ScriptProver *it, uint32_t round) {
    ScriptExplorer *explorer = &it->explorer;
    ask_of_fringe(it, round);
    const bool *possible = find_possible(it, &it->arena);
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

/* ---- The whole ---- */

/* A statement has shown its text once the next has started. An option is shown if it can be taken. */
static void find_line_steps(ScriptProver *it) {
    Map of_node = {0};
    uint32_t passed = 0; /* the statements of the block that earlier steps have seen to */
    it->is_telling = NEW_ARRAY(&it->arena, bool, it->steps.all.count);
    for (uint32_t i = 0; i < it->steps.all.count; i++) {
        const ScriptStep *step = step_at(it, i);
        passed = step->starts_block ? 0 : passed;
        for (uint32_t end = passed + step->fixed + !step->starts_block; passed < end; passed++)
            map_put_index(&it->arena, &of_node, key_of_pointer(step->block->statements.items[passed]), i);
        it->is_telling[i] = step->has_text || (step->starts_block && step->block->label);
    }
    it->line_steps = NEW_ARRAY(&it->arena, uint32_t, it->lines->all.count);
    for (uint32_t i = 0; i < it->lines->all.count; i++) {
        const Node *node = it->lines->all.items[i].node;
        uint32_t step = it->line_steps[i] = !node                   ? NO_INDEX
                                            : node->op == IR_OPTION ? step_of_block(&it->steps, option_block(node))
                                                                    : map_get_index(&of_node, key_of_pointer(node));
        if (step != NO_INDEX)
            it->is_telling[step] = true;
    }
}

/* The slice for failures and loops, and with `telling` for all that the report lists too. */
static Slice slice_for_all(ScriptProver *it, bool telling) {
    bool *goals = point_flags(it, &it->arena), *watched = point_flags(it, &it->arena);
    for (uint32_t i = 0; i < it->graph.points.count; i++) {
        const ScriptPoint *point = point_numbered(&it->graph, i);
        watched[i] = point->can_fail || point->closes_loop;
        goals[i] = watched[i] || (telling && it->is_telling[point->step]);
    }
    return slice_for(&it->arena, &it->graph, (SliceRequest){.goals = goals, .watched = watched, .is_exact = true});
}

/* The time limit does not apply here, since even a proof that is out of time marks what it can. */
static void stop_if_interrupted(ScriptProver *it) {
    if (budget_is_interrupted(&it->explorer.budget))
        longjmp(it->explorer.budget.stop, 1);
}

static void prepare(ScriptProver *it) {
    ScriptExplorer *explorer = &it->explorer;
    uint32_t names = explorer->module->story->labels.count + 1;
    it->steps = steps_find(&it->arena, explorer->module);
    stop_if_interrupted(it);
    it->graph = points_build(&it->arena, &it->steps);
    stop_if_interrupted(it);
    it->of_step = NEW_ARRAY(&it->arena, ScriptQuestion, it->steps.all.count);
    it->of_ending = NEW_ARRAY(&it->arena, ScriptQuestion, names);
    find_line_steps(it);
    machine_start(&explorer->machine, &it->arena, it->program, &it->graph);
    stop_if_interrupted(it);
    explorer->soundness = slice_for_all(it, false);
    explorer->endings = NEW_ARRAY(&it->arena, Witness *, names);
    explorer->has_failed = NEW_ARRAY(&it->arena, bool, it->steps.all.count);
}

/* After a menu that waits, the game may go on at any label. Nothing that needs all routes can then be proved. */
static bool has_met_menu(ScriptProver *it) {
    ScriptProof *proof = it->explorer.proof;
    for (uint32_t i = 0; it->explorer.machine.reached && i < it->steps.all.count; i++) {
        if (it->explorer.machine.reached[i] && step_at(it, i)->node->flags & NODE_ANY_LABEL) {
            proof->report.doubt = DOUBT_MENU;
            proof->report.doubt_span = step_at(it, i)->node->span;
            return true;
        }
    }
    return false;
}

static void forget_all_but_errors(ScriptProof *proof) {
    uint32_t kept = 0;
    FOR_EACH (const RouteFailure, failure, proof->report.failures)
        if (failure->error)
            proof->report.failures.items[kept++] = *failure;
    proof->report.failures.count = kept;
    proof->dead_ways.count = 0;
    proof->report.unreached = NULL;
    proof->report.lists_are_exact = false;
}

static int compare_endings(const void *left, const void *right) {
    return strcmp(((const RouteEnding *)left)->name, ((const RouteEnding *)right)->name);
}

static void write_lists(ScriptProver *it) {
    const ScriptExplorer *explorer = &it->explorer;
    const Story *story = explorer->module->story;
    const bool *reached = explorer->machine.reached;
    ScriptProof *proof = explorer->proof;
    Arena *arena = explorer->module->arena;
    for (uint32_t i = 0; i <= story->labels.count; i++) {
        const Block *label = i ? story->labels.items[i - 1] : NULL;
        if (explorer->endings[i])
            VEC_PUSH(arena, &proof->report.endings,
                     (RouteEnding){label ? label->label->name->text : "", label, explorer->endings[i]});
    }
    VEC_SORT(proof->report.endings, compare_endings);
    for (uint32_t i = 0; i < it->lines->all.count; i++)
        if (it->line_steps[i] != NO_INDEX && !reached[it->line_steps[i]])
            VEC_PUSH(arena, &proof->report.never_shown, &it->lines->all.items[i]);
    proof->report.lists_are_exact = true;
}

/* Routes that seed 0 takes are no answer for all readers, so the lists are kept back if chance has a part in them. */
static void conclude_lists(ScriptProver *it) {
    Slice all = slice_for_all(it, true);
    const ScriptPoint *chance = slice_find_chance(&all, it->explorer.machine.reached);
    if (chance) {
        it->obstacle = DOUBT_CHANCE;
        it->obstacle_span = point_step(&it->graph, chance)->node->span;
    } else {
        write_lists(it);
    }
}

static void settle_questions(ScriptProver *it) {
    ScriptExplorer *explorer = &it->explorer;
    ScriptProof *proof = explorer->proof;
    bool settled = false;
    for (uint32_t round = 0; round < COUNT_OF(widths) && !has_met_menu(it); round++) {
        /* Once one failure is known, the widest search is not worth its cost. */
        if (is_open(it->soundness, round) && !(proof->report.failures.count && round + 1 == COUNT_OF(widths))) {
            arena_free(&it->scratch);
            ask(it, &it->soundness, (SearchGoal){NO_INDEX, NO_INDEX, &explorer->soundness, 0}, round);
        }
        if (settled)
            ask_of_fringe(it, round);
        else if ((settled = settle_lists(it, round)))
            conclude_lists(it);
    }
    if (!proof->report.lists_are_exact || (!it->soundness.is_refuted && !proof->report.failures.count)) {
        proof->report.doubt = it->obstacle ? it->obstacle : DOUBT_SIZE;
        proof->report.doubt_span = it->obstacle_span;
    }
}

static void mark_blocks(ScriptProver *it) {
    const Module *module = it->explorer.module;
    const bool *possible = find_possible(it, &it->arena);
    bool *marks = NEW_ARRAY(module->arena, bool, module->story->script->blocks.count);
    FOR_EACH (Block *const, block, module->story->script->blocks)
        marks[(*block)->index] = !possible[step_of_block(&it->steps, *block)];
    it->explorer.proof->report.unreached = marks;
}

static void note_choice(void *context, const Node *node) {
    *(bool *)context |= node->op == IR_CHOOSE;
}

static bool has_choice(const Module *module) {
    bool found = false;
    FOR_EACH (Function *const, function, module->functions)
        function_walk(*function, note_choice, &found);
    return found;
}

static void settle_within_budget(ScriptProver *it) {
    Budget *budget = &it->explorer.budget;
    it->arena = it->scratch = arena_like(it->explorer.module->arena);
    it->arena.on_exhausted = it->scratch.on_exhausted = &budget->stop;
    if (setjmp(budget->stop) == 0) {
        prepare(it);
        settle_questions(it);
        budget_finish(budget, false);
    } else {
        budget_finish(budget, true);
        it->explorer.proof->report.doubt = budget->overrun == OUT_OF_MEMORY ? DOUBT_SIZE : DOUBT_TIME;
    }
}

/* If memory runs out here, no block is marked. */
static void conclude(ScriptProver *it) {
    Budget *budget = &it->explorer.budget;
    if (budget->overrun == OUT_OF_MEMORY || budget->overrun == INTERRUPTED)
        return;
    if (setjmp(budget->stop) == 0)
        mark_blocks(it);
}

static ScriptProof *give_verdict(ScriptProof *proof) {
    RouteReport *report = &proof->report;
    report->verdict = report->failures.count ? VERDICT_FAILS : report->doubt ? VERDICT_UNKNOWN : VERDICT_SOUND;
    report->lists_are_exact &= report->verdict != VERDICT_UNKNOWN;
    return proof;
}

ScriptProof *script_prove(Module *module, const StoryLines *lines, const Program *program, ProofLimits limits) {
    /* What a script without a choice gets when no time is allowed, since it has only to be run. */
    const double least_seconds = 1;
    ScriptProof *proof = NEW(module->arena, ScriptProof);
    if (module->cast || (limits.max_seconds == 0 && has_choice(module))) {
        proof->report.doubt = module->cast ? DOUBT_WORLD : DOUBT_TIME;
        return give_verdict(proof);
    }
    ScriptProver it = {.explorer = {.module = module, .proof = proof}, .lines = lines, .program = program};
    limits.max_seconds = limits.max_seconds > 0 ? limits.max_seconds : least_seconds;
    budget_start(&it.explorer.budget, limits);
    settle_within_budget(&it);
    conclude(&it);
    if (has_met_menu(&it))
        forget_all_but_errors(proof);
    machine_free(&it.explorer.machine);
    arena_free(&it.scratch);
    arena_free(&it.arena);
    return it.explorer.budget.overrun == INTERRUPTED ? NULL : give_verdict(proof);
}
