/* What the lines of one body say about its signals: found by wiring.c, and lowered to gates by logic.c. */
#ifndef FRONTENDS_CAIRN_CHECK_WIRING_H
#define FRONTENDS_CAIRN_CHECK_WIRING_H

#include "frontends/cairn/check/checker.h"

typedef VEC(const CairnLine *) LineList;

/* A signal where a sensor or an actuator names it. The member of a patch is the one that it patches. */
typedef struct SignalBinding {
    CairnWord signal;
    const Member *member;
} SignalBinding;

typedef struct Wiring {
    Module *module;
    Diagnostics *diags;                    /* the module's, or one that nobody reads */
    VEC(SignalBinding) sensors, actuators; /* each in source order */
    CairnWords faulty_reads;               /* what faulty bindings name; it counts as read, and is not reported again */
    LineList logic, assertions;
} Wiring;

/* Fills in all but the first two members, and reports the faults of bindings. */
void cairn_find_wiring(Wiring *wiring, const Item *item, const Body *body, CairnRules rules);

/* Whether it is `sig.NAME`; if not, that is reported at `span`. */
bool cairn_check_signal_name(Wiring *wiring, Name name, Span span);

#endif
