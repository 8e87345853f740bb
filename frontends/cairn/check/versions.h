/* Reading the free text of `@cairn` and `requires` lines. */
#ifndef FRONTENDS_CAIRN_CHECK_VERSIONS_H
#define FRONTENDS_CAIRN_CHECK_VERSIONS_H

#include "ir/declarations/buildings.h"

/* All zero if the text is good. */
typedef struct VersionFault {
    const char *reason;      /* for tools */
    const char *explanation; /* for people: the rule that it breaks */
    Str found;
} VersionFault;

/* Reads `[java|bedrock] version >= LABEL` into the minimum version's edition and label. */
VersionFault min_version_read(Str text, MinVersion *minimum);

/* Judges `YYYY.M` or `YYYY.M.PATCH`. */
VersionFault language_version_fault(Str text);

/* Whether it is such a version, and later than that of the rules. */
bool language_version_is_later(Str text, CairnRules rules);

#endif
