/* Lattice's scanner. tokens.h says what is decided above it. The exclusive states are COMMENT, inside a block comment,
 * and PROSE, which only lattice_scan_prose enters. */
%option reentrant 8bit full nodefault never-interactive noyywrap noinput nounput noyyalloc noyyrealloc noyyfree
%option prefix="codex__lattice_yy" extra-type="LatticeReader *"

%top{
#include "frontends/lattice/syntax/tokens.h"
}

%{
#include "frontends/common/scanner.h"
#include "frontends/common/text.h"

#define YY_DECL static int scan(yyscan_t yyscanner)
#define YY_USER_ACTION yyextra->scanned = YY_START == INITIAL ? MATCHED : span_join(yyextra->scanned, MATCHED);

static Diagnostic *unclosed(LatticeReader *reader, const char *what, const char *closer) {
    Span opener = reader->scanned;
    Str text = text_of(reader->source, opener);
    opener.end = opener.start + (uint32_t)utf8_offset(text, str_starts_with(text, "/*") ? 2 : 1);
    return never_closed(reader->module, E_SYNTAX, opener, what, closer);
}

static int unclosed_prose(LatticeReader *reader) {
    diag_note(unclosed(reader, "prose", "`}`"), NO_SPAN, "a brace that is only text is written `\\{` or `\\}`");
    return LATTICE_error;
}

static int open_string(LatticeReader *reader) {
    Diagnostic *diagnostic = unclosed_string(reader->module, E_SYNTAX, reader->scanned);
    if (!diagnostic->fixes.count)
        diag_note(diagnostic, NO_SPAN, "text of several lines goes between `{` and `}`");
    return LATTICE_error;
}

/* A full-width sign is reported, and then read as the sign that was meant. */
static int stray(LatticeReader *reader) {
    char narrow = utf8_narrow_form(utf8_next(text_of(reader->source, reader->scanned), &(size_t){0}));
    if (!reader->skipping)
        lattice_advise_on_stray(reader, stray_character(reader->module, E_SYNTAX, reader->scanned));
    return narrow && strchr(";:,()[]{}", narrow) ? narrow : LATTICE_error;
}

static int wrong_arrow(LatticeReader *reader) {
    if (reader->after_role && str_is(text_of(reader->source, reader->scanned), "=>"))
        return TOKEN_SIGN;
    if (!reader->skipping) {
        Diagnostic *diagnostic =
            diag(reader->module->diags, E_SYNTAX, reader->scanned, "an arrow is written `->`, in half-width characters");
        diag_fix(diagnostic, reader->scanned, STR("->"), "replace with `->`")->certain = true;
    }
    return TOKEN_ARROW;
}

/* Prose that was opened with a full-width brace by mistake will be closed with one. */
static bool opened_wide(const LatticeReader *reader) {
    return reader->source->text.data[reader->scanned.start] != '{';
}
%}

%x COMMENT PROSE

TAIL     [\x80-\xBF]
TWO      [\xC3-\xDF]{TAIL}
THREE    [\xE0\xE1\xE4-\xED]{TAIL}{TAIL}|\xE3(\x80[\x85-\x87]|\x81[\x81-\xBF]|[\x82-\xBF]{TAIL})
FOUR     \xF0[\xA0-\xBF]{TAIL}{TAIL}
LETTER   [A-Za-z_]|{TWO}|{THREE}|{FOUR}
WIDE_ID  \xEF\xBC[\x90-\x99\xA1-\xBA\xBF]|\xEF\xBD[\x81-\x9A]
QUOTED   \"([^"\\\n]|\\[^\n])*

%%

([ \t\n]|\xE3\x80\x80)+       ;
"//"[^\n]*                    ;
"/*"                          BEGIN(COMMENT);
{LETTER}({LETTER}|[0-9])*     return TOKEN_ID;
-?[0-9][A-Za-z0-9_.:+-]*      return TOKEN_LITERAL;
{QUOTED}\"                    return TOKEN_STRING;
{QUOTED}\\?                   return open_string(yyextra);
"->"                          return TOKEN_ARROW;
("-"|"="|"－"|"−"|"ー"|"＝")(">"|"＞")|"→"|"⇒" return wrong_arrow(yyextra);
"$"[a-z][a-z0-9_]*            { yyextra->after_role = true; return TOKEN_ROLE; }
"."                           return yyextra->after_role ? '.' : stray(yyextra);
[-+=!<>]"="|[=<>]             return yyextra->after_role ? TOKEN_SIGN : stray(yyextra);
[;{}]                         { yyextra->after_role = false; return yytext[0]; }
[:,()\[\]]                    return yytext[0];
({WIDE_ID})+|"／／"           |
[\xC2-\xF4]{TAIL}+|.          return stray(yyextra);
<INITIAL><<EOF>>              { yyextra->scanned.start = yyextra->scanned.end; return LATTICE_EOF; }

<COMMENT>"*/"                 BEGIN(INITIAL);
<COMMENT>[^*]+|"*"            ;
<COMMENT><<EOF>>              { BEGIN(INITIAL); unclosed(yyextra, "comment", "`*/`"); return LATTICE_error; }

<PROSE>"{"                    yyextra->prose_depth++;
<PROSE>"}"                    if (--yyextra->prose_depth == 0) { BEGIN(INITIAL); return TOKEN_PROSE; }
<PROSE>\xEF\xBD\x9D           if (opened_wide(yyextra)) {
                                  BEGIN(INITIAL);
                                  yyextra->scanned = MATCHED;
                                  stray(yyextra);
                                  return LATTICE_error;
                              }
<PROSE>[^{}\\\xEF]+|\\[{}\\]?|\xEF ;
<PROSE><<EOF>>                { BEGIN(INITIAL); return unclosed_prose(yyextra); }

%%

DEFINE_SCANNER(lattice_scan_start)

LatticeToken lattice_scan(LatticeReader *reader) {
    int kind = scan(reader->scanner.flex);
    return (LatticeToken){kind, reader->scanned};
}

LatticeToken lattice_scan_prose(LatticeReader *reader, Span brace) {
    struct yyguts_t *yyg = reader->scanner.flex;
    reader->scanned = brace;
    reader->prose_depth = 1;
    BEGIN(PROSE);
    return lattice_scan(reader);
}
