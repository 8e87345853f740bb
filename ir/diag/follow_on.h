/* One mistake, one message. A mistake often has symptoms in other places, which other checks find and report. Those
 * checks need not know of each other: each fills in the last fields of its Diagnostic, and this step, which runs after
 * them all, drops the follow-on diagnostics. These are the ones that
 *
 *   - repeat an earlier complaint about the same `name`. They become notes of the first;
 *   - start inside text that another diagnostic has marked as `misread`, or miss a name that stands in such text;
 *   - draw a conclusion about the whole program, such as that a line is never reached, while there are errors or some
 *     text is misread;
 *   - miss something that another part of the game would have given, had it no errors;
 *   - miss a name where another is declared twice, if nothing else is wrong;
 *   - are marked with `is_symptom`;
 *   - warn about a declaration that another diagnostic has suggested for a misspelt name.
 *
 * A module with errors keeps one at least: an error that follows from a warning takes that warning's place and words.
 */
#ifndef IR_DIAG_FOLLOW_ON_H
#define IR_DIAG_FOLLOW_ON_H

#include "ir/module.h"

/* `game_has_errors` tells that a world or a story which the module may be linked with could not be read whole. */
void drop_follow_ons(Module *module, bool game_has_errors);

#endif
