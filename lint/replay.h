/* The `codexc play` command that a report gives for a witness. */
#ifndef LINT_REPLAY_H
#define LINT_REPLAY_H

#include "support/buf.h"

/* A longer command would bury the notes of a diagnostic. */
enum { MOST_PICKS_IN_A_NOTE = 200 };

/* Appends the command up to its options, with the story's path quoted for a shell. */
void replay_command_start(Buf *out, const char *path);

#endif
