#include "compiler/options.h"

enum { DEFAULT_MAX_SECONDS = 60 };

void building_options_set_target(BuildingOptions *options, Edition edition, const char *target) {
    options->target = edition == NO_EDITION ? NULL : target_named(edition, target);
    options->target_is_latest = !target || strcmp(target, "latest") == 0;
}

void building_options_set_language(BuildingOptions *options, const char *language) {
    options->force_later_rules = language && strcmp(language, "latest") == 0;
    options->force_old_rules = language && !options->force_later_rules;
}

BuildingOptions building_options(const char *edition_name, const char *target, bool will_emit) {
    bool any_target = !edition_name && !target && !will_emit;
    Edition edition = edition_name ? edition_named(edition_name) : EDITION_JAVA;
    BuildingOptions options = {
        .edition = any_target ? NO_EDITION : edition,
        .editions_in_play = edition_bits(any_target ? NO_EDITION : edition),
        .any_target = any_target,
        .keep_voxels = will_emit,
        .report_logic = true,
        .heed_min_version = true,
        .report_unbuildable = true,
    };
    building_options_set_target(&options, edition, target);
    return options;
}

CompileOptions compile_options(const Host *host, const struct Passes *passes) {
    return (CompileOptions){.host = host,
                            .passes = passes,
                            .max_seconds = DEFAULT_MAX_SECONDS,
                            .buildings = building_options(NULL, NULL, false)};
}
