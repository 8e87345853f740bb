#include "tools/cairn/commands.h"

Module *cairn_open(const Arguments *arguments, const CairnRequest *request, int *status) {
    const char *path = arguments->operands.items[0];
    if (fs_kind(path) == FILE_MISSING) {
        *status = console_error(STATUS_USAGE, "`%s` does not exist", path);
        return NULL;
    }
    Module *module = cairn_compile(path, request);
    module->arena->on_exhausted = arguments->arena->on_exhausted;
    const Diagnostic *first = module->diags->list.count ? module->diags->list.items[0] : NULL;
    if (!first || first->code != E_IO)
        return module;
    *status = console_error(STATUS_FAILED, "%s: %s", path, first->message);
    module_free(module);
    return NULL;
}

int cairn_report(Report *report, bool as_json) {
    report_sort(report);
    if (!as_json || !report->errors)
        return console_report(report, false, 0);
    Buf out = {.arena = report->arena};
    Json json = {.out = &out, .indent = 2};
    json_open(&json, '{');
    report_json(report, json_key(&json, "diagnostics"));
    json_close(&json, '}');
    buf_putc(&out, '\n');
    console_write(stdout, &out);
    return STATUS_FAILED;
}

int cairn_report_module(const Module *module, bool as_json) {
    Report report = {.arena = module->arena};
    report_add(&report, module->diags);
    return cairn_report(&report, as_json);
}
