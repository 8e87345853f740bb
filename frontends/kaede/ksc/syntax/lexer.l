/* The words and signs of KSC. A token is only its kind and its span.
 *
 * INITIAL    the start of a line of code, where `*` is a label and `#` opens dialogue
 * CODE       the rest of that line
 * COMMENT    inside a block comment
 * DIALOGUE   the start of a line of dialogue
 * PROSE      a line of dialogue that has a `{` in it
 * HOLE       between that `{` and the next `}`, which is known to be on the line */
%option reentrant 8bit nodefault never-interactive noyywrap nounput noinput noyyalloc noyyrealloc noyyfree full
%option prefix="codex__ksc_yy" extra-type="KscParser *"

%top{
#include "frontends/kaede/ksc/syntax/parse.h"
}

%{
#include "frontends/common/scanner.h"
#include "frontends/kaede/ksc/dialogue.h"
#include "frontends/kaede/ksc/syntax/parser.h"

#define YY_DECL static int scan(yyscan_t yyscanner)
#define YY_USER_ACTION yyextra->scanned = MATCHED;

static int open_dialogue(KscParser *parser) {
    Str text = utf8_trim(text_of(parser->source, parser->scanned));
    parser->dialogue = parser->scanned = span_of(parser->source, text);
    parser->has_prose = false;
    if (text.data[0] != '#')
        stray_character(parser->module, E_SYNTAX, span_of(parser->source, str_slice(text, 0, strlen("＃"))));
    return KSC_DIALOGUE_OPEN;
}

/* DIALOGUE_CUT is for a line of code, which is to be scanned again. */
static int dialogue_line(KscParser *parser) {
    Str text = utf8_trim(text_of(parser->source, parser->scanned));
    parser->scanned = parser->line = span_of(parser->source, text);
    if (str_is(text, "#"))
        return KSC_DIALOGUE_CLOSE;
    if (parser->repair.ends_dialogue && (ksc_is_miswritten_close(text) || ksc_looks_like_code(text))) {
        ksc_refuse_open_dialogue(parser);
        return ksc_is_miswritten_close(text) ? KSC_DIALOGUE_CLOSE : KSC_DIALOGUE_CUT;
    }
    parser->has_prose |= text.length > 0;
    return memchr(text.data, '{', text.length) ? KSC_LINE_OPEN : KSC_LINE;
}

/* A full-width brace is reported, and then read as the one that was meant. */
static int wide_brace(KscParser *parser, char brace) {
    if (!parser->recovering)
        stray_character(parser->module, E_SYNTAX, parser->scanned);
    return brace;
}

static bool clip_to_line(KscParser *parser) {
    parser->scanned.start = MAX(parser->scanned.start, parser->line.start);
    parser->scanned.end = MIN(parser->scanned.end, parser->line.end);
    return parser->scanned.start < parser->scanned.end;
}
%}

%x CODE COMMENT DIALOGUE PROSE HOLE

SPACE  [ \t\v\f]|\xC2\xA0|\xE1\x9A\x80|\xE2\x80[\x80-\x8A\xA8\xA9\xAF]|\xE2\x81\x9F|\xE3\x80\x80|\xEF\xBB\xBF
WIDE   [\xC2-\xF4][\x80-\xBF]{1,3}
NAME   [A-Za-z_][A-Za-z0-9_]*
NUMBER [0-9]+(\.[0-9]+)?

%%

<INITIAL,CODE,HOLE>({SPACE})+ ;
"*"[^\n]*     { BEGIN(CODE); if (!ksc_in_brackets(yyextra)) return KSC_LABEL; KEEP(1); return '*'; }
("#"|"＃")[^\n]*\n  { BEGIN(DIALOGUE); return open_dialogue(yyextra); }
.|\n          { KEEP(0); BEGIN(CODE); }

