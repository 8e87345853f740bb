#include "lint/proof/witness.h"

#include "support/notations/shell.h"

/* A longer command would bury the notes of a diagnostic. */
enum { MOST_PICKS_IN_A_NOTE = 200 };

static const char *battle_word(bool won) {
    return won ? "win" : "lose";
}

void witness_write_picks(const Witness *witness, Json *json) {
    if (!witness) {
        json_nil(json);
        return;
    }
    json_open(json, '[');
    FOR_EACH (const uint32_t, pick, witness->picks)
        json_int(json, *pick);
    json_close(json, ']');
}

void witness_write_needs(const Witness *witness, Json *json) {
    if (!witness) {
        json_nil(json);
        return;
    }
    json_open(json, '{');
    if (witness->victories.count) {
        json_open(json_key(json, "battle"), '[');
        FOR_EACH (const bool, won, witness->victories)
            json_text(json, battle_word(*won));
        json_close(json, ']');
    }
    if (witness->progress.length)
        json_raw(json_key(json, "persist"), witness->progress);
    json_close(json, '}');
}

void witness_write_world(const Witness *witness, Json *json) {
    if (!witness || !witness->has_roles)
        return;
    json_open(json_key(json, "world"), '[');
    FOR_EACH (const Name, state, witness->world)
        json_str(json, name_str(*state));
    json_close(json, ']');
}

void witness_add_command(const Witness *witness, const char *path, const char *quote, Buf *out) {
    buf_puts(out, quote);
    buf_puts(out, "codexc play ");
    shell_add_path(out, path);
    if (witness->has_roles) {
        buf_puts(out, " --assume");
        buf_puts(out, witness->world.count ? " " : SHELL_EMPTY_VALUE);
    }
    FOR_EACH (const Name, state, witness->world)
        buf_printf(out, "%s%s", state == witness->world.items ? "" : ",", (*state)->text);
    FOR_EACH (const uint32_t, pick, witness->picks)
        buf_printf(out, "%s%u", pick == witness->picks.items ? " --choose " : ",", *pick);
    FOR_EACH (const bool, won, witness->victories)
        buf_printf(out, "%s%s", won == witness->victories.items ? " --battle " : ",", battle_word(*won));
    if (witness->progress.length)
        buf_printf(out, " --persist FILE%s, where FILE holds %.*s", quote, STR_ARG(witness->progress));
    else
        buf_puts(out, quote);
}

void witness_note(const Witness *witness, const char *path, Diagnostic *diagnostic) {
    if (witness->picks.count > MOST_PICKS_IN_A_NOTE) {
        diag_note(diagnostic, NO_SPAN, "`codexc verify` prints the command that replays all %u picks",
                  witness->picks.count);
        return;
    }
    Buf command = {.arena = diagnostic->arena};
    witness_add_command(witness, path, "`", &command);
    diag_note(diagnostic, NO_SPAN, "to see it, run %s", buf_str(&command).data);
}
