#include "lint/scripts/search/search.h"

#include "lint/bits.h"
#include "lint/draw.h"
#include "lint/scripts/search/front.h"
#include "runtime/vm/operations.h"

#include <math.h>

enum {
    MOST_BYTES = 600 << 20,
    BYTES_FOR_A_VISIT = 128,
    ROUNDS_OF_A_LOOP = 512, /* a point is left behind after this many times the width */
    WORK_BETWEEN_LOOKS = 1 << 15,
};

typedef enum MoveKind { MOVE_ON, MOVE_PICK, MOVE_BATTLE, MOVE_RESTART } MoveKind;

/* How a state was come to. */
typedef struct Visit {
    uint32_t parent;
    uint32_t way; /* of a restart: its place in `progress` */
    MoveKind kind : 8;
    bool is_beaten; /* a better state has come since */
    bool is_closed; /* all its moves have been made, and none of them stopped the story */
} Visit;

/* A state that waits for its turn. Its FrozenState follows it. */
typedef struct Waiting {
    struct Waiting *next;
    double promise;
    uint32_t visit, point;
} Waiting;

typedef struct MoveMade {
    uint32_t from, to;
} MoveMade;

/* What is kept apart for each slice that a search uses. */
typedef struct Frontier {
    Interner keys;
    VEC(ParetoFront) fronts; /* by key */
    Waiting **waiting;       /* by rank */
    uint64_t *ranks;         /* the set of those at which some state waits */
    size_t first_word;       /* none before it has a member */
    uint64_t *expanded;      /* by rank */
    Waiting *restarts;       /* they wait until nothing else does, so that a route needs progress only if it must */
} Frontier;

typedef struct Search {
    Expedition *expedition;
    Machine *machine;
    const PointGraph *graph;
    Arena *arena;
    SearchGoal goal;
    Frontier frontier;
    double *weights; /* by global */
    bool is_narrow;
    size_t bytes;

    VEC(Visit) visits;
    VEC(Str) progress;
    VEC(MoveMade) moves; /* only in a search for traps */
    NumberList steps;    /* likewise, by visit */
    NumberList points;   /* by control */
    Waiting *spare, *found;

    VEC(uint64_t) key;
    VEC(double) vector;
    NumberList beaten;
    VEC(Waiting *) batch;
} Search;

void expedition_check_time(Expedition *expedition) {
    expedition->next_look = expedition->machine.work + WORK_BETWEEN_LOOKS;
    expedition->is_late = deadline_has_passed(&expedition->deadline);
    if (expedition->is_late)
        longjmp(expedition->stop, 1);
}

static bool seeks_traps(const Search *search) {
    return search->goal.step == NO_INDEX && search->goal.ending == NO_INDEX;
}

static bool has_found(const Search *search) {
    return search->goal.step != NO_INDEX     ? search->machine->reached[search->goal.step]
           : search->goal.ending != NO_INDEX ? search->expedition->endings[search->goal.ending] != NULL
                                             : false;
}

/* ---- Routes ---- */

static ScriptRoute route_to(const Search *search, Visit last) {
    Arena *arena = search->expedition->module->arena;
    ScriptRoute route = {0};
    VEC(Visit) moves = {0};
    for (; last.kind != MOVE_RESTART; last = search->visits.items[last.parent])
        VEC_PUSH(search->arena, &moves, last);
    Str progress = search->progress.items[last.way];
    route.progress = (Str){str_copy(arena, progress), progress.length};
    while (moves.count) {
        Visit move = moves.items[--moves.count];
        if (move.kind == MOVE_PICK)
            VEC_PUSH(arena, &route.picks, move.way);
        else if (move.kind == MOVE_BATTLE)
            VEC_PUSH(arena, &route.victories, move.way == BATTLE_WON);
    }
    while (route.victories.count && VEC_LAST(route.victories))
        route.victories.count--;
    return route;
}

static void record_ending(Search *search, Visit move) {
    Expedition *expedition = search->expedition;
    ScriptRoute **known = &expedition->endings[(uint32_t)(search->machine->vm.trail.ending + 1)];
    if (*known)
        return;
    ScriptRoute route = route_to(search, move);
    *known = arena_copy(expedition->module->arena, &route, sizeof route);
}

