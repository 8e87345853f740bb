/* Lattice's scanner. tokens.h says what is decided above it. The exclusive states are COMMENT, inside a block comment,
 * and PROSE, which only lattice_scan_prose enters. */
%option reentrant 8bit full nodefault never-interactive noyywrap noinput nounput noyyalloc noyyrealloc noyyfree
%option prefix="lattice_yy" extra-type="LatticeReader *"

%top{
#include "frontends/common/parsing.h"
#include "frontends/lattice/tokens.h"
#include "support/utf8.h"
}

%{
#define YY_DECL static int scan(yyscan_t yyscanner)
#define YY_FATAL_ERROR(message) arena_exhausted(lattice_yyget_extra(yyscanner)->module->arena)
#define YY_USER_ACTION                                                                                                 \
    if (YY_START == INITIAL)                                                                                           \
        yyextra->token_start = yyextra->offset;                                                                        \
    yyextra->offset += (uint32_t)yyleng;

static Span span_of(const LatticeReader *reader) {
    return (Span){reader->source->id, reader->token_start, reader->offset};
}

static int unclosed(LatticeReader *reader, uint32_t opener_length, const char *what, const char *advice) {
    Span opener = {reader->source->id, reader->token_start, reader->token_start + opener_length};
    diag_note(diag(reader->module->diags, E_SYNTAX, opener, "this %s is never closed", what), NO_SPAN, "%s", advice);
    return LATTICE_error;
}

/* A full-width sign is reported, and then read as the sign that was meant. */
static int stray(LatticeReader *reader) {
    Span span = span_of(reader);
    char narrow = reader->skipping ? utf8_narrow_form(utf8_next(module_text(reader->module, span), &(size_t){0}))
                                   : stray_character(reader->module, E_SYNTAX, span);
    return narrow && strchr(";:,()[]{}", narrow) ? narrow : LATTICE_error;
}

/* Prose that was opened with a full-width brace by mistake will be closed with one. */
static bool opened_wide(const LatticeReader *reader) {
    return reader->source->text.data[reader->token_start] != '{';
}
%}

%x COMMENT PROSE

TAIL     [\x80-\xBF]
TWO      [\xC3-\xDF]{TAIL}
THREE    [\xE0\xE1\xE4-\xED]{TAIL}{TAIL}|\xE3(\x80[\x85-\x87]|\x81[\x81-\xBF]|[\x82-\xBF]{TAIL})
FOUR     \xF0[\xA0-\xBF]{TAIL}{TAIL}
LETTER   [A-Za-z_]|{TWO}|{THREE}|{FOUR}
QUOTED   \"([^"\\\n]|\\[^\n])*

%%

([ \t\n]|\xE3\x80\x80)+       ;
"//"[^\n]*                    ;
"/*"                          BEGIN(COMMENT);
{LETTER}({LETTER}|[0-9])*     return TOKEN_ID;
-?[0-9][A-Za-z0-9_.:+-]*      return TOKEN_LITERAL;
{QUOTED}\"                    return TOKEN_STRING;
{QUOTED}\\?                   return unclosed(yyextra, 1, "string", "a string ends with `\"` on the same line; longer text goes between `{` and `}`");
"->"                          return TOKEN_ARROW;
[;:,()\[\]{}]                 return yytext[0];
[\xC2-\xF4]{TAIL}+|.          return stray(yyextra);
<INITIAL><<EOF>>              { yyextra->token_start = yyextra->offset; return LATTICE_EOF; }

<COMMENT>"*/"                 BEGIN(INITIAL);
<COMMENT>[^*]+|"*"            ;
<COMMENT><<EOF>>              { BEGIN(INITIAL); return unclosed(yyextra, 2, "comment", "end it with `*/`"); }

<PROSE>"{"                    yyextra->prose_depth++;
<PROSE>"}"                    if (--yyextra->prose_depth == 0) { BEGIN(INITIAL); return TOKEN_PROSE; }
<PROSE>\xEF\xBD\x9D           if (opened_wide(yyextra)) { BEGIN(INITIAL); yyextra->token_start = yyextra->offset - 3; stray(yyextra); return LATTICE_error; }
<PROSE>[^{}\\\xEF]+|\\[{}\\]?|\xEF ;
<PROSE><<EOF>>                { BEGIN(INITIAL); return unclosed(yyextra, 1, "prose", "end it with `}`; a brace that is only text is written `\\{` or `\\}`"); }

%%

/* The scanner's few allocations are the module's, so nothing is left to free. It never grows a buffer. */
void *lattice_yyalloc(yy_size_t size, yyscan_t scanner) {
    return arena_alloc(lattice_yyget_extra(scanner)->module->arena, size);
}

void *lattice_yyrealloc(void *data, yy_size_t size, yyscan_t scanner) {
    return NULL;
}

void lattice_yyfree(void *data, yyscan_t scanner) {
}

void lattice_scan_start(LatticeReader *reader) {
    size_t size;
    char *buffer = scanner_buffer(reader->module->arena, reader->source, &size);
    lattice_yylex_init_extra(reader, &reader->scanner);
    lattice_yy_scan_buffer(buffer, size, reader->scanner);
}

LatticeToken lattice_scan(LatticeReader *reader) {
    int kind = scan(reader->scanner);
    return (LatticeToken){kind, span_of(reader)};
}

LatticeToken lattice_scan_prose(LatticeReader *reader, Span brace) {
    struct yyguts_t *yyg = reader->scanner;
    reader->token_start = brace.start;
    reader->prose_depth = 1;
    BEGIN(PROSE);
    return lattice_scan(reader);
}
