/* Cairn's scanner. Its states:
 *
 *   INITIAL   the start of a line: skips it if it is blank, or else gives its margin
 *   CODE      the rest of a line
 *   RAW       the free text of a version line
 *   PATTERN   in a truth table, where `0-1` is one token
 *   OUTPUT    after a row's arrow, where `1-` is two
 *   VALUE     at a value that only the later rules know, which values.c reads
 *   ARGS      after a member's keyword, where plain_lines.c reads what it can
 *   LINES     after the margin of a line in a body, where it does likewise
 *
 * The buffer always ends in a line feed, so the file ends only in INITIAL. layout.c enters the last six.
 *
 * Every start of a match is a match too, so the scanner never backs up; `flex -b` confirms it after a change. */
%option reentrant bison-bridge bison-locations 8bit full nodefault never-interactive noyywrap noinput nounput
%option noyyalloc noyyrealloc noyyfree prefix="codex__cairn_yy" extra-type="CairnParser *"

%top{
#include "frontends/cairn/syntax/parser.h"

#define YYSTYPE CAIRN_YYSTYPE
#define YYLTYPE Span
}

%{
#include "frontends/common/scanner.h"
#include "frontends/common/text.h"
#include "support/text/ascii.h"
#include "support/text/number.h"

#define YY_DECL int cairn_scan(YYSTYPE *yylval_param, YYLTYPE *yylloc_param, yyscan_t yyscanner)
#define YY_USER_ACTION *yylloc = MATCHED;
#define TEXT ((Str){yytext, yyleng})

/* A name takes the space before it along, which saves a quarter of all matches. */
static int scan_name(CairnParser *parser, Str text, Span *span, CairnWord *word) {
    text = str_slice(text, *text.data == ' ', text.length);
    word->name = module_intern(parser->module, text);
    word->kind = LITERAL_WORD;
    word->span = *span = scanner_span(&parser->scanner, parser->source, text.data, text.length);
    return CRN_NAME;
}

static int scan_integer(CairnParser *parser, Str text, Span span, Literal *literal) {
    uint64_t value;
    if (number_read_digits(text, INT64_MAX, &value)) {
        *literal = (Literal){.span = span, .kind = LITERAL_INT, .number = (int64_t)value};
        return CRN_INT;
    }
    cairn_fault(parser, FAULT_OF_TEXT, span, "the largest is 9223372036854775807", "this number is too large");
    return CRN_CAIRN_YYerror;
}

static bool starts_decimal(const CairnParser *parser, Span digits) {
    const char *after = parser->source->text.data + digits.end;
    return *after == '.' && is_ascii_digit(after[1]) && cairn_is_later(parser);
}

static int scan_size(CairnParser *parser, Str text, Span span, Literal *literal) {
    uint64_t w, h;
    Str width = str_cut(&text, 'x');
    if (number_read_digits(width, UINT32_MAX, &w) && number_read_digits(text, UINT32_MAX, &h) && w && h) {
        *literal = (Literal){.span = span, .kind = LITERAL_SIZE, .size = {(uint32_t)w, (uint32_t)h}};
        return CRN_SIZE;
    }
    cairn_fault(parser, FAULT_OF_TEXT, span, NULL, "both numbers of a size must be from 1 to 4294967295");
    return CRN_CAIRN_YYerror;
}

/* Cuts the span down to its leading gaps, and gives their width. A tab or a full-width space is reported, and counts as
 * one level, which is what its writer most likely meant. */
static uint32_t measure_margin(CairnParser *parser, Span *span) {
    const char *text = parser->source->text.data;
    uint32_t width = 0, at = span->start;
    for (;;) {
        for (; text[at] == ' '; at++)
            width++;
        uint32_t length = text[at] == '\t' ? 1 : text[at] == '\xE3' && !strncmp(text + at, "\xE3\x80\x80", 3) ? 3 : 0;
        if (!length)
            break;
        cairn_stray(parser, (Span){span->file, at, at + length});
        width += 2;
        at += length;
    }
    span->end = at;
    return width;
}
%}

%x CODE RAW PATTERN OUTPUT VALUE ARGS LINES

NAME    [A-Za-z_][A-Za-z0-9_]*
SIZE    [0-9]+x[0-9]+
BAD_GAP \t|"\xE3\x80\x80"
GAP     " "|{BAD_GAP}
WIDE    [\x80-\xFF][\x80-\xBF]*

%%

