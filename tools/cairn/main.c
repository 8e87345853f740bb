#include "tools/cairn/commands.h"

static const Command *const commands[] = {
    &cairn_command_parse,       &cairn_command_check,
    &cairn_command_lower,       &cairn_command_info,
    &cairn_command_compile,     &cairn_command_synth,
    &cairn_command_run,         &cairn_command_render,
    &cairn_command_materials,   &cairn_command_pack,
    &cairn_command_install,     &cairn_command_import,
    &cairn_command_diff_blocks, NULL,
};

int main(int argc, char **argv) {
    const Tool tool = {"cairn", CAIRN_VERSION, "Compiles descriptions of Minecraft buildings to structure files.",
                       "cairn compile house.crn --edition java", commands};
    return cli_main(&tool, argc, argv);
}
