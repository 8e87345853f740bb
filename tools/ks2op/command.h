/* The one command of `ks2op`. */
#ifndef TOOLS_KS2OP_COMMAND_H
#define TOOLS_KS2OP_COMMAND_H

#include "tools/common/cli.h"

extern const Command ks2op_command;

#endif
