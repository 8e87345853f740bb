#include "tools/common/targets.h"

#include "support/text/nearest.h"
#include "tools/common/console.h"

void targets_report_unknown(Edition edition, const char *name, bool later) {
    const GameTarget *targets = game_targets[edition];
    console_error(STATUS_FAILED, "unsupported %s target `%s`.", edition_words[edition], name);
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    for (size_t i = 0; i < targets_counted(later); i++)
        nearest_offer(&nearest, str_from(targets[i].label));
    nearest_offer(&nearest, STR("latest"));
    if (nearest.count)
        fprintf(stderr, "  did you mean `%.*s`?\n", STR_ARG(nearest.found[0]));
    fputs("  supported targets: ", stderr);
    for (size_t i = 0; i < targets_counted(later); i++)
        fprintf(stderr, "%s, ", targets[i].label);
    fputs("latest\n", stderr);
}
