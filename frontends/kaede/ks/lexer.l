/* A token of KS is a whole line. Every rule matches up to the line's end, so the first that fits decides. */
%option reentrant 8bit nodefault never-interactive noyywrap nounput noinput noyyalloc noyyrealloc noyyfree full
%option prefix="ks_yy" extra-type="KsParser *"

%top{
#include "frontends/kaede/ks/syntax.h"
}

%{
#include "frontends/kaede/ks/parser.h"
#include "frontends/kaede/words.h"

#define YY_DECL static int scan(Span *span, yyscan_t yyscanner)
#define YY_FATAL_ERROR(message) arena_exhausted(ks_yyget_extra(yyscanner)->module->arena)
#define YY_USER_ACTION *span = take_line(yyextra, (uint32_t)yyleng);

static Span take_line(KsParser *parser, uint32_t length) {
    Str line = str_slice(parser->source->text, parser->offset, parser->offset + length - 1);
    parser->offset += length;
    return span_of(parser->source, utf8_trim(line));
}
%}

SPACE  [ \t\v\f]|\xC2\xA0|\xE1\x9A\x80|\xE2\x80[\x80-\x8A\xA8\xA9\xAF]|\xE2\x81\x9F|\xE3\x80\x80|\xEF\xBB\xBF
_      ({SPACE})*
WORD   [A-Za-z0-9_]+
TEST   "if"{_}"(".*")"{_}

%%

{_}((";"|"//").*)?\n                ;
{_}"*".*\n                          return KS_LABEL;
{_}"#"([^0-9\n].*)?\n               return KS_SPEAKER;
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

void *ks_yyalloc(yy_size_t size, yyscan_t yyscanner) {
    return arena_alloc(ks_yyget_extra(yyscanner)->module->arena, size);
}

/* Only the stack of buffers is ever enlarged, and there is one buffer. */
void *ks_yyrealloc(void *data, yy_size_t size, yyscan_t yyscanner) {
    return NULL;
}

void ks_yyfree(void *data, yyscan_t yyscanner) {}

void ks_start_scanner(KsParser *parser) {
    size_t size;
    char *buffer = scanner_lines(parser->module->arena, parser->source, &size);
    ks_yylex_init_extra(parser, &parser->scanner);
    ks_yy_scan_buffer(buffer, size, parser->scanner);
}

int ks_scan(KsParser *parser, Span *span) {
    return parser->offset > parser->source->text.length ? KS_YYEOF : scan(span, parser->scanner);
}
