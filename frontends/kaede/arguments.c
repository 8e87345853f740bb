#include "frontends/kaede/arguments.h"

#include "frontends/kaede/narrow.h"
#include "ir/names/suggest.h"
#include "support/text/utf8.h"

void kaede_bad_word(Module *module, Span span, Str word, const char *noun, const char *const *words) {
    Diagnostic *diagnostic = diag(module->diags, E_BAD_ARGUMENT, span, "there is no %s `%.*s`", noun, STR_ARG(word));
    Str written = module_text(module, span);
    size_t quote = written.length > word.length;
    if (str_index_in(utf8_narrowed(module->arena, word), words) == NO_INDEX)
        suggest_from(module, diagnostic, span, word, words);
    else
        kaede_offer_narrow(diagnostic, span_source(&module->sources, span),
                           str_slice(written, quote, written.length - quote), "");
    Buf list = {.arena = module->arena};
    for (size_t i = 0; words[i]; i++)
        buf_printf(&list, "%s`%s`", before_alternative(i == 0, !words[i + 1]), words[i]);
    diag_note(diagnostic, NO_SPAN, "write %s", buf_str(&list).data);
}

void kaede_bad_argument(Module *module, Span span, ArgumentProblem problem, Str word) {
    switch (problem) {
    case ARGUMENT_POSITION: kaede_bad_word(module, span, word, "position", script_positions); break;
    case ARGUMENT_EFFECT: kaede_bad_word(module, span, word, "effect", script_effects); break;
    case ARGUMENT_VOLUME: diag(module->diags, E_BAD_ARGUMENT, span, "a volume must be from 0 to 100"); break;
    case ARGUMENT_FINE:
    case ARGUMENT_COUNT:
    case ARGUMENT_TYPE:
    case ARGUMENT_NEGATIVE_TIME: diag(module->diags, E_BAD_ARGUMENT, span, "a time cannot be negative"); break;
    }
}
