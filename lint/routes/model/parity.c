/* Each change that an outcome can make is a vector over GF(2), and the invariants are the null space of those. */
#include "lint/routes/model/parity.h"

#include "support/bits.h"

enum { WORDS = 16, MOST_COLUMNS = WORDS * WORD_BITS };

typedef struct Vector {
    uint64_t words[WORDS];
} Vector;

typedef struct Matrix {
    Prover *prover;
    Map columns; /* from a state's index */
    uint32_t width;
    Vector *rows; /* by the column of its pivot, which no other row has; empty where that column has none */
} Matrix;

static void flip(const Matrix *matrix, Vector *vector, const State *state) {
    bits_flip(vector->words, map_get_index(&matrix->columns, state->index));
}

static void add_to(Vector *sum, const Vector *other) {
    for (size_t i = 0; i < WORDS; i++)
        sum->words[i] ^= other->words[i];
}

/* One step of Gauss-Jordan elimination: the row is reduced by the others, and what is left of it clears its pivot's
 * column in them. */
static void add_row(Matrix *matrix, Vector row) {
    uint32_t pivot = 0;
    prover_spend(matrix->prover, matrix->width);
    for (uint32_t column = 0; column < matrix->width; column++)
        if (bits_have(row.words, column))
            add_to(&row, &matrix->rows[column]);
    while (pivot < matrix->width && !bits_have(row.words, pivot))
        pivot++;
    if (pivot == matrix->width)
        return;
    for (uint32_t other = 0; other < matrix->width; other++)
        if (bits_have(matrix->rows[other].words, pivot))
            add_to(&matrix->rows[other], &row);
    matrix->rows[pivot] = row;
}

/* Whether the member can be the active one while the guard matches. */
static bool admits(const Guard *guard, const State *member) {
    FOR_EACH (State *const, state, guard->all)
        if ((*state)->group == member->group && *state != member)
            return false;
    FOR_EACH (State *const, state, guard->none)
        if (*state == member)
            return false;
    return true;
}

/* Adds the change from one choice of old members, and the difference that each other choice makes. */
static void add_changes(Matrix *matrix, const Passage *outcome) {
    Vector change = {0};
    FOR_EACH (State *const, state, outcome->effects) {
        if (!(*state)->group)
            continue;
        const State *first = NULL;
        FOR_EACH (State *const, old, (*state)->group->members) {
            if (!admits(&outcome->owner->guard, *old))
                continue;
            if (!first) {
                first = *old;
                flip(matrix, &change, first);
                flip(matrix, &change, *state);
                continue;
            }
            Vector difference = {0};
            flip(matrix, &difference, first);
            flip(matrix, &difference, *old);
            add_row(matrix, difference);
        }
    }
    add_row(matrix, change);
}

Invariants parity_invariants(Prover *prover, Arena *arena, const PoolStage *stage, const StateList *members) {
    Invariants invariants = {0};
    if (!members->count || members->count > MOST_COLUMNS)
        return invariants;
    Matrix matrix = {.prover = prover, .width = members->count, .rows = NEW_ARRAY(arena, Vector, members->count)};
    for (uint32_t column = 0; column < matrix.width; column++)
        map_put_index(arena, &matrix.columns, members->items[column]->index, column);
    FOR_EACH (const StoryModule *const, module, *stage)
        FOR_EACH (const Passage *const, outcome, prover->model.outcomes[(*module)->index])
            add_changes(&matrix, *outcome);

    /* Each column without a pivot gives one vector of the basis: itself, and the pivot of every row that has it. */
    for (uint32_t free_column = 0; free_column < matrix.width; free_column++) {
        if (bits_have(matrix.rows[free_column].words, free_column))
            continue;
        StateList invariant = {0};
        for (uint32_t column = 0; column < matrix.width; column++)
            if (column == free_column || bits_have(matrix.rows[column].words, free_column))
                VEC_PUSH(arena, &invariant, members->items[column]);
        VEC_PUSH(arena, &invariants, invariant);
    }
    return invariants;
}
