/* A route that a proof has found, as what `codexc play` needs in order to follow it. */
#ifndef LINT_PROOF_WITNESS_H
#define LINT_PROOF_WITNESS_H

#include "ir/module.h"
#include "support/notations/json.h"

typedef struct Witness {
    VEC(uint32_t) picks; /* at each choice or offer, among those on show, from 0 */
    VEC(bool) victories; /* up to the last defeat, since battles are won unless told otherwise */
    Str progress;        /* the persistent variables as a JSON object; empty if it needs none */
    bool has_roles;      /* the story has, so it is played with `--assume` */
    VEC(Name) world;     /* the world states that it takes as true, in load order */
} Witness;

static inline bool witness_has_needs(const Witness *witness) {
    return witness->victories.count || witness->progress.length;
}

/* Each writes one value: the picks; an object with the battles and the persistent variables. NULL gives null. */
void witness_write_picks(const Witness *witness, Json *json);
void witness_write_needs(const Witness *witness, Json *json);

/* In a story with roles, writes the key `world` and its value. `witness` may be NULL. */
void witness_write_world(const Witness *witness, Json *json);

/* Appends the command that replays it, for a shell, between two `quote`s. `play` finds the story at `path`. */
void witness_add_command(const Witness *witness, const char *path, const char *quote, Buf *out);

/* Adds a note with that command. */
void witness_note(const Witness *witness, const char *path, Diagnostic *diagnostic);

#endif
