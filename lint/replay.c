#include "lint/replay.h"

static void add_shell_word(Buf *out, const char *word) {
    bool plain = true;
    for (const char *byte = word; *byte; byte++)
        plain &= *byte & 0x80 || (*byte > ' ' && !strchr("!\"#$&'()*;<>?[\\]^`{|}~", *byte));
    buf_puts(out, plain ? "" : "'");
    buf_puts(out, word[0] == '-' ? "./" : "");
    for (const char *byte = word; *byte; byte++)
        buf_add(out, *byte == '\'' ? STR("'\\''") : (Str){byte, 1});
    buf_puts(out, plain ? "" : "'");
}

void replay_command_start(Buf *out, const char *path) {
    buf_puts(out, "codexc play ");
    add_shell_word(out, path);
}
