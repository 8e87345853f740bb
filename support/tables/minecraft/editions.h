/* Minecraft's editions, the versions that can be built for, and how version labels are ordered. */
#ifndef SUPPORT_TABLES_MINECRAFT_EDITIONS_H
#define SUPPORT_TABLES_MINECRAFT_EDITIONS_H

#include "support/str.h"

typedef enum Edition { EDITION_JAVA, EDITION_BEDROCK, EDITION_COUNT, NO_EDITION = EDITION_COUNT } Edition;

/* `java` and `bedrock`, ending in NULL; and the same as they start a sentence. */
extern const char *const edition_words[];
extern const char *const edition_titles[];

/* NO_EDITION for any other word, and for NULL. */
Edition edition_named(const char *word);

/* The newest target of each edition came with the later rules of Cairn. Any file may name it, but only under those
 * rules is it `latest`, or counted in a list of targets. */
enum { TARGETS_PER_EDITION = 4 };

static inline unsigned targets_counted(bool later_rules) {
    return later_rules ? TARGETS_PER_EDITION : TARGETS_PER_EDITION - 1;
}

/* A version that can be built for. */
typedef struct GameTarget {
    Edition edition;
    const char *label;
    int32_t number; /* what structure files record: Java's DataVersion, or Bedrock's block version */
} GameTarget;

/* Oldest first. */
extern const GameTarget game_targets[EDITION_COUNT][TARGETS_PER_EDITION];

static inline const GameTarget *target_newest(Edition edition, bool later_rules) {
    return &game_targets[edition][targets_counted(later_rules) - 1];
}

/* The newest under the old rules. */
static inline const GameTarget *target_latest(Edition edition) {
    return target_newest(edition, false);
}

/* The target that a label means, however it is spelt (`1.21.0` for `1.21`), or NULL. `latest` is no label. */
const GameTarget *target_labelled(Edition edition, Str label);

/* The same for the value of `--target`, where `latest` and NULL mean the newest. */
const GameTarget *target_named(Edition edition, const char *name);

/* Negative, zero or positive. Labels compare part by part as numbers, and a missing part is 0. A part that is no number
 * sorts above all numbers, and `X-tag` sorts just below `X`. */
int version_compare(Str a, Str b);

/* Whether the minimum version `version >= label` has a place among the edition's releases: it is a release, with or
 * without a
 * `-tag`, or it is all numbers and lies before the first or after the last. */
bool min_version_is_orderable(Edition edition, Str label);

/* Whether the target is one that an orderable minimum version admits. */
bool target_meets_min_version(const GameTarget *target, Str label);

#endif
