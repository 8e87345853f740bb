/* Proving the routes of an open story without holding up typing. An edit is followed by a try too short to notice,
 * which settles most stories, so that their warnings do not flicker. The rest are proved while the editor is silent,
 * and such a proof is dropped as soon as a message comes. That needs no thread. */
#ifndef TOOLS_LSP_WORKSPACE_PROOFS_H
#define TOOLS_LSP_WORKSPACE_PROOFS_H

#include "compiler/driver.h"

typedef struct PendingProof {
    Compilation compilation;
    unsigned tries;
} PendingProof;

void proof_try_at_once(PendingProof *proof);

/* True if it has come to an end now, and so may have added to the module's diagnostics. */
bool proof_try_while_idle(PendingProof *proof, bool (*has_input)(void *context), void *context);

#endif
