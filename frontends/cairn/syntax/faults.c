/* Which syntax errors are raised, and the parser's entry point. */
#include "frontends/cairn/check/versions.h"
#include "frontends/cairn/syntax/parser.h"
#include "frontends/common/text.h"

static uint32_t line_end(const CairnParser *parser, Span span) {
    return source_line_at(parser->source, span.start).end;
}

bool cairn_fault_wanted(CairnParser *parser, FaultClass class, Span span) {
    if (!parser->file->damaged)
        parser->fault_line_end = line_end(parser, span);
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
    if (cairn_fault_wanted(parser, FAULT_OF_TEXT, span))
        cairn_fault_raised(parser, cairn_report_stray(parser, span));
}

void cairn_unclosed_string(CairnParser *parser, Span span) {
    if (cairn_fault_wanted(parser, FAULT_OF_TEXT, span))
        cairn_fault_raised(parser, unclosed_string(parser->module, E_PARSE, span));
}

/* Where the next line starts that is not indented, blank or a comment. */
static uint32_t item_end(const CairnParser *parser, Span span) {
    Str text = parser->source->text;
    uint32_t at = span.start + 1;
    while (at < text.length && !(text.data[at - 1] == '\n' && !strchr(" \n#", text.data[at])))
        at++;
    return at;
}

void cairn_unexpected(CairnParser *parser, Span span, const char *found, Phrases expected) {
    /* An indented line that is read as an item has lost its heading, which was reported at the first such line. */
    bool is_orphan =
        !parser->layout.depth && indentation_at(parser->source, span.start).length && parser->file->damaged;
    if (is_orphan || !cairn_fault_wanted(parser, FAULT_OF_GRAMMAR, span))
        return;
    Diagnostic *diagnostic = syntax_error(parser->module, E_PARSE, span, found, expected);
    if (cairn_is_member_in_theme(parser, span))
        parser->quiet_until[FAULT_OF_GRAMMAR] = item_end(parser, span);
    cairn_advise(parser, diagnostic);
    cairn_fault_raised(parser, diagnostic);
}

/* A file written for a later Cairn may well use what this one cannot read. */
static void note_later_language(CairnParser *parser) {
    FOR_LINES (header, parser->file->headers.first) {
        if (header->kind != LINE_CAIRN)
            continue;
        if (language_version_is_later(header->raw, parser->file->rules))
            diag_note(parser->module->diags->list.items[0], header->span,
                      "the file is written for Cairn %.*s, and this compiler knows %s", STR_ARG(header->raw),
                      cairn_version_of(parser->file->rules));
        return;
    }
}

void cairn_run_parser(CairnParser *parser, CairnRules rules) {
    parser->file = NEW(parser->module->arena, CairnFile);
    parser->file->rules = rules;
    parser->dotted.arena = parser->module->arena;
    cairn_scanner_open(parser);
    cairn_yyparse(parser);
    scanner_release(&parser->scanner, parser->source);
    if (parser->file->damaged)
        note_later_language(parser);
}

CairnFile *cairn_parse(Module *module, const Source *source, bool recover, CairnRules rules) {
    CairnParser parser = {.module = module, .source = source, .recover = recover};
    cairn_run_parser(&parser, rules);
    return parser.file;
}
