/* Checking KS and lowering it. work.c declares the names of all the pages, and lines.c then lowers each line, with
 * tag.c for tags and fields.c for their words. */
#ifndef FRONTENDS_KAEDE_KS_LOWER_H
#define FRONTENDS_KAEDE_KS_LOWER_H

#include "frontends/common/text.h"
#include "frontends/kaede/ks/syntax.h"
#include "frontends/kaede/ks/tags.h"
#include "frontends/kaede/layout.h"

typedef struct KsPage {
    const Source *source;
    KsLine *lines;
    Symbol *symbol; /* the scope of its labels; NULL in a single file */
    const char *slug;
    Block *start;
    bool misnamed; /* its slug has been reported */
} KsPage;

/* One field of the op that a tag gives. */
typedef struct TagField {
    const char *name;
    Node *value;
    Str word; /* all that the writer typed for it */
} TagField;

typedef struct KsLowering {
    Module *module;
    Story *story;
    Builder builder;
    const KsPage *page;
    bool incomplete;           /* a page could not be read, and may declare any name */
    Node *speaker;             /* from the latest `#` line, or NULL */
    const Node *stale_speaker; /* that of an earlier page which does not run into this one, until it is reported */
    bool line_ended;           /* the next text starts a line of the story, whatever came before */
    Interner checked_speakers; /* the names after a `#` that have been checked, and gave no warning */
    Map qualified;             /* in a work, the Block for each Name that Op[] has in `labels` */
    Map pages_by_id;           /* the Symbol of each page that has an id, by that Name */

    /* Of the present tag. */
    VEC(Str) words;
    VEC(TagField) fields;
    bool has_comma; /* one has been reported in its words */
} KsLowering;

static inline Span ks_span(const KsLowering *lowering, Str piece) {
    return span_of(lowering->page->source, piece);
}

static inline Str ks_text(const KsLowering *lowering, Span span) {
    return text_of(lowering->page->source, span);
}

/* From the start of a piece of a line. */
static inline Span ks_rest_of_line(const KsLowering *lowering, Str piece) {
    Str rest = text_from(lowering->page->source->text, ks_span(lowering, piece).start);
    return ks_span(lowering, str_cut(&rest, '\n'));
}

/* lines.c */
void ks_lower_lines(KsLowering *lowering, const KsLine *first);

/* The variable of that name, recording the use. */
Variable *ks_variable(KsLowering *lowering, Str name, Use use);

/* lookalikes.c. Raises W_LOOKS_LIKE_CODE if a line of text calls for it. */
void ks_check_lookalike(KsLowering *lowering, Str line);

/* roles.c. The first gives false, and does nothing, unless the tag is one of `ks_role_tags`. The second declares the
 * variable of a `@read`. */
extern const char *const ks_role_tags[];
bool ks_lower_role_tag(KsLowering *lowering, Str name, Span line);
void ks_declare_role_tag(KsLowering *lowering, Str line);

/* inline.c. Warns of the first part of a line of text that was probably meant as code. */
void ks_check_inline(KsLowering *lowering, Str line);

/* prose.c. These warn of a `：` that ends no name, of a `*` or `#` line that holds none, and of a stale speaker. */
void ks_check_colon(KsLowering *lowering, Str line, size_t colon);
void ks_check_name_line(KsLowering *lowering, Span span);
void ks_check_speaker(KsLowering *lowering, const Node *speaker, Span line);

/* speakers.c. Warns of lines that were meant to name a speaker. */
void ks_check_lost_speakers(Module *module, const KsPage *pages, uint32_t count);

/* advice.c. Each adds notes to the error for what its name says. `written` is the text after an assignment's sign. */
void ks_advise_on_tag(KsLowering *lowering, Diagnostic *diagnostic, Str name);
void ks_advise_on_label(KsLowering *lowering, Diagnostic *diagnostic, Name label);
void ks_advise_on_value(KsLowering *lowering, Diagnostic *diagnostic, Str variable, Str written);
void ks_advise_on_condition(KsLowering *lowering, Diagnostic *diagnostic, Str condition, Span misfit);

/* The note for a comment that follows something else on its line. */
extern const char ks_comment_advice[];
/* Warns of `@bgm stop`, which is one `_` away from another tag. */
void ks_check_split_tag(KsLowering *lowering, Str name, Span line);

/* tag.c */
void ks_lower_tag(KsLowering *lowering, Span line);

/* fields.c. Reads `words` into `fields`. False after an error. */
bool ks_read_fields(KsLowering *lowering, const Tag *tag, Span name);

/* NULL if the present tag has no such field. */
const TagField *ks_field(const KsLowering *lowering, const char *name);

/* values.c. Of TYPE_NONE if the text cannot be read. */
CommandValue ks_read_value(KsLowering *lowering, const TagParameter *parameter, Str text);

/* Warns of a value that can be read, but not as its writer is likely to expect. */
void ks_check_value(KsLowering *lowering, const Tag *tag, const TagParameter *parameter, Str text, CommandValue value);

/* Whether the whole text is such a value of an assignment. */
bool ks_is_number(Str text);
bool ks_is_boolean(Str text);
bool ks_is_string(Str text);
bool ks_is_literal(Str text);

/* If the code has full-width characters, says so, adds a fix and gives true. */
bool ks_offer_narrow(KsLowering *lowering, Diagnostic *diagnostic, Str code);

/* Warns that a piece of a line has no effect, and says why. */
Diagnostic *ks_ignore(KsLowering *lowering, Str piece, const char *reason);

/* Reads the decimal number that a text starts with, and warns of the rest. False if there is none. */
bool ks_read_number(KsLowering *lowering, Str text, double *value);

#endif