/* The step that the machine is at, or inside a built-in function the one that called it. */
static uint32_t written_step(const Search *search) {
    const Machine *machine = search->machine;
    uint32_t step = machine_step(machine, machine->at);
    for (uint32_t i = machine->vm.frames.count; i-- && !search->graph->steps->all.items[step].node->span.file;)
        step = machine_step(machine, machine->vm.frames.items[i].call);
    return step;
}

static void record_failure(Search *search, uint32_t step, const char *error, Visit move) {
    Expedition *expedition = search->expedition;
    Arena *arena = expedition->module->arena;
    ScriptFailure failure = {search->graph->steps->all.items[step].node->span,
                             error ? str_copy(arena, str_from(error)) : NULL, route_to(search, move)};
    VEC_PUSH(arena, &expedition->proof->failures, failure);
}

static void record_fault(Search *search, Visit move) {
    uint32_t step = written_step(search);
    if (!search->expedition->has_failed[step])
        record_failure(search, step, search->machine->vm.fault.message, move);
    search->expedition->has_failed[step] = true;
}

/* ---- States ---- */

static FrozenState *state_of(Waiting *waiting) {
    return (FrozenState *)(waiting + 1);
}

static Waiting *new_waiting(Search *search) {
    Waiting *waiting = search->spare;
    if (waiting) {
        search->spare = waiting->next;
        return waiting;
    }
    size_t size = sizeof(Waiting) + sizeof(FrozenState) + search->machine->chunk_count * sizeof(uint32_t);
    search->bytes += size;
    return arena_alloc(search->arena, size);
}

static void release(Search *search, Waiting *waiting) {
    waiting->next = search->spare;
    search->spare = waiting;
}

static void enqueue(Search *search, Waiting *waiting) {
    Frontier *frontier = &search->frontier;
    uint32_t rank = point_numbered(search->graph, waiting->point)->rank;
    waiting->next = frontier->waiting[rank];
    frontier->waiting[rank] = waiting;
    bits_add(frontier->ranks, rank);
    frontier->first_word = MIN(frontier->first_word, (size_t)rank / WORD_BITS);
}

