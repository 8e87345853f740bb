/* What the compiler and the runtime agree on about resume points. docs/stories/saves.md explains how they are used. The
 * numbers and the hashes reach images and saves, so they never change. */
#ifndef SUPPORT_TABLES_STORY_POINTS_H
#define SUPPORT_TABLES_STORY_POINTS_H

#include "support/str.h"

typedef enum PointKind {
    POINT_LABEL = 0,  /* the start of a function or of a labelled block */
    POINT_SILENT = 1, /* a statement or an exit at which the story cannot stop */
    POINT_TEXT = 2,
    POINT_STAGE = 3, /* any other event that needs no answer, waits included */
    POINT_CALL = 4,  /* of a label, or of a function in which the story can stop */
    POINT_CHOICE = 5,
    POINT_BATTLE = 6,
} PointKind;

enum { POINT_KIND_COUNT = POINT_BATTLE + 1 };

/* Ends in NULL. */
extern const char *const point_kind_words[];

/* The points at which a wrong match would change the story. A save knows all of them, and tells them apart by marks. */
static inline bool point_is_landmark(uint32_t kind) {
    return kind >= POINT_CALL;
}

/* A mark is one feature of a landmark: a hash with one of these in its low bits. */
typedef enum MarkKind {
    MARK_OPTION = 0,    /* an option's label, or what is called */
    MARK_LABEL = 1,     /* the label that it stands under, or the text before its prompt */
    MARK_OUTCOME = 2,   /* the first text, or the first other statement, that an answer leads to */
    MARK_PROMPT = 3,    /* the text just before it */
    MARK_STATEMENT = 4, /* the whole statement around a call */
    MARK_WHOLE = 5,     /* all of its other marks together */
    MARK_ARGUMENTS = 6, /* those of a call or a battle */
    MARK_ID = 7,        /* a pool's name, or an option's pinned or given id */
} MarkKind;

enum { MARK_KIND_MASK = 7 };

/* A fingerprint is the low half of a hash of some source, which is never 0. */
static inline uint32_t fingerprint_of(uint64_t hash) {
    return (uint32_t)hash ? (uint32_t)hash : 1;
}

/* Combines two hashes, in an order that matters. */
uint64_t hash_mix(uint64_t hash, uint64_t more);

/* The hashes of the values that a call can have as literals. */
uint64_t hash_of_number(double number);
uint64_t hash_of_string(Str text);
uint64_t hash_of_boolean(bool truth);

#endif
