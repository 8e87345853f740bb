/* `cairn info` as JSON. */
#include "tools/cairn/commands/info.h"

#include "ir/diag/report.h"

static void write_degraded(Json *json, const BlockLoss *loss) {
    json_open(json, '{');
    json_str(json_key(json, "id"), block_full_id(loss->block));
    json_str(json_key(json, "states"), block_states_text(loss->block));
    json_open(json_key(json, "dropped"), '[');
    json_open(json, '{');
    json_str(json_key(json, "key"), loss->state->name);
    json_str(json_key(json, "value"), loss->state->value);
    json_close(json, '}');
    json_close(json, ']');
    json_close(json, '}');
}

static void write_unsupported(Json *json, const BlockLoss *loss) {
    json_open(json, '{');
    json_str(json_key(json, "id"), block_full_id(loss->block));
    json_text(json_key(json, "reason"), loss->state ? "states_unmapped" : "absent_from_edition");
    if (loss->state)
        json_str(json_key(json, "states"), block_states_text(loss->block));
    if (loss->suggestion.length)
        json_text(json_key(json, "suggestion"),
                  str_format(json->out->arena, BLOCK_NAMESPACE "%.*s", STR_ARG(loss->suggestion)));
    json_close(json, '}');
}

static void write_portability(Json *json, const Portability *portability) {
    json_open(json, '{');
    json_text(json_key(json, "edition"), edition_words[portability->edition]);
    json_int(json_key(json, "portable"), portability->portable);
    json_int(json_key(json, "degraded"), portability->degraded.count);
    json_int(json_key(json, "unsupported"), portability->unsupported.count);
    json_open(json_key(json, "degraded_entries"), '[');
    FOR_EACH (const BlockLoss, loss, portability->degraded)
        write_degraded(json, loss);
    json_close(json, ']');
    json_open(json_key(json, "unsupported_entries"), '[');
    FOR_EACH (const BlockLoss, loss, portability->unsupported)
        write_unsupported(json, loss);
    json_close(json, ']');
    json_close(json, '}');
}

static void write_min_version(Json *json, const Module *module, const MinVersion *minimum) {
    Position at = source_position(span_source(&module->sources, minimum->line), minimum->line.start, COLUMN_SCALARS);
    json_open(json, '{');
    json_text(json_key(json, "declared"), min_version_text(json->out->arena, minimum));
    json_int(json_key(json, "line"), at.line);
    json_int(json_key(json, "col"), at.column);
    if (minimum->declared_by) {
        json_open(json_key(json, "declared_by"), '{');
        json_text(json_key(json, "keyword"), symbol_kinds[minimum->declared_by->kind].name);
        json_text(json_key(json, "name"), minimum->declared_by->name->text);
        json_close(json, '}');
    }
    json_close(json, '}');
}

static void write_min_versions(Json *json, const char *key, const Module *module, const MinVersions *min_versions) {
    json_open(json_key(json, key), '[');
    FOR_EACH (const MinVersion *const, minimum, *min_versions)
        write_min_version(json, module, *minimum);
    json_close(json, ']');
}

static void write_errors(Json *json, const Diagnostics *diags) {
    Report report = {.arena = json->out->arena};
    report_add(&report, diags);
    report_sort(&report);
    json_open(json_key(json, "findings"), '[');
    FOR_EACH (const Finding, finding, report.findings)
        if (finding->diagnostic->severity == SEVERITY_ERROR)
            finding_json(finding, json);
    json_close(json, ']');
}

static void write_refusals(Json *json, const Portability *portability) {
    bool opened = false;
    for (const TargetPortability *it = portability->targets; it < portability->targets + portability->target_count;
         it++) {
        if (!it->too_high.count && !it->findings.errors)
            continue;
        if (!opened)
            json_open(json_key(json, "versions"), '[');
        opened = true;
        json_open(json, '{');
        json_text(json_key(json, "version"), it->target->label);
        json_text(json_key(json, "refusal"), it->too_high.count ? "below_floor" : "lowering_refused");
        if (it->too_high.count)
            write_min_versions(json, "floors", portability->module, &it->too_high);
        else
            write_errors(json, &it->findings);
        json_close(json, '}');
    }
    if (opened)
        json_close(json, ']');
}

static void write_reason(Json *json, const Portability *portability) {
    json_open(json_key(json, "reason"), '{');
    if (portability->unplaceable.count)
        write_min_versions(json, "unplaceable_floors", portability->module, &portability->unplaceable);
    if (portability->unbuilt.count) {
        json_open(json_key(json, "dropped_scopes"), '[');
        FOR_EACH (const char *const, label, portability->unbuilt)
            json_text(json, *label);
        json_close(json, ']');
    }
    write_refusals(json, portability);
    json_close(json, '}');
}

static void write_targets(Json *json, const Portability *portability) {
    bool any = false;
    json_open(json, '{');
    json_text(json_key(json, "edition"), edition_words[portability->edition]);
    json_open(json_key(json, "buildable"), '[');
    for (size_t i = 0; i < portability->target_count; i++) {
        if (portability->targets[i].buildable)
            json_text(json, portability->targets[i].target->label);
        any |= portability->targets[i].buildable;
    }
    json_close(json, ']');
    json_open(json_key(json, "considered"), '[');
    for (size_t i = 0; i < portability->target_count; i++)
        json_text(json, portability->targets[i].target->label);
    json_close(json, ']');
    if (!any)
        write_reason(json, portability);
    json_close(json, '}');
}

static void write_sensitive(Json *json, const Portability *portability) {
    json_open(json_key(json, "semantic_sensitive"), '[');
    FOR_EACH (const Sensitivity, it, portability->sensitive) {
        json_open(json, '{');
        json_text(json_key(json, "member"), info_member_name(portability, it->member));
        json_text(json_key(json, "reason"), it->reason);
        json_text(json_key(json, "boundary_version"), it->since);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void info_write_json(const Info *info, Buf *out) {
    Json *json = &(Json){.out = out, .indent = 2};
    json_open(json, '{');
    json_open(json_key(json, "registry_compat"), '{');
    json_str(json_key(json, "min"), info->minimum);
    json_text(json_key(json, "max"), "latest");
    json_close(json, '}');
    json_open(json_key(json, "edition_portability"), '[');
    FOR_EACH (const Portability, portability, info->editions)
        write_portability(json, portability);
    json_close(json, ']');
    json_open(json_key(json, "buildable_targets"), '[');
    FOR_EACH (const Portability, portability, info->editions)
        write_targets(json, portability);
    json_close(json, ']');
    json_open(json_key(json, "intended_targets"), '[');
    FOR_EACH (const Str, label, info->buildings->intended_targets)
        json_str(json, *label);
    json_close(json, ']');
    write_sensitive(json, info->first);
    if (info->buildings->rules == RULES_LATER)
        info_write_later_json(info, json);
    json_close(json, '}');
    buf_putc(out, '\n');
}