{GAP}*("#".*|\n)        { measure_margin(yyextra, yylloc); }
{GAP}*(.|"\xE3\x80"|{GAP}) { yylval->width = measure_margin(yyextra, yylloc);
                          KEEP(yylloc->end - yylloc->start);
                          BEGIN(CODE);
                          return CRN_MARGIN; }

<RAW>[^ \t#\n][^\t#\n]* { Str text = module_text(yyextra->module, *yylloc);
                          yylval->text = utf8_trim(text);
                          if (yylval->text.length) {
                              yylloc->end = yylloc->start + (yylval->text.data - text.data) + yylval->text.length;
                              return CRN_RAW;
                          } }

<VALUE>.|\n             { Span span = *yylloc;
                          int token = cairn_scan_later_value(yyextra, &span, &yylval->literal);
                          KEEP(span.end - span.start);
                          BEGIN(CODE);
                          return token; }

<ARGS>.|\n              { KEEP(cairn_scan_plain_args(yyextra, yylloc->start));
                          BEGIN(CODE);
                          if (yyleng)
                              return CRN_PLAIN_ARGS; }

<LINES>.|\n             { KEEP(cairn_scan_plain_lines(yyextra, yylloc->start, &yylval->lines));
                          BEGIN(yyleng ? INITIAL : CODE);
                          if (yyleng)
                              return CRN_PLAIN_LINES; }

<PATTERN>[0-9-]+"->"    { KEEP(yyleng - 2); return CRN_PATTERN; }
<PATTERN>[0-9-]+        { return CRN_PATTERN; }
<OUTPUT>[0-9]+|"-"      { return CRN_PATTERN; }

<CODE,RAW,PATTERN,OUTPUT>{
" "+|"#".*              ;
{BAD_GAP}               { cairn_stray(yyextra, *yylloc); }
\n                      { if (yyextra->layout.in_table && yylloc->end < yyextra->source->text.length) {
                              cairn_note_new_form(yyextra, *yylloc);
                          } else {
                              BEGIN(INITIAL);
                              yylloc->end = yylloc->start;
                              return CRN_NEWLINE;
                          } }
}

<CODE,PATTERN,OUTPUT>{
"true"|"false"          { yylval->literal = (Literal){.span = *yylloc, .kind = LITERAL_BOOL, .number = *yytext == 't'};
                          return CRN_BOOL; }
" "("true"|"false")     { KEEP(1); }
" "?{NAME}              { return scan_name(yyextra, TEXT, yylloc, &yylval->literal); }
[0-9]+                  { Span span = *yylloc;
                          if (!starts_decimal(yyextra, span))
                              return scan_integer(yyextra, TEXT, span, &yylval->literal);
                          int token = cairn_scan_later_value(yyextra, &span, &yylval->literal);
                          KEEP(span.end - span.start);
                          return token; }
[0-9]+x                 { KEEP(yyleng - 1); return scan_integer(yyextra, TEXT, *yylloc, &yylval->literal); }
{SIZE}                  { return scan_size(yyextra, TEXT, *yylloc, &yylval->literal); }
{SIZE}{NAME}            { cairn_fault(yyextra, FAULT_OF_TEXT, *yylloc, "a height is given to `walls`, as `height=`",
                                      "a size is exactly two numbers, such as `5x4`");
                          return CRN_CAIRN_YYerror; }
\"[^"\n]*\"             { Name name = module_intern(yyextra->module, str_slice(TEXT, 1, yyleng - 1));
                          yylval->literal = (Literal){.span = *yylloc, .kind = LITERAL_STRING, .name = name};
                          return CRN_STRING; }
\"[^"\n]*               { cairn_unclosed_string(yyextra, *yylloc); return CRN_CAIRN_YYerror; }
"->"                    { return CRN_ARROW; }
">="|"<="|[-<>]         { return CRN_OTHER_SIGN; }
[@=.,;:\[\](){}]        { return *yytext; }
{WIDE}|.                { cairn_stray(yyextra, *yylloc); return CRN_CAIRN_YYerror; }
}

%%

DEFINE_SCANNER(cairn_scanner_open)

void cairn_scanner_mode(CairnParser *parser, ScanMode mode) {
    struct yyguts_t *yyg = parser->scanner.flex;
    static const int states[] = {[SCAN_RAW] = RAW,     [SCAN_PATTERN] = PATTERN, [SCAN_OUTPUT] = OUTPUT,
                                 [SCAN_VALUE] = VALUE, [SCAN_ARGS] = ARGS,       [SCAN_LINES] = LINES};
    BEGIN(states[mode]);
}
