/* The conditions of Op[], which a player reads from their text:
 *
 *     or = and {"||" and}      and = not {"&&" not}      not = "!" not | "(" or ")" | term
 *     term = name | number | name comparison number
 *
 * A term is whatever stands between the operators and brackets, and one of any other shape is false. */
#ifndef FRONTENDS_KAEDE_CONDITION_H
#define FRONTENDS_KAEDE_CONDITION_H

#include "ir/build.h"

/* Gives the node that reads the variable whose name is in `span`. */
typedef Node *NameReader(void *context, Span span);

typedef struct OpCondition {
    Node *test;
    Span misfit;     /* the first term of another shape, or NO_SPAN */
    bool unbalanced; /* its brackets do not pair up, so the whole of it is false */
    bool too_deep;
} OpCondition;

/* `text` points into the source. Raises nothing. Without a `reader`, names are read as 0. */
OpCondition op_condition_read(Module *module, const Source *source, Str text, NameReader *reader, void *context);

#endif
