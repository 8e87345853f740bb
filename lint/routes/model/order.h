/* Dividing each pool's modules into stages. Two neighbouring steps of a route can change places, and reach the same
 * states, unless the first supplies the second, the second shuts out the first, or one sets a group that the other
 * touches. Draw an edge for each such pair that can occur in that order; the stages are the strongly connected
 * components. So, if exits are ignored, every route can be sorted by stage. */
#ifndef LINT_ROUTES_MODEL_ORDER_H
#define LINT_ROUTES_MODEL_ORDER_H

#include "lint/routes/model/precedence.h"

typedef ModuleList PoolStage;
typedef VEC(PoolStage) Stages;

typedef struct Order {
    Precedence precedence;
    Stages *stages;       /* by pool. Modules that are never eligible, or never complete, are in none */
    ModuleList *excluded; /* by module: some others, of which none is on any route with it */
} Order;

/* Worked out on the first call. */
const Order *prover_order(Prover *prover);

#endif
