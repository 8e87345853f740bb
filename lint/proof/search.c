#include "lint/proof/search.h"

#include "support/bits.h"

enum {
    MOST_BYTES = 600 << 20,
    ROUNDS_OF_A_LOOP = 512, /* a rank is left behind after this many times the width */
    WORK_FOR_A_STATE = 32,
};

void search_forget_keys(Search *search) {
    search->keys = (KeyTable){0};
    memset(&search->fronts, 0, sizeof search->fronts);
}

void search_restart(Search *search, uint32_t rank_count, uint32_t width) {
    search_forget_keys(search);
    search->frontier = (Frontier){.rank_count = rank_count,
                                  .width = width,
                                  .waiting = NEW_ARRAY(search->arena, Waiting *, rank_count),
                                  .ranks = NEW_ARRAY(search->arena, uint64_t, rank_count / WORD_BITS + 1),
                                  .expanded = NEW_ARRAY(search->arena, uint64_t, rank_count)};
}

bool search_is_too_large(const Search *search) {
    return search->other_bytes + keys_bytes(&search->keys) + sizeof(Visit) * search->visits.capacity > MOST_BYTES;
}

/* ---- States ---- */

Waiting *search_new_state(Search *search) {
    Waiting *waiting = search->spare;
    if (waiting) {
        search->spare = waiting->next;
        return waiting;
    }
    search->other_bytes += sizeof(Waiting) + search->state_size + 2 * sizeof(Waiting *);
    return arena_alloc(search->arena, sizeof(Waiting) + search->state_size);
}

void search_release(Search *search, Waiting *waiting) {
    waiting->next = search->spare;
    search->spare = waiting;
}

uint32_t search_add_visit(Search *search, Visit how) {
    VEC_PUSH(search->arena, &search->visits, how);
    search->budget->work += WORK_FOR_A_STATE;
    return search->visits.count - 1;
}

static bool admit_to_front(Search *search, StateDescription description, Visit how, Waiting *waiting) {
    if (!waiting->key) {
        waiting->key = keys_add(search->key_arena, &search->keys, description.key, search->fronts.count);
        VEC_PUSH(search->key_arena, &search->fronts, (ParetoFront){0});
    }
    ParetoFront *front = &search->fronts.items[keys_number(&search->keys, waiting->key)];
    waiting->visit = front_find_dominating(front, description.vector, description.vector_length, &search->budget->work);
    if (waiting->visit != NO_INDEX)
        return false;
    waiting->visit = search_add_visit(search, how);
    front_add(search->key_arena, front, description.vector, description.vector_length, waiting->visit,
              &search->dominated);
    search->other_bytes += sizeof *front + 2 * sizeof(double) * (description.vector_length + 1);
    while (search->dominated.count)
        search->visits.items[search->dominated.items[--search->dominated.count]].is_dominated = true;
    return true;
}

bool search_admit(Search *search, StateDescription description, Visit how, Waiting *waiting) {
    waiting->key = keys_find(&search->keys, description.key);
    if (description.vector_length)
        return admit_to_front(search, description, how, waiting);
    if (waiting->key) {
        waiting->visit = keys_number(&search->keys, waiting->key);
        return false;
    }
    waiting->visit = search_add_visit(search, how);
    waiting->key = keys_add(search->key_arena, &search->keys, description.key, waiting->visit);
    return true;
}

void search_trace(const Search *search, Visit last, NumberList *moves) {
    moves->count = 0;
    VEC_PUSH(search->arena, moves, last.move);
    while (last.parent != NO_INDEX) {
        last = search->visits.items[last.parent];
        VEC_PUSH(search->arena, moves, last.move);
    }
    for (uint32_t low = 0, high = moves->count - 1; low < high; low++, high--) {
        uint32_t move = moves->items[low];
        moves->items[low] = moves->items[high];
        moves->items[high] = move;
    }
}

/* ---- The order of work ---- */

void search_enqueue(Search *search, Waiting *waiting, uint32_t rank) {
    Frontier *frontier = &search->frontier;
    waiting->rank = rank;
    waiting->next = frontier->waiting[rank];
    frontier->waiting[rank] = waiting;
    bits_add(frontier->ranks, rank);
    frontier->first_word = MIN(frontier->first_word, (size_t)rank / WORD_BITS);
}

static int compare_promises(const void *left, const void *right) {
    const Waiting *a = *(Waiting *const *)left, *b = *(Waiting *const *)right;
    return a->promise != b->promise ? COMPARE(b->promise, a->promise) : COMPARE(a->visit, b->visit);
}

/* Makes a batch of the states that wait at the rank, as far as there is room. */
static void gather(Search *search, uint32_t rank) {
    Frontier *frontier = &search->frontier;
    for (Waiting *it; (it = frontier->waiting[rank]);) {
        frontier->waiting[rank] = it->next;
        if (search->visits.items[it->visit].is_dominated)
            search_release(search, it);
        else
            VEC_PUSH(search->arena, &frontier->batch, it);
    }
    bits_remove(frontier->ranks, rank);
    uint64_t width = frontier->width, room = MIN(width, ROUNDS_OF_A_LOOP * width - frontier->expanded[rank]);
    if (frontier->batch.count > room) {
        VEC_SORT(frontier->batch, compare_promises);
        search->is_narrow = true;
    }
    while (frontier->batch.count > room)
        search_release(search, frontier->batch.items[--frontier->batch.count]);
    frontier->expanded[rank] += frontier->batch.count;
}

Waiting *search_next(Search *search) {
    Frontier *frontier = &search->frontier;
    if (search->current)
        search_release(search, search->current);
    search->current = NULL;
    budget_spend(search->budget, 1);
    while (!frontier->batch.count && frontier->first_word <= frontier->rank_count / WORD_BITS) {
        uint64_t ranks = frontier->ranks[frontier->first_word];
        if (ranks)
            gather(search, (uint32_t)frontier->first_word * WORD_BITS + bits_lowest(ranks));
        else
            frontier->first_word++;
    }
    if (frontier->batch.count && !search_is_too_large(search))
        search->current = frontier->batch.items[--frontier->batch.count];
    return search->current;
}