<CODE>{
\n            { BEGIN(INITIAL); return '\n'; }
"//"[^\n]*    kaede_note_pin(yyextra->module, yyextra->pins, yyextra->scanned, "//@id");
"/*"          { BEGIN(COMMENT); yyextra->line = yyextra->scanned; }
\"([^"\\\n]|\\.)*\"|'([^'\\\n]|\\.)*'     return KSC_STRING;
\"([^"\\\n]|\\.)*\\?|'([^'\\\n]|\\.)*\\?  return KSC_OPEN_STRING;
"}"           return '}';
"｛"          return wide_brace(yyextra, '{');
"｝"          return wide_brace(yyextra, '}');
}

<COMMENT>{
"*/"          BEGIN(CODE);
\n            return '\n';
[^*\n]+|"*"   ;
<<EOF>>       { never_closed(yyextra->module, E_SYNTAX, yyextra->line, "comment", "`*/`");
                BEGIN(INITIAL); return 0; }
}

<DIALOGUE>{
[^\n]*\n      { int kind = dialogue_line(yyextra);
                if (kind == KSC_LINE_OPEN) { KEEP(0); BEGIN(PROSE); yyextra->scanned = yyextra->line; }
                if (kind == KSC_DIALOGUE_CLOSE) { KEEP(yyleng - 1); BEGIN(CODE); yyextra->scanned = yyextra->line; }
                if (kind == KSC_DIALOGUE_CUT) { KEEP(0); BEGIN(INITIAL); }
                return kind; }
.             ;
<<EOF>>       { never_closed(yyextra->module, E_SYNTAX, yyextra->dialogue, "dialogue", "a line that is only `#`");
                BEGIN(INITIAL); return KSC_DIALOGUE_CLOSE; }
}

<PROSE>{
"{"[^}\n]+"}"         { KEEP(1); BEGIN(HOLE); return KSC_HOLE_OPEN; }
"{"[^}\n]*|[^{\n]+    if (clip_to_line(yyextra)) return KSC_TEXT;
\n                    { BEGIN(DIALOGUE); return KSC_LINE_CLOSE; }
}

<HOLE>{
"}"|\n        { BEGIN(PROSE); return KSC_HOLE_CLOSE; }
\"([^"\\\n}]|\\[^\n}])*\"|'([^'\\\n}]|\\[^\n}])*'     return KSC_STRING;
\"([^"\\\n}]|\\[^\n}])*\\?|'([^'\\\n}]|\\[^\n}])*\\?  return KSC_OPEN_STRING;
}

<CODE,HOLE>{
"if"          return KSC_IF;
"else"        return KSC_ELSE;
"while"       return KSC_WHILE;
"for"         return KSC_FOR;
"choice"      return KSC_CHOICE;
"def"         return KSC_DEF;
"sub"         return KSC_SUB;
"return"      return KSC_RETURN;
"break"       return KSC_BREAK;
"continue"    return KSC_CONTINUE;
"let"         return KSC_LET;
"true"        return KSC_TRUE;
"false"       return KSC_FALSE;
"null"|"undefined"  return KSC_NULL;
{NAME}        return KSC_NAME;
"$"[a-z][a-z0-9_]*  return KSC_ROLE;
{NUMBER}      return KSC_NUMBER;
{NUMBER}{NAME}      return KSC_STRAY;
"=="|"==="    return KSC_EQUAL;
"!="|"!=="    return KSC_UNEQUAL;
"<="          return KSC_AT_MOST;
">="          return KSC_AT_LEAST;
"&&"          return KSC_AND;
"||"          return KSC_OR;
[-+*/]"="     return KSC_UPDATE;
[-+*/%<>=!()\[\]{,.:;|]  return yytext[0];
{WIDE}|.      return KSC_STRAY;
}

%%

DEFINE_SCANNER(ksc_start_scanner)

KscToken ksc_scan(KscParser *parser) {
    int kind = scan(parser->scanner.flex);
    return (KscToken){kind, parser->scanned};
}
