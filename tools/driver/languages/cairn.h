/* Cairn's stages up to the IR, for the `cairn` program, which differs from `codexc` in what it reports. */
#ifndef TOOLS_DRIVER_LANGUAGES_CAIRN_H
#define TOOLS_DRIVER_LANGUAGES_CAIRN_H

#include "ir/declarations/buildings.h"

#define EDITION_BIT(edition) (1U << (edition))

enum { ALL_EDITIONS = (1 << EDITION_COUNT) - 1 };

typedef struct CairnRequest {
    bool parse_only;
    Edition edition;     /* picks the themes for the check stage's findings; NO_EDITION where none was given */
    unsigned in_play;    /* an EDITION_BIT for each edition that `@intended_targets` is weighed for */
    bool report_logic;   /* raise the faults of `logic` lines, which otherwise only keep assertions from being run */
    const Source *again; /* what an earlier compilation read, since a pipe can be read only once; or NULL */
} CairnRequest;

/* What `check` and `compile` ask for. */
static inline CairnRequest cairn_request(Edition edition) {
    return (CairnRequest){.edition = edition, .in_play = edition == NO_EDITION ? ALL_EDITIONS : EDITION_BIT(edition)};
}

/* Reads and parses a file, runs the check stage and evaluates the assertions. It runs no pass, so it lowers nothing.
 * A file that does not parse gets one error and no `buildings`. The caller frees the module. */
NEVER_NULL Module *cairn_compile(const char *path, const CairnRequest *request);

#endif
