#include "tools/cairn/refusals.h"

#include "support/text/utf8.h"
#include "tools/common/cli.h"

void cairn_say(const char *format, ...) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    va_list arguments;
    va_start(arguments, format);
    utf8_add_on_one_line(&line, str_from(str_vformat(&arena, format, arguments)));
    va_end(arguments);
    buf_putc(&line, '\n');
    console_write_styled(stderr, &line);
    arena_free(&arena);
}

Diagnostics *cairn_new_refusals(Arena *arena, const Sources *sources) {
    Diagnostics *refusals = NEW(arena, Diagnostics);
    *refusals = (Diagnostics){.arena = arena, .sources = sources ? sources : NEW(arena, Sources)};
    return refusals;
}

/* The original prints the two notices about an old lockfile with their bare codes, and scripts look for that. */
static bool is_bare(DiagCode code) {
    return code == W_PREVIOUSLY_VERIFIED_TARGET || code == W_SEMANTIC_SENSITIVITY;
}

bool cairn_flush_refusals(Diagnostics *refusals) {
    FOR_EACH (Diagnostic *const, it, refusals->list) {
        Buf out = {.arena = refusals->arena};
        Finding finding = {.diagnostic = *it, .sources = refusals->sources};
        finding_translate(&finding, messages_for_people(), refusals->arena);
        if (is_bare((*it)->code))
            cairn_say("%s: %s", diag_codes[(*it)->code].name, finding.diagnostic->message);
        else
            finding_brief(&finding, &out);
        console_write_styled(stderr, &out);
    }
    bool refused = refusals->errors > 0;
    refusals->list.count = refusals->errors = 0;
    return refused;
}
