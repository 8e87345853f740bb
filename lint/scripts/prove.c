/* A proof from start to end: building the model, asking its questions in rounds within a budget, and the report. */
#include "lint/scripts/prover.h"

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
    ScriptProof *proof = it->explorer.proof;
    bool settled = false;
    for (uint32_t round = 0; round < PROOF_ROUNDS && !has_met_menu(it); round++) {
        ask_of_soundness(it, round);
        if (settled)
            ask_of_fringe(it, round);
        else if ((settled = ask_of_lists(it, round)))
            conclude_lists(it);
    }
    if (!proof->report.lists_are_exact || (!it->soundness.is_refuted && !proof->report.failures.count)) {
        proof->report.doubt = it->obstacle ? it->obstacle : DOUBT_SIZE;
        proof->report.doubt_span = it->obstacle_span;
    }
}

static void mark_blocks(ScriptProver *it) {
    const Module *module = it->explorer.module;
    const bool *possible = find_possible_steps(it, &it->arena);
    bool *marks = NEW_ARRAY(module->arena, bool, module->story->script->blocks.count);
    FOR_BLOCKS (block, module->story->script)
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
    it->arena = it->scratch = arena_child(it->explorer.module->arena);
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

static void free_machine(void *prover) {
    machine_free(&((ScriptProver *)prover)->explorer.machine);
}

ScriptProof *script_prove(Module *module, const StoryLines *lines, const Program *program, ProofLimits limits) {
    /* What a script without a choice gets when no time is allowed, since it has only to be run. */
    const double least_seconds = 1;
    ScriptProof *proof = NEW(module->arena, ScriptProof);
    if (module->cast || (limits.max_seconds == 0 && has_choice(module))) {
        proof->report.doubt = module->cast ? DOUBT_WORLD : DOUBT_TIME;
        return give_verdict(proof);
    }
    ScriptProver *it = arena_alloc_with_finaliser(module->arena, sizeof *it, free_machine);
    *it = (ScriptProver){.explorer = {.module = module, .proof = proof}, .lines = lines, .program = program};
    limits.max_seconds = limits.max_seconds > 0 ? limits.max_seconds : least_seconds;
    budget_start(&it->explorer.budget, limits);
    settle_within_budget(it);
    conclude(it);
    if (has_met_menu(it))
        forget_all_but_errors(proof);
    bool is_interrupted = it->explorer.budget.overrun == INTERRUPTED;
    arena_free(&it->scratch);
    arena_free(&it->arena);
    arena_finalise(it);
    return is_interrupted ? NULL : give_verdict(proof);
}
