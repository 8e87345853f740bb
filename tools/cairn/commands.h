/* The commands of `cairn`, each in a file of its own and listed in main.c, and what they share. */
#ifndef TOOLS_CAIRN_COMMANDS_H
#define TOOLS_CAIRN_COMMANDS_H

#include "tools/common/cli.h"
#include "tools/driver/languages/cairn.h"

extern const Command cairn_command_parse, cairn_command_check, cairn_command_lower, cairn_command_info,
    cairn_command_compile, cairn_command_synth, cairn_command_render, cairn_command_materials;

/* Compiles the command's FILE. NULL, after saying why and setting `*status`, if it is missing or cannot be read. */
Module *cairn_open(const Arguments *arguments, const CairnRequest *request, int *status);

/* Prints the findings of a command that has a product, and returns the status that they call for. They are text on
 * standard error, unless there is an error and `as_json`: then `{"diagnostics": [...]}` is on standard output. The
 * caller prints its product only after STATUS_OK. */
int cairn_report(Report *report, bool as_json);

/* The same for the findings of one module. */
int cairn_report_module(const Module *module, bool as_json);

#endif
