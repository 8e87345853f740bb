/* The check stage: names, arguments, themes and sites. It needs no blocks, and leaves the module's Buildings. */
#ifndef FRONTENDS_CAIRN_CHECK_CHECK_H
#define FRONTENDS_CAIRN_CHECK_CHECK_H

#include "frontends/cairn/syntax/syntax.h"

typedef struct CairnCheckOptions {
    Edition edition;   /* picks the themes that findings are about; or NO_EDITION */
    unsigned in_play;  /* a bit for each edition that `@intended_targets` is weighed for */
    bool report_logic; /* otherwise logic is lowered only for its assertions, and its faults are not raised */
} CairnCheckOptions;

/* In a damaged file the missing lines would make other lines seem wrong, so each line is only judged by itself, and the
 * module gets no Buildings. */
void cairn_check(Module *module, CairnFile *parsed, const CairnCheckOptions *options);

#endif
