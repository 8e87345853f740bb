#include "lint/scripts/search/explorer.h"

#include "lint/proof/search.h"
#include "runtime/vm/operations.h"
#include "support/bits.h"
#include "support/draw.h"

#include <math.h>

/* A Visit's move is its way times MOVE_KINDS, plus its kind. The way of a restart is its place in `progress`. */
typedef enum MoveKind { MOVE_ON, MOVE_PICK, MOVE_BATTLE, MOVE_RESTART, MOVE_KINDS } MoveKind;

typedef struct MoveMade {
    uint32_t from, to;
} MoveMade;

/* What a search for traps keeps of each visit. */
typedef struct TrapFacts {
    uint32_t step;
    bool is_closed; /* all its moves have been made, and none of them stopped the story */
} TrapFacts;

typedef struct ScriptSearch {
    Search states; /* what it keeps of each is a FrozenState */
    ScriptExplorer *explorer;
    Machine *machine;
    const PointGraph *graph;
    Arena *arena;
    SearchGoal goal;
    double *weights; /* by global */

    VEC(Str) progress;
    VEC(MoveMade) moves;  /* only in a search for traps */
    VEC(TrapFacts) facts; /* likewise, by visit */
    NumberList points;    /* by control */
    Waiting *found;
    size_t freezer_bytes; /* those that `states` has been told of */

    VEC(uint64_t) key;
    VEC(double) vector;
    NumberList trace;
} ScriptSearch;

static Visit visit_by(uint32_t parent, MoveKind kind, uint32_t way) {
    return (Visit){.parent = parent, .move = way * MOVE_KINDS + kind};
}

static bool seeks_traps(const ScriptSearch *search) {
    return search->goal.step == NO_INDEX && search->goal.ending == NO_INDEX;
}

static bool has_found(const ScriptSearch *search) {
    return search->goal.step != NO_INDEX     ? search->machine->reached[search->goal.step]
           : search->goal.ending != NO_INDEX ? search->explorer->endings[search->goal.ending] != NULL
                                             : false;
}

/* ---- Routes ---- */

static Witness route_to(ScriptSearch *search, Visit last) {
    Arena *arena = search->explorer->module->arena;
    Witness route = {0};
    search_trace(&search->states, last, &search->trace);
    FOR_EACH (const uint32_t, move, search->trace) {
        uint32_t kind = *move % MOVE_KINDS, way = *move / MOVE_KINDS;
        if (kind == MOVE_PICK)
            VEC_PUSH(arena, &route.picks, way);
        else if (kind == MOVE_BATTLE)
            VEC_PUSH(arena, &route.victories, way == BATTLE_WON);
        else if (kind == MOVE_RESTART)
            route.progress = (Str){str_copy(arena, search->progress.items[way]), search->progress.items[way].length};
    }
    while (route.victories.count && VEC_LAST(route.victories))
        route.victories.count--;
    return route;
}

static void record_ending(ScriptSearch *search, Visit move) {
    ScriptExplorer *explorer = search->explorer;
    Witness **known = &explorer->endings[(uint32_t)(search->machine->vm.trail.ending + 1)];
    if (*known)
        return;
    Witness route = route_to(search, move);
    *known = arena_copy(explorer->module->arena, &route, sizeof route);
}

/* The step that the machine is at, or inside a built-in function the one that called it. */
static uint32_t written_step(const ScriptSearch *search) {
    const Machine *machine = search->machine;
    uint32_t step = machine_step(machine, machine->at);
    for (uint32_t i = machine->vm.frames.count; i-- && !search->graph->steps->all.items[step].node->span.file;)
        step = machine_step(machine, machine->vm.frames.items[i].call);
    return step;
}

static void record_failure(ScriptSearch *search, uint32_t step, const char *error, Visit move) {
    ScriptExplorer *explorer = search->explorer;
    Arena *arena = explorer->module->arena;
    RouteFailure failure = {search->graph->steps->all.items[step].node->span,
                            error ? str_copy(arena, str_from(error)) : NULL, route_to(search, move)};
    VEC_PUSH(arena, &explorer->proof->report.failures, failure);
}

static void record_fault(ScriptSearch *search, Visit move) {
    uint32_t step = written_step(search);
    if (!search->explorer->has_failed[step])
        record_failure(search, step, search->machine->vm.fault.message, move);
    search->explorer->has_failed[step] = true;
}

/* ---- States ---- */

static FrozenState *state_of(Waiting *waiting) {
    return waiting_state(waiting);
}

static uint32_t point_of(const ScriptSearch *search, Waiting *waiting) {
    return search->points.items[state_of(waiting)->control->id];
}

static void enqueue(ScriptSearch *search, Waiting *waiting) {
    search_enqueue(&search->states, waiting, point_numbered(search->graph, point_of(search, waiting))->rank);
}

