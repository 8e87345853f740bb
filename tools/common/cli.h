/* Command lines. A command is one table, from which its arguments are read and its help is printed. */
#ifndef TOOLS_COMMON_CLI_H
#define TOOLS_COMMON_CLI_H

#include "platform/files.h"
#include "tools/common/console.h"

typedef struct Option {
    const char *name;  /* without the dashes */
    char letter;       /* its short form, or 0 */
    const char *value; /* NULL for a switch; else a placeholder (`DIR`), or in lower case the choices (`text|json`) */
    const char *help;
    bool required;
} Option;

#define LANGUAGE_OPTION                                                                                                \
    { "language", 0, "latest|2026.10", "the rules for Cairn files (default: as each file asks)", false }
#define BOM_OPTION                                                                                                     \
    { "bom", 0, NULL, "start CSV with a byte order mark, which Excel needs to read UTF-8", false }
#define FORMAT_OPTION                                                                                                  \
    { "format", 0, "text|json", "how to print the result (default: text)", false }

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *operands; /* as the usage shows them: `TYPE PATH...`. The count is checked from this */
    const char *summary;
    const char *example;   /* a whole command line */
    const Option *options; /* ending in a zeroed one; or NULL */
    int (*run)(Arguments *arguments);
} Command;

typedef struct GivenOption {
    const Option *option;
    const char *value;
} GivenOption;

struct Arguments {
    Arena *arena; /* lives until the command returns */
    const Command *command;
    PathList operands;
    VEC(GivenOption) options;
};

typedef struct Tool {
    const char *name, *version, *summary;
    const char *example;            /* a whole command line */
    const Command *const *commands; /* ending in NULL. A tool that is one command has one without a name */
} Tool;

/* All of a program's `main`. */
int cli_main(const Tool *tool, int argc, char **argv);

/* The option's last value, "" for a switch, or NULL if it was not given. */
const char *cli_value(const Arguments *arguments, const char *name);
bool cli_is(const Arguments *arguments, const char *name, const char *value);

/* Leaves `*value` alone if the option was not given. False, after saying so, unless it is a number in the range. */
bool cli_number(const Arguments *arguments, const char *name, double least, double most, bool whole, double *value);

#endif
