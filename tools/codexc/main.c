#include "tools/common/cli.h"

/* One for each file in commands/; the Makefile writes the list. */
extern const Command *const commands[];

int main(int argc, char **argv) {
    const Tool tool = {"codexc", CODEXC_VERSION, "Checks, builds and plays game content.",
                       "codexc build content -o out", commands};
    return cli_main(&tool, argc, argv);
}
