/* What a caller of the driver decides. */
#ifndef COMPILER_OPTIONS_H
#define COMPILER_OPTIONS_H

#include "support/files/host.h"
#include "support/tables/minecraft/editions.h"

/* How a file of buildings is checked and turned into blocks. `codexc` and `cairn` differ in these, and in how they
 * print what comes out. */
typedef struct BuildingOptions {
    Edition edition;           /* picks the themes; with NO_EDITION, blocks are spelt as on Java */
    const GameTarget *target;  /* of that edition, to check ids and states against; or NULL */
    bool target_is_latest;     /* none was named, so a file of the later rules gets their newest in its place */
    unsigned editions_in_play; /* an EDITION_BIT for each edition that `@intended_targets` is weighed for */
    bool any_target;           /* the file is in order if it can be built for any target at all */
    bool keep_voxels;          /* the blocks are wanted, and not only what is wrong with them */
    bool keep_owners;          /* and with them, the member that built each cell */

    bool force_old_rules;   /* `--language 2026.10`; with neither of the two, the file decides */
    bool force_later_rules; /* `--language latest` */

    bool lower_only_later; /* a file of the old rules is not turned into blocks at all */
    bool parse_only;
    bool first_syntax_error; /* stop there, instead of recovering */
    bool report_logic;       /* raise the faults of `logic` lines, which otherwise only keep assertions from running */
    bool follow_on_warnings; /* also raise the warnings that only follow from an error */
    bool heed_min_version;   /* do not check ids for a target that the file's minimum version rules out */
    bool report_unbuildable; /* raise what keeps the whole from being built; a caller may word that for itself */
    bool omit_circuits;      /* lay no redstone, and so lift no body */
} BuildingOptions;

#define EDITION_BIT(edition) (1U << (edition))

/* The bit of an edition, or all of them for NO_EDITION. */
static inline unsigned edition_bits(Edition edition) {
    return edition == NO_EDITION ? EDITION_BIT(EDITION_COUNT) - 1 : EDITION_BIT(edition);
}

/* Those of `codexc`, from the values of `--edition` and `--target`, which may be NULL. A build or a target means Java
 * unless told otherwise. `target` is NULL in the result if the edition has none of that name. */
BuildingOptions building_options(const char *edition, const char *target, bool will_emit);

/* Take the values of `--target` and `--language`, which may be NULL. */
void building_options_set_target(BuildingOptions *options, Edition edition, const char *target);
void building_options_set_language(BuildingOptions *options, const char *language);

typedef struct CompileOptions {
    const Host *host;
    const struct Passes *passes; /* those that this program has; see passes.h */
    bool skip_lints;             /* only what running needs: a draft plays, and so does a story that can lock */
    bool keep_syntax;            /* a world keeps its tree, which `show` and hover read */
    bool prove_scripts;          /* follow every route of KS and KSC too, which takes the transforms */
    bool allow_unproved;         /* a story whose routes cannot be settled gets a warning, and can be built */
    double max_seconds;          /* for proofs */
    /* Told what a long proof is working on, and NULL when it is over. May itself be NULL. */
    void (*progress)(const char *status);
    /* Asked all through a proof whether to drop it, so that it raises nothing. May itself be NULL. */
    bool (*is_interrupted)(void *context);
    void *interrupt_context;
    BuildingOptions buildings;
    const struct Survey *survey; /* the tree to link with (survey.h); NULL leaves scenes and roles unchecked */
} CompileOptions;

/* The options of a plain `check`. */
CompileOptions compile_options(const Host *host, const struct Passes *passes);

#endif
