#include "frontends/cairn/parser.h"
#include "frontends/cairn/versions.h"
#include "support/ascii.h"

static uint32_t line_end(const CairnParser *parser, Span span) {
    return source_line(parser->source, source_line_of(parser->source, span.start)).end;
}

bool cairn_fault_wanted(CairnParser *parser, FaultClass class, Span span) {
    parser->file->damaged = true;
    if (cairn_faults_enough(parser) || span.start < parser->quiet_until[class])
        return false;
    /* The lines under a misspelt `theme` would all be faults if they were read as members. */
    bool in_unknown_item = parser->layout.item == CRN_NAME && parser->layout.depth;
    if (class == FAULT_OF_GRAMMAR && (in_unknown_item || (!parser->recover && parser->faults[class])))
        return false;
    if (!parser->recover && parser->faults[FAULT_OF_GRAMMAR]) {
        parser->module->diags->list.count--;
        parser->module->diags->errors--;
    }
    parser->faults[class]++;
    parser->quiet_until[class] = parser->quiet_until[FAULT_OF_GRAMMAR] = line_end(parser, span) + 1;
    return true;
}

void cairn_fault_raised(CairnParser *parser, Diagnostic *diagnostic) {
    diagnostic->span.end = line_end(parser, diagnostic->span);
    if (parser->recover && cairn_faults_enough(parser))
        diag_note(diagnostic, NO_SPAN, "after %d syntax errors, the rest of the file is not read",
                  CAIRN_SYNTAX_ERROR_LIMIT);
}

void cairn_fault(CairnParser *parser, FaultClass class, Span span, const char *advice, const char *format, ...) {
    if (!cairn_fault_wanted(parser, class, span))
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(parser->module->arena, format, arguments);
    va_end(arguments);
    Diagnostic *diagnostic = diag(parser->module->diags, E_PARSE, span, "%s", message);
    if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
    cairn_fault_raised(parser, diagnostic);
}

void cairn_stray(CairnParser *parser, Span span) {
    if (!cairn_fault_wanted(parser, FAULT_OF_TEXT, span))
        return;
    char first = parser->source->text.data[span.start];
    Diagnostic *diagnostic;
    if (first == '\t') {
        diagnostic = diag(parser->module->diags, E_PARSE, span, "a tab cannot stand outside strings and comments");
        diag_note(diagnostic, NO_SPAN, "indent with two spaces a level");
        diag_fix(diagnostic, span, STR("  "), "replace with two spaces");
    } else {
        diagnostic = stray_character(parser->module, E_PARSE, span);
        if (!diagnostic->fixes.count && (first & 0x80))
            diag_note(diagnostic, NO_SPAN, "names are ASCII; other text goes in a \"string\" or a # comment");
    }
    cairn_fault_raised(parser, diagnostic);
}

void cairn_unclosed_string(CairnParser *parser, Span span) {
    if (cairn_fault_wanted(parser, FAULT_OF_TEXT, span))
        cairn_fault_raised(parser, unclosed_string(parser->module, E_PARSE, span));
}

/* For the mistakes that habits from other languages lead to. */
static const char *advice_for(const CairnParser *parser, Span span) {
    const char *at = parser->source->text.data + span.start;
    const Layout *layout = &parser->layout;
    if (layout->first == CRN_LOGIC)
        return "a `logic` line is `logic sig.NAME = ...`, with signals, `not`, `and`, `or` and parentheses";
    if (layout->first == CRN_ASSERT)
        return "write `assert truth(A, B -> C) { 00->0; 01->1 }` or `assert always(A -> eventually B within TICKS)`, "
               "on one line";
    if (at[0] == '-' && is_ascii_digit(at[1]))
        return "there are no negative numbers";
    if (at[0] == '.' && is_ascii_digit(at[1]))
        return "numbers are whole; a version goes between quotes";
    if (at[0] == ':' && layout->depth)
        return "arguments are written `key=value`, and only an item's first line may end in `:`";
    if (at[0] == ',' && !layout->brackets && !layout->in_states)
        return "arguments are separated by spaces alone";
    if (layout->first == CRN_ROW_KEYWORD || layout->first == CRN_SLOT)
        return "a theme holds `slot NAME -> @BLOCK`, `KEYWORD[key=value] -> key=value` and `requires` lines";
    if (layout->first == CRN_NAME && !layout->depth &&
        member_kind_named(module_text(parser->module, span)) != MEMBER_UNKNOWN)
        return "a member is indented by two spaces, under its `struct`, `def` or `site`";
    return NULL;
}

void cairn_unexpected(CairnParser *parser, Span span, const char *found, Phrases expected) {
    if (!cairn_fault_wanted(parser, FAULT_OF_GRAMMAR, span))
        return;
    Diagnostic *diagnostic = syntax_error(parser->module, E_PARSE, span, found, expected);
    const char *advice = advice_for(parser, span);
    if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
    cairn_fault_raised(parser, diagnostic);
}

/* A file written for a later Cairn may well use what this one cannot read. */
static void note_later_language(CairnParser *parser) {
    FOR_LINES (header, parser->file->headers.first) {
        if (header->kind != LINE_CAIRN)
            continue;
        if (language_version_is_later(header->raw))
            diag_note(parser->module->diags->list.items[0], header->span,
                      "the file is written for Cairn %.*s, and this compiler knows " CAIRN_VERSION,
                      STR_ARG(header->raw));
        return;
    }
}

CairnFile *cairn_parse(Module *module, const Source *source, bool recover) {
    CairnParser parser = {.module = module,
                          .source = source,
                          .file = NEW(module->arena, CairnFile),
                          .recover = recover,
                          .dotted = {.arena = module->arena}};
    cairn_scanner_open(&parser);
    cairn_yyparse(&parser);
    if (parser.file->damaged)
        note_later_language(&parser);
    return parser.file;
}