/* Adds a global that matters to the key, or to the vector if it matters one way. Gives what it adds to the promise. */
static double describe_global(Search *search, uint32_t global, Polarity polarity) {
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

/* The front of the states that differ from this one only in being better or worse. */
static ParetoFront *describe(Search *search, Waiting *waiting) {
    const FrozenState *state = state_of(waiting);
    const uint64_t *more = slice_sets_at(search->goal.slice, waiting->point), *less = more + search->graph->words;
    search->key.count = search->vector.count = 0;
    VEC_PUSH(search->arena, &search->key,
             key_of_pair(state->control->id, search->goal.ending == NO_INDEX ? 0 : state->trail->id));
    waiting->promise = 0;
    for (uint32_t word = 0; word < search->graph->words; word++) {
        for (uint64_t rest = more[word] | less[word]; rest; rest &= rest - 1) {
            uint32_t global = word * WORD_BITS + bits_lowest(rest);
            waiting->promise +=
                describe_global(search, global, slice_polarity(search->goal.slice, waiting->point, global));
        }
    }
    Frontier *frontier = &search->frontier;
    size_t size = search->key.count * sizeof(uint64_t);
    uint32_t id = intern(search->arena, &frontier->keys, (Str){(const char *)search->key.items, size})->id;
    if (id == frontier->fronts.count) {
        VEC_PUSH(search->arena, &frontier->fronts, (ParetoFront){0});
        search->bytes += size;
    }
    return &frontier->fronts.items[id];
}

static uint32_t add_visit(Search *search, Visit move) {
    VEC_PUSH(search->arena, &search->visits, move);
    if (seeks_traps(search))
        VEC_PUSH(search->arena, &search->steps, written_step(search));
    search->bytes += BYTES_FOR_A_VISIT + 2 * sizeof(double) * search->vector.count;
    return search->visits.count - 1;
}

static Waiting *freeze(Search *search) {
    Waiting *waiting = new_waiting(search);
    machine_freeze(search->machine, state_of(waiting));
    uint32_t control = state_of(waiting)->control->id;
    if (control >= search->points.count)
        VEC_PUSH(search->arena, &search->points, machine_point(search->machine));
    waiting->point = search->points.items[control];
    return waiting;
}

/* Keeps the machine's state, unless one as good is known. NULL if it is not kept. */
static Waiting *admit(Search *search, Visit move) {
    const Slice *slice = search->goal.slice;
    Waiting *waiting = freeze(search);
    if (!slice->is_exact && !slice->leads[waiting->point]) {
        release(search, waiting);
        return NULL;
    }
    ParetoFront *front = describe(search, waiting);
    uint32_t known = front_find_better(front, search->vector.items, search->vector.count, &search->machine->work);
    waiting->visit = known == NO_INDEX ? add_visit(search, move) : known;
    if (seeks_traps(search) && move.kind != MOVE_RESTART) {
        VEC_PUSH(search->arena, &search->moves, (MoveMade){move.parent, waiting->visit});
        search->bytes += 2 * sizeof(MoveMade);
    }
    if (known != NO_INDEX) {
        release(search, waiting);
        return NULL;
    }
    front_add(search->arena, front, search->vector.items, search->vector.count, waiting->visit, &search->beaten);
    while (search->beaten.count)
        search->visits.items[search->beaten.items[--search->beaten.count]].is_beaten = true;
    machine_freeze_globals(search->machine, state_of(waiting));
    return waiting;
}

/* Starts a playthrough. A file cannot say that two persistent variables hold one container, so such a state is left
 * out. */
static void restart(Search *search, bool keep_progress) {
    machine_restart(search->machine, keep_progress);
    Waiting *waiting = admit(search, (Visit){.parent = NO_INDEX, .way = search->progress.count, .kind = MOVE_RESTART});
    Str progress;
    if (!waiting)
        return;
    if (search->machine->shares_containers || !machine_progress(search->machine, search->arena, &progress)) {
        search->is_narrow = true;
        return;
    }
    VEC_PUSH(search->arena, &search->progress, progress);
    search->bytes += progress.length;
    waiting->next = search->frontier.restarts;
    search->frontier.restarts = waiting;
}

static void keep_found(Search *search, Visit move) {
    search->found = freeze(search);
    search->found->visit = add_visit(search, move);
    machine_freeze_globals(search->machine, state_of(search->found));
}

/* Deals with where a move has led. False if the story has stopped there. */
static bool arrive(Search *search, Visit move) {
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
static void expand(Search *search, Waiting *waiting) {
    Expedition *expedition = search->expedition;
    Machine *machine = search->machine;
    machine_thaw(machine, state_of(waiting));
    MoveKind kind = machine->halt == HALT_CHOICE ? MOVE_PICK : machine->halt == HALT_BATTLE ? MOVE_BATTLE : MOVE_ON;
    uint32_t ways = machine_ways(machine), first = kind == MOVE_PICK ? draw_below(&expedition->random, ways) : 0;
    bool goes_on = true;
    for (uint32_t i = 0; i < ways && !has_found(search); i++) {
        if (i)
            machine_thaw(machine, state_of(waiting));
        machine_move(machine, (first + i) % ways);
        goes_on &= arrive(search, (Visit){.parent = waiting->visit, .way = (first + i) % ways, .kind = kind});
    }
    search->visits.items[waiting->visit].is_closed = goes_on;
    if (machine->work >= expedition->next_look)
        expedition_check_time(expedition);
}

/* ---- The order of work ---- */

static uint32_t next_rank(Search *search) {
    Frontier *frontier = &search->frontier;
    size_t words = search->graph->points.count / WORD_BITS + 1;
    while (frontier->first_word < words && !frontier->ranks[frontier->first_word])
        frontier->first_word++;
    if (frontier->first_word < words)
        return (uint32_t)frontier->first_word * WORD_BITS + bits_lowest(frontier->ranks[frontier->first_word]);
    if (!frontier->restarts)
        return NO_INDEX;
    for (Waiting *it; (it = frontier->restarts);) {
        frontier->restarts = it->next;
        enqueue(search, it);
    }
    return 0;
}

static int compare_promises(const void *left, const void *right) {
    const Waiting *a = *(Waiting *const *)left, *b = *(Waiting *const *)right;
    return a->promise != b->promise ? COMPARE(b->promise, a->promise) : COMPARE(a->visit, b->visit);
}

static bool is_too_large(const Search *search) {
    return search->bytes + search->machine->freezer.bytes > MOST_BYTES;
}

static void expand_rank(Search *search, uint32_t rank) {
    Frontier *frontier = &search->frontier;
    search->batch.count = 0;
    for (Waiting *it; (it = frontier->waiting[rank]);) {
        frontier->waiting[rank] = it->next;
        if (search->visits.items[it->visit].is_beaten)
            release(search, it);
        else
            VEC_PUSH(search->arena, &search->batch, it);
    }
    bits_remove(frontier->ranks, rank);
    uint64_t width = search->goal.width, room = MIN(width, ROUNDS_OF_A_LOOP * width - frontier->expanded[rank]);
    if (search->batch.count > room) {
        VEC_SORT(search->batch, compare_promises);
        search->is_narrow = true;
    }
    for (uint32_t i = search->batch.count; i--;) {
        Waiting *it = search->batch.items[i];
        if (i < room && !has_found(search) && !is_too_large(search)) {
            expand(search, it);
            frontier->expanded[rank]++;
        }
        release(search, it);
    }
}

static void explore(Search *search) {
    for (uint32_t rank; !has_found(search) && !is_too_large(search) && (rank = next_rank(search)) != NO_INDEX;)
        expand_rank(search, rank);
}

/* The slice's hints are varied from one search to the next, so that a bad one does not mislead them all. */
static void aim(Search *search, SearchGoal goal) {
    Arena *arena = search->arena;
    uint32_t points = search->graph->points.count, globals = search->expedition->module->globals.count;
    search->goal = goal;
    search->frontier = (Frontier){.waiting = NEW_ARRAY(arena, Waiting *, points),
                                  .ranks = NEW_ARRAY(arena, uint64_t, points / WORD_BITS + 1),
                                  .expanded = NEW_ARRAY(arena, uint64_t, points)};
    search->weights = NEW_ARRAY(arena, double, globals);
    for (uint32_t i = 0; i < globals; i++) {
        double leaning = goal.slice->leanings[i], noise = draw_below(&search->expedition->random, 1024) / 1024.0;
        search->weights[i] = leaning == 0 ? (noise - 0.5) / 8 : goal.width == 1 ? leaning : leaning * (0.5 + noise);
    }
}

/* ---- Traps ---- */

static int compare_targets(const void *left, const void *right) {
    return COMPARE(((const MoveMade *)left)->to, ((const MoveMade *)right)->to);
}

/* A trap is a state from which no way leads to one that stops the story, or to one that was left out. */
static void find_trap(Search *search) {
    uint32_t count = search->visits.count;
    uint32_t *first_move = NEW_ARRAY(search->arena, uint32_t, count);
    NumberList stack = {0};
    Visit *visits = search->visits.items;
    VEC_SORT(search->moves, compare_targets);
    for (uint32_t i = search->moves.count; i--;)
        first_move[search->moves.items[i].to] = i;
    for (uint32_t i = 0; i < count; i++)
        if (!visits[i].is_closed)
            VEC_PUSH(search->arena, &stack, i);
    while (stack.count) {
        uint32_t to = stack.items[--stack.count];
        for (uint32_t i = first_move[to]; i < search->moves.count && search->moves.items[i].to == to; i++) {
            uint32_t from = search->moves.items[i].from;
            if (visits[from].is_closed)
                VEC_PUSH(search->arena, &stack, from);
            visits[from].is_closed = false;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        /* The start of a playthrough is no place to point at, and the state after it is trapped too. */
        if (visits[i].is_closed && visits[i].kind != MOVE_RESTART) {
            search->expedition->has_trap = true;
            record_failure(search, search->steps.items[i], NULL, visits[i]);
            return;
        }
    }
}

/* What few routes reach is followed by more that few reach, so one route plays on from there, trying every option. */
static void play_on(Search *search) {
    aim(search, (SearchGoal){NO_INDEX, NO_INDEX, &search->expedition->soundness, 1});
    enqueue(search, search->found);
    explore(search);
}

SearchResult search_run(Expedition *expedition, Arena *arena, SearchGoal goal) {
    Machine *machine = &expedition->machine;
    Search search = {.expedition = expedition, .machine = machine, .graph = machine->graph, .arena = arena};
    machine_use_store(machine, arena);
    aim(&search, goal);
    restart(&search, false);
    explore(&search);
    if (has_found(&search)) {
        if (search.found)
            play_on(&search);
        return SEARCH_FOUND;
    }
    if (seeks_traps(&search) && !expedition->has_trap && !slice_find_chance(goal.slice, machine->reached))
        find_trap(&search);
    return is_too_large(&search) ? SEARCH_TOO_LARGE : search.is_narrow ? SEARCH_NARROW : SEARCH_EXHAUSTED;
}
