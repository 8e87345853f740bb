#include "tools/ks2op/command.h"

int main(int argc, char **argv) {
    const Tool tool = {"ks2op", CODEXC_VERSION, ks2op_command.summary, ks2op_command.example,
                       (const Command *const[]){&ks2op_command, NULL}};
    return cli_main(&tool, argc, argv);
}
