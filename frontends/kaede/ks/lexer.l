/* A token of KS is a whole line. Every rule matches up to the line's end, so the first that fits decides. */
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
#define YY_USER_ACTION *span = span_of(yyextra->source, utf8_trim(text_of(yyextra->source, MATCHED)));
%}

SPACE  [ \t\v\f]|\xC2\xA0|\xE1\x9A\x80|\xE2\x80[\x80-\x8A\xA8\xA9\xAF]|\xE2\x81\x9F|\xE3\x80\x80|\xEF\xBB\xBF
_      ({SPACE})*
WORD   [A-Za-z0-9_]+
TEST   "if"{_}"(".*")"{_}

%%

{_}";@id".*\n                       kaede_note_pin(yyextra->module, yyextra->pins, *span, ";@id");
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
.*\n                                return KS_TEXT;
.+                                  ; /* never matches, as the last line has its end too */

%%

DEFINE_SCANNER(ks_start_scanner)

int ks_scan(KsParser *parser, Span *span) {
    return scan(span, parser->scanner.flex);
}