/* Adds a global that matters to the key, or to the vector if it matters one way. Gives what it adds to the promise. */
static double describe_global(ScriptSearch *search, uint32_t global, Polarity polarity) {
    const GlobalFacts *facts = &search->graph->globals[global];
    Value value = search->machine->frozen[global];
    double number = value_is_number(value) ? value_number(value) : value == value_of_boolean(true);
    if (value_is_number(value) && !isnan(number)) {
        number = number < facts->floor ? facts->floor : number > facts->ceiling ? facts->ceiling : number;
        value = value_of_double(number);
    }
    if (polarity == MATTERS_EXACTLY || !isfinite(number)) {
        VEC_PUSH(search->arena, &search->key, value);
    } else {
        VEC_PUSH(search->arena, &search->key, VALUE_UNSET);
        VEC_PUSH(search->arena, &search->vector, polarity == MORE_HELPS ? number : -number);
    }
    return isfinite(number) ? search->weights[global] * number : 0;
}

/* Also sets the state's promise. */
static StateDescription describe(ScriptSearch *search, Waiting *waiting) {
    const FrozenState *state = state_of(waiting);
    uint32_t point = point_of(search, waiting);
    const uint64_t *more = slice_sets_at(search->goal.slice, point), *less = more + search->graph->words;
    search->key.count = search->vector.count = 0;
    VEC_PUSH(search->arena, &search->key,
             key_of_pair(state->control->id, search->goal.ending == NO_INDEX ? 0 : state->trail->id));
    waiting->promise = 0;
    for (uint32_t word = 0; word < search->graph->words; word++) {
        for (uint64_t rest = more[word] | less[word]; rest; rest &= rest - 1) {
            uint32_t global = word * WORD_BITS + bits_lowest(rest);
            waiting->promise += describe_global(search, global, slice_polarity(search->goal.slice, point, global));
        }
    }
    return (StateDescription){key_of_words(search->key.items, search->key.count), search->vector.items,
                              search->vector.count};
}

static Waiting *freeze(ScriptSearch *search) {
    Waiting *waiting = search_new_state(&search->states);
    machine_freeze(search->machine, state_of(waiting));
    if (state_of(waiting)->control->id >= search->points.count)
        VEC_PUSH(search->arena, &search->points, machine_point(search->machine));
    return waiting;
}

static void note_move(ScriptSearch *search, uint32_t from, uint32_t to, bool is_new) {
    if (is_new)
        VEC_PUSH(search->arena, &search->facts, (TrapFacts){.step = written_step(search)});
    if (from != NO_INDEX)
        VEC_PUSH(search->arena, &search->moves, (MoveMade){from, to});
    search->states.other_bytes += 2 * (sizeof(MoveMade) + is_new * sizeof(TrapFacts));
}

/* Keeps the machine's state, unless one as good is known. NULL if it is not kept. */
static Waiting *admit(ScriptSearch *search, Visit move) {
    const Slice *slice = search->goal.slice;
    Waiting *waiting = freeze(search);
    bool is_kept = slice->is_exact || slice->leads[point_of(search, waiting)];
    if (is_kept) {
        is_kept = search_admit(&search->states, describe(search, waiting), move, waiting);
        if (seeks_traps(search))
            note_move(search, move.parent, waiting->visit, is_kept);
    }
    if (!is_kept) {
        search_release(&search->states, waiting);
        return NULL;
    }
    machine_freeze_globals(search->machine, state_of(waiting));
    return waiting;
}

/* Starts a playthrough. It waits until nothing else does, so that a route needs progress only if it must. A file cannot
 * say that two persistent variables hold one container, so such a state is left out. */
static void restart(ScriptSearch *search, bool keep_progress) {
    machine_restart(search->machine, keep_progress);
    Waiting *waiting = admit(search, visit_by(NO_INDEX, MOVE_RESTART, search->progress.count));
    Str progress;
    if (!waiting)
        return;
    if (search->machine->shares_containers || !machine_progress(search->machine, search->arena, &progress)) {
        search->states.is_narrow = true;
        return;
    }
    VEC_PUSH(search->arena, &search->progress, progress);
    search->states.other_bytes += progress.length;
    search_enqueue(&search->states, waiting, search->graph->points.count);
}

static void keep_found(ScriptSearch *search, Visit move) {
    search->found = freeze(search);
    search->found->visit = search_add_visit(&search->states, move);
    machine_freeze_globals(search->machine, state_of(search->found));
}

/* Deals with where a move has led. False if the story has stopped there. */
static bool arrive(ScriptSearch *search, Visit move) {
    Machine *machine = search->machine;
    Halt halt = machine->halt;
    if (halt == HALT_FAULT) {
        record_fault(search, move);
        return false;
    }
    if (halt == HALT_END) {
        record_ending(search, move);
    } else if (has_found(search)) {
        keep_found(search, move);
    } else {
        Waiting *waiting = admit(search, move);
        if (waiting)
            enqueue(search, waiting);
    }
    if (search->goal.slice->restarts && (halt == HALT_END || halt == HALT_CHOICE) &&
        point_numbered(search->graph, machine_point(machine))->leaves_progress)
        restart(search, true);
    return halt != HALT_END;
}

