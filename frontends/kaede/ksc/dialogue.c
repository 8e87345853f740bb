#include "frontends/kaede/ksc/dialogue.h"

#include "frontends/common/parsing.h"
#include "frontends/common/text.h"

bool ksc_looks_like_code(Str line) {
    if (!line.length)
        return false;
    Str word = leading_word(line), rest = utf8_trim(text_from(line, word.length));
    if (!word.length)
        return line.data[0] == '#' || line.data[0] == '}' || str_starts_with(line, "//") ||
               (line.data[0] == '"' && str_ends_with(line, "{")) ||
               (line.data[0] == '*' && leading_word(text_from(line, 1)).length + 1 == line.length && line.length > 1);
    return str_ends_with(line, "{") || (word.data[word.length] == '(' && str_ends_with(line, ")")) ||
           str_starts_with(rest, "= ") || str_starts_with(rest, "+=") || str_starts_with(rest, "-=");
}

bool ksc_is_miswritten_close(Str line) {
    return (line.length > 1 && str_ends_with(line, "#") && line.data[0] != '#') || str_ends_with(line, "＃");
}

Diagnostic *ksc_report_open_dialogue(Module *module, DiagCode code, Span opener, Span line) {
    Str text = module_text(module, line);
    if (ksc_is_miswritten_close(text)) {
        Span sign = {line.file, line.end - (str_ends_with(text, "#") ? 1 : (uint32_t)strlen("＃")), line.end};
        Diagnostic *diagnostic = diag(module->diags, code, sign, "this does not close the dialogue");
        diag_note(diagnostic, opener, "opened here; close it with a line that is only a half-width `#`");
        diag_fix(diagnostic, sign, sign.start == line.start ? STR("#") : STR("\n#"), "close the dialogue above");
        return diagnostic;
    }
    const Source *source = span_source(&module->sources, line);
    Diagnostic *diagnostic =
        diag(module->diags, code, line, "this line is shown as text, because the dialogue above is still open");
    diag_note(diagnostic, opener, "opened here; close it with a line that is only `#`");
    uint32_t start = source_line_at(source, line.start).start;
    diag_fix(diagnostic, (Span){line.file, start, start}, STR("#\n"), "close the dialogue above");
    return diagnostic;
}
