#include "support/notations/shell.h"

#include "support/text/utf8.h"

static bool is_among(Str character, const char *set) {
    for (Str rest = str_from(set); rest.length >= character.length; rest = str_slice(rest, 1, rest.length))
        if (memcmp(rest.data, character.data, character.length) == 0)
            return true;
    return false;
}

static Str take_character(Str *text) {
    size_t end = 0;
    utf8_next(*text, &end);
    Str character = str_slice(*text, 0, end);
    *text = str_slice(*text, end, text->length);
    return character;
}

static bool has_any(const char *path, const char *set) {
    for (Str rest = str_from(path); rest.length;)
        if (is_among(take_character(&rest), set))
            return true;
    return false;
}

static bool has_control_or_space(const char *path) {
    while ((unsigned char)*path > ' ')
        path++;
    return *path != '\0';
}

static void add_for_posix(Buf *out, const char *path, const char *prefix) {
    const char *quote = has_control_or_space(path) || has_any(path, "!\"#$&'()*;<>?[\\]^`{|}~") ? "'" : "";
    buf_printf(out, "%s%s", quote, prefix);
    for (const char *byte = path; *byte; byte++)
        buf_add(out, *byte == '\'' ? STR("'\\''") : (Str){byte, 1});
    buf_puts(out, quote);
}

/* Double quotes are the ones that cmd.exe and PowerShell share, but each expands some characters inside them. A path
 * with one of those gets PowerShell's single quotes, in which a single quote of any shape is doubled. */
static void add_for_windows(Buf *out, const char *path, const char *prefix) {
    static const char single_quotes[] = "'‘’‚‛";
    bool expands = has_any(path, "$`%\"“”„");
    bool is_plain = !has_control_or_space(path) && !has_any(path, "#&(),;<=>@^{|}　") && !has_any(path, single_quotes);
    const char *quote = expands ? "'" : is_plain ? "" : "\"";
    buf_printf(out, "%s%s", quote, prefix);
    for (Str rest = str_from(path); rest.length;) {
        Str character = take_character(&rest);
        if (expands && is_among(character, single_quotes))
            buf_add(out, character);
        buf_add(out, character);
    }
    buf_puts(out, quote);
}

void shell_add_path(Buf *out, const char *path) {
    (WINDOWS_PATHS ? add_for_windows : add_for_posix)(out, path, *path == '-' ? "./" : "");
}