/* The first way is drawn, so that successive searches keep different states for one key, and see more between them. */
static void expand(ScriptSearch *search, Waiting *waiting) {
    ScriptExplorer *explorer = search->explorer;
    Machine *machine = search->machine;
    machine_thaw(machine, state_of(waiting));
    MoveKind kind = machine->halt == HALT_CHOICE ? MOVE_PICK : machine->halt == HALT_BATTLE ? MOVE_BATTLE : MOVE_ON;
    uint32_t ways = machine_ways(machine), first = kind == MOVE_PICK ? draw_below(&explorer->random, ways) : 0;
    bool goes_on = true;
    for (uint32_t i = 0; i < ways && !has_found(search); i++) {
        if (i)
            machine_thaw(machine, state_of(waiting));
        machine_move(machine, (first + i) % ways);
        goes_on &= arrive(search, visit_by(waiting->visit, kind, (first + i) % ways));
    }
    if (seeks_traps(search))
        search->facts.items[waiting->visit].is_closed = goes_on;
}

static void explore(ScriptSearch *search) {
    Machine *machine = search->machine;
    for (Waiting *waiting; !has_found(search) && (waiting = search_next(&search->states));) {
        uint64_t before = machine->work;
        expand(search, waiting);
        search->explorer->budget.work += machine->work - before;
        search->states.other_bytes += machine->freezer.bytes - search->freezer_bytes;
        search->freezer_bytes = machine->freezer.bytes;
    }
}

/* The slice's hints are varied from one search to the next, so that a bad one does not mislead them all. */
static void aim(ScriptSearch *search, SearchGoal goal) {
    Arena *arena = search->arena;
    uint32_t globals = search->explorer->module->globals.count;
    search->goal = goal;
    search_restart(&search->states, search->graph->points.count + 1, goal.width);
    search->weights = NEW_ARRAY(arena, double, globals);
    for (uint32_t i = 0; i < globals; i++) {
        double leaning = goal.slice->leanings[i], noise = draw_below(&search->explorer->random, 1024) / 1024.0;
        search->weights[i] = leaning == 0 ? (noise - 0.5) / 8 : goal.width == 1 ? leaning : leaning * (0.5 + noise);
    }
}

/* ---- Traps ---- */

static int compare_targets(const void *left, const void *right) {
    return COMPARE(((const MoveMade *)left)->to, ((const MoveMade *)right)->to);
}

/* A trap is a state from which no way leads to one that stops the story, or to one that was left out. */
static void find_trap(ScriptSearch *search) {
    uint32_t count = search->facts.count;
    uint32_t *first_move = NEW_ARRAY(search->arena, uint32_t, count);
    NumberList stack = {0};
    TrapFacts *facts = search->facts.items;
    const Visit *visits = search->states.visits.items;
    VEC_SORT(search->moves, compare_targets);
    for (uint32_t i = search->moves.count; i--;)
        first_move[search->moves.items[i].to] = i;
    for (uint32_t i = 0; i < count; i++)
        if (!facts[i].is_closed)
            VEC_PUSH(search->arena, &stack, i);
    while (stack.count) {
        uint32_t to = stack.items[--stack.count];
        for (uint32_t i = first_move[to]; i < search->moves.count && search->moves.items[i].to == to; i++) {
            uint32_t from = search->moves.items[i].from;
            if (facts[from].is_closed)
                VEC_PUSH(search->arena, &stack, from);
            facts[from].is_closed = false;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        /* The start of a playthrough is no place to point at, and the state after it is trapped too. */
        if (facts[i].is_closed && visits[i].parent != NO_INDEX) {
            search->explorer->has_trap = true;
            record_failure(search, facts[i].step, NULL, visits[i]);
            return;
        }
    }
}

/* What few routes reach is followed by more that few reach, so one route plays on from there, trying every option. */
static void play_on(ScriptSearch *search) {
    aim(search, (SearchGoal){NO_INDEX, NO_INDEX, &search->explorer->soundness, 1});
    while (search->facts.count < search->states.visits.count)
        VEC_PUSH(search->arena, &search->facts, (TrapFacts){0});
    enqueue(search, search->found);
    explore(search);
}

SearchResult script_search(ScriptExplorer *explorer, Arena *arena, SearchGoal goal) {
    Machine *machine = &explorer->machine;
    ScriptSearch search = {.states = {.budget = &explorer->budget,
                                      .arena = arena,
                                      .key_arena = arena,
                                      .state_size = sizeof(FrozenState) + machine->chunk_count * sizeof(uint32_t)},
                           .explorer = explorer,
                           .machine = machine,
                           .graph = machine->graph,
                           .arena = arena};
    machine_use_store(machine, arena);
    aim(&search, goal);
    restart(&search, false);
    explore(&search);
    if (has_found(&search)) {
        if (search.found)
            play_on(&search);
        return SEARCH_FOUND;
    }
    if (seeks_traps(&search) && !explorer->has_trap && !slice_find_chance(goal.slice, machine->reached))
        find_trap(&search);
    return search_is_too_large(&search.states) ? SEARCH_TOO_LARGE
           : search.states.is_narrow           ? SEARCH_NARROW
                                               : SEARCH_EXHAUSTED;
}
