/* The commands of `cairn`, each in a file of its own and listed in main.c, and what they share. */
#ifndef TOOLS_CAIRN_COMMANDS_H
#define TOOLS_CAIRN_COMMANDS_H

#include "compiler/driver.h"
#include "ir/declarations/buildings.h"
#include "tools/common/cli.h"

extern const Command cairn_command_parse, cairn_command_check, cairn_command_lower, cairn_command_info,
    cairn_command_compile, cairn_command_synth, cairn_command_run, cairn_command_render, cairn_command_materials,
    cairn_command_pack, cairn_command_install, cairn_command_import, cairn_command_diff_blocks;

/* The options that every command starts from: `cairn` stops at a syntax error, and words its own refusals. */
BuildingOptions cairn_options(Edition edition);

/* The passes that a command needs: all run the assertions, and those that look at blocks make them. */
extern const Passes cairn_checks, cairn_checks_and_voxels;

/* Compiles the command's FILE by its `--language`. The caller frees the module. There is none, after saying why and
 * setting `*status`, if FILE cannot be read. */
Compilation cairn_open(const Arguments *arguments, const Passes *passes, BuildingOptions options, int *status);

/* Compiles `text` as if it were the file at `path`, whose imports come from the disk. The caller frees the module,
 * which runs out of memory as `arena` does. */
Compilation cairn_compile_text(Arena *arena, const char *path, Str text, const Passes *passes, BuildingOptions options);

/* False, after saying so, if there is a `--target` but no `--edition`. */
bool cairn_target_has_edition(const Arguments *arguments);

/* Prints the findings of a command that has a product, and returns the status that they call for. They are text on
 * standard error, unless there is an error and `as_json`: then `{"diagnostics": [...]}` is on standard output. The
 * caller prints its product only after STATUS_OK. */
int cairn_report(Report *report, bool as_json);

/* The same for the findings of one module. */
int cairn_report_module(const Module *module, bool as_json);

#endif
