/* A token of KS is a whole line. Every rule but the last matches up to the line's end, so the first that fits decides.
 * The last takes what no other does as text. It matches one byte, and finds the end of the line itself, which is several
 * times faster than the automaton. */
%option reentrant 8bit nodefault never-interactive noyywrap nounput noinput noyyalloc noyyrealloc noyyfree full
%option prefix="codex__ks_yy" extra-type="KsParser *"

%top{
#include "frontends/kaede/ks/syntax.h"
}

%{
#include "frontends/common/scanner.h"
#include "frontends/common/text.h"
#include "frontends/kaede/ks/parser.h"

#define YY_DECL static int scan(Span *span, yyscan_t yyscanner)
#define YY_USER_ACTION *span = MATCHED;

static Span trimmed(const KsParser *parser, Span line) {
    return span_of(parser->source, utf8_trim(text_of(parser->source, line)));
}

/* From a match to its line's end, with that. The scanner has added one after the last line. */
static int length_of_line(const Source *source, Span match) {
    return (int)text_find(text_from(source->text, match.start), "\n") + 1;
}
%}

SPACE  [ \t\v\f]|\xC2\xA0|\xE1\x9A\x80|\xE2\x80[\x80-\x8A\xA8\xA9\xAF]|\xE2\x81\x9F|\xE3\x80\x80|\xEF\xBB\xBF
_      ({SPACE})*
WORD   [A-Za-z0-9_]+
TEST   "if"{_}"(".*")"{_}

%%

{_}";@id".*\n                       kaede_note_pin(yyextra->module, yyextra->pins, trimmed(yyextra, *span), ";@id");
{_}((";"|"//").*)?\n                ;
{_}"*".*\n                          return KS_LABEL;
{_}"#"([^0-9\n].*)?\n               return KS_SPEAKER;
{_}{WORD}{_}[-+]?"="{_}\n           return KS_TEXT;
{_}{WORD}{_}[-+]?"=".*\n            return KS_ASSIGNMENT;
{_}"choice"{_}"{".*\n               return KS_CHOICE;
{_}\"[^"\n]*\"{_}({TEST})?"{".*\n   return KS_OPTION;
{_}{TEST}"{".*\n                    return KS_IF;
{_}"}"{_}"else"{_}{TEST}"{".*\n     return KS_ELSE_IF;
{_}"}"{_}"else"{_}"{".*\n           return KS_ELSE;
{_}"}"{_}\n                         return KS_CLOSE;
{_}"@"{WORD}(({SPACE}).*)?\n        return KS_TAG;
.                                   KEEP(length_of_line(yyextra->source, MATCHED)); return KS_TEXT;

%%

DEFINE_SCANNER(ks_start_scanner)

int ks_scan(KsParser *parser, Span *span) {
    int kind = scan(span, parser->scanner.flex);
    if (kind != KS_YYEOF)
        *span = trimmed(parser, *span);
    return kind;
}
