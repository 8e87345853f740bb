#include "compiler/options.h"

enum { DEFAULT_MAX_SECONDS = 60 };

BuildingOptions building_options(const char *edition_name, const char *target, bool will_emit) {
    bool any_target = !edition_name && !target && !will_emit;
    Edition edition = edition_name ? edition_named(edition_name) : EDITION_JAVA;
    return (BuildingOptions){
        .edition = any_target ? NO_EDITION : edition,
        .target = edition == NO_EDITION ? NULL : target_named(edition, target),
        .editions_in_play = edition_bits(any_target ? NO_EDITION : edition),
        .any_target = any_target,
        .keep_voxels = will_emit,
        .report_logic = true,
        .heed_min_version = true,
        .report_unbuildable = true,
    };
}

CompileOptions compile_options(const Host *host, const struct Passes *passes) {
    return (CompileOptions){.host = host,
                            .passes = passes,
                            .max_seconds = DEFAULT_MAX_SECONDS,
                            .buildings = building_options(NULL, NULL, false)};
}
