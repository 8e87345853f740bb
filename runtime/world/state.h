/* A running world's data, shared by the files of this folder.
 *
 *     world.c, kind.c       its life; types made ready to run
 *     tree/                 objects and their memory; the cells of a slot; entering, spilling and destroying
 *     values/               effective values, the passives that feed them, and memos
 *     host.c, effects.c     the WORLD opcodes; transfer, spawn and become
 *     agenda.c              running effects, with their writes and the boundary events of those
 *     interaction.c, time/  what takes time, and time itself
 *     calls/, saves/        the frame around each public call (command.c), and the rest of codexrt.h
 *
 * Besides prefetching (time/prefetch.h), four things make it fast, and none can be seen from outside. Links are made
 * when things move, not on each read. Effective values and rates are memos (values/memo.h). So is the finding that a
 * turn or a transfer has nothing to do (time/chore.h). A property that a tick left as it was rests until something
 * disturbs it, and a tick skips every branch of the tree in which all is at rest. A plain world does without the last
 * three.
 *
 * Objects that leave the world, and bodies replaced by `become`, are freed only between ticks and after a command. So
 * a pointer to either stays good until time passes, and for a participant until its relation is dropped. */
#ifndef RUNTIME_WORLD_STATE_H
#define RUNTIME_WORLD_STATE_H

#include "runtime/format/schema.h"
#include "runtime/scenes/queue.h"
#include "runtime/vm/vm.h"
#include "runtime/world/kind.h"
#include "runtime/world/random.h"
#include "runtime/world/tree/slab.h"
#include "runtime/world/values/memo.h"
#include "support/bits.h"

#include <math.h>

enum {
    WORLD_OBJECT_LIMIT = LOWER_WHEN_FUZZED(250000), /* at one time */
    WORLD_ID_LIMIT = 1 << 23,                       /* in a whole game */
    WORLD_NESTING_LIMIT = 256,                      /* objects inside one another */
    WORLD_DEPTH_LIMIT = 2000,                       /* events inside events, and values that need values */
    WORLD_TICK_LIMIT = LOWER_WHEN_FUZZED(10000000), /* in one command, unless the options say otherwise */
    /* In one tick, or one command between ticks. Looking at an item of a list counts 1. */
    WORLD_WORK_LIMIT = LOWER_WHEN_FUZZED(1 << 30),
    WORK_OF_LOOK = 4,  /* at an object, or an instruction */
    WORK_OF_VISIT = 8, /* by a tick */
    WORK_OF_CALL = 64,
    WORK_OF_OBJECT = 512,
};

typedef struct Object Object;
typedef VEC(Object *) ObjectList;

/* A rule at work between two objects. */
typedef struct LiveLink {
    const Rule *rule;
    Object *declarer;
    Object *self;                    /* of its conditions */
    const struct Relation *relation; /* of an interaction's passive; NULL for the declarer's innermost */
    struct Prop *target;
    struct LiveLink *next, *previous; /* in the target's chain */
    struct LiveLink *sibling;         /* among those that are made and unmade together */
    bool never_holds;                 /* its conditions have failed for a reason that cannot change */
} LiveLink;

typedef struct LinkChain {
    LiveLink *first, *last;
} LinkChain;

/* One property of one object. What a tick needs of it comes first, so as to share a cache line. */
typedef struct Prop {
    double raw;
    double checked; /* the raw value that the boundary events last saw; NaN for none */
    const ImageProperty *declared;
    MemoSource raw_source;
    Memo rate, value;
    MemoSource stage_source;
    uint32_t stage;    /* as of the latest `value`; NO_INDEX for none */
    uint32_t position; /* in its body */
    struct ObjectBody *body;
    Object *object;
    LinkChain modifies, adds;
} Prop;

/* The objects in one cell. Its `serial` follows it when it is shifted. */
typedef struct Stack {
    const Kind *kind;
    uint64_t serial;
    uint32_t count; /* 0 in an empty cell */
} Stack;

/* One slot of one object. */
typedef struct Holder {
    const ImageSlot *declared;
    ObjectList contents;    /* in tree order */
    VEC(Stack) cells;       /* a fixed slot's further cells are empty */
    VEC(uint64_t) stirring; /* a set of positions below `ranked`, with at least those whose contents are stirring */
    uint32_t ranked;        /* this many of the first contents know their `rank` */
    uint32_t contents_skipped, cells_skipped; /* see SLAB_REMOVE_NEARBY */
    MemoSource source;
} Holder;

typedef enum ChoreForecast { FORECAST_IDLE, FORECAST_DRAW, FORECAST_ACTION } ChoreForecast;

/* What some code that an object runs on every tick will do next time; see time/chore.h. */
typedef struct Chore {
    Memo memo; /* first, to get from one to the other */
    Object *object;
    ChoreForecast forecast;
    Choices choices; /* of its draw. Each item says whether that winner has effects */
} Chore;

/* What `become` replaces. */
typedef struct ObjectBody {
    struct ObjectBody *next_retired;
    Holder *holders;
    Chore *chores; /* one for each turn of its kind, and then the passive one, if it has that */
    Prop *props;
    uint32_t prop_count, holder_count, chore_count;
    uint64_t restless[]; /* the set of the properties that a tick might change. The others rest */
} ObjectBody;

typedef struct Relation {
    Object *members[3];          /* agent, instrument and patient, any of which may be NULL */
    struct Relation *earlier[3]; /* what each was in before */
} Relation;

struct Object {
    bool awake;        /* it has something to do in a tick */
    bool stirring;     /* it or something inside it is awake */
    bool stirs_inside; /* one of its contents may be stirring */
    bool loose;        /* it is on the world's list of those that may have no parent */
    bool kept;         /* the host made it, and has yet to place it */
    bool in_cast;      /* the latest scene may still read it */
    uint32_t rank;     /* its position in `contents`, if that is below its holder's `ranked` */
    CodexId id;
    const Kind *kind;
    ObjectBody *body;
    Object *parent;
    Holder *holder;
    uint64_t stack;        /* the serial of the one that it is in */
    CodexId former_parent; /* until the host is told of the move */
    uint32_t former_slot;  /* its name, likewise */
    Relation *relation;    /* the innermost */
    MemoSource placement;  /* its type, parent and slot */
    MemoSource roles;
    /* Links to itself; to and from its parent; to its ancestors; and to its fellows in a relation. */
    LiveLink *own_links, *parent_links, *ancestor_links, *role_links;
    uint64_t parent_linked, ancestors_linked; /* when, so that a restored world sums in the same order */
    IndexList waiting;                        /* the names of its turns that are in the queue */
};

/* What is known of an id. */
typedef struct Entry {
    Object *object;     /* NULL once it is freed */
    const char *reason; /* that it was destroyed with */
    uint32_t type;      /* NO_INDEX if a restored world has no such type */
} Entry;

/* Where `self` was when some effects began, for `same_slot`. */
typedef struct Origin {
    Object *owner; /* NULL if it had no parent */
    uint32_t slot, cell;
    uint64_t stack, latest_stack; /* its own, and the last that these effects started (or 0) */
} Origin;

/* What the subjects of some code mean. Roles are those of `relation`, or else of the innermost one that `member` is
 * in, or else missing. */
typedef struct Bindings {
    Object *self, *member;
    const Relation *relation;
    Origin *origin;
} Bindings;

/* The passives of the one interaction that is letting time pass. */
typedef struct Running {
    const Relation *relation; /* NULL if there is none */
    Rules rules[SUBJECT_COUNT];
    LiveLink *links;
} Running;

typedef struct Task Task;

/* The effective values that are being computed; see prop_compute. */
typedef struct ValueStack {
    VEC(Prop *) unfinished; /* each needs the next */
    uint32_t nesting;       /* how many of them are on the C stack */
    bool abandoned;
} ValueStack;

/* The pass over the values, as it goes through one slot; see visit_contents. */
typedef struct SlotPass {
    struct SlotPass *outer;
    const Holder *holder;
    uint32_t start; /* of the room on `copies` for the slot's contents */
    bool is_copied;
} SlotPass;

/* See time/prefetch.h. */
typedef struct AddressHistory {
    VEC(const char *) notes;
    const char **next, **end;
} AddressHistory;

typedef struct WaitingTurn {
    CodexId object;
    uint32_t name;
} WaitingTurn;

/* A value that the host wants to hear of. */
typedef struct Observation {
    CodexId object;
    uint32_t property;       /* by name */
    CodexObserver *observer; /* NULL once it has been removed */
    CodexValue value;        /* as last seen */
} Observation;

/* The names that the engine knows, each NO_INDEX where the world lacks it. */
typedef struct KnownNames {
    uint32_t day, hour, minute, minutes_per_tick;
    uint32_t weight, load, load_rate, fill, density, volume, consciousness, progress, finished_steps;
    uint32_t location, equipment, materials, unconscious;
} KnownNames;

typedef struct SymbolName {
    const char *text;
    uint32_t string; /* NO_INDEX if the image has no such text */
} SymbolName;

struct CodexWorld {
    Vm vm; /* first, so that the host can get from one to the other */
    const CodexImage *loaded;
    const Image *image;
    CodexOptions options;
    KnownNames known;
    const Kind **kinds; /* by type; NULL until needed */
    bool *needs_origin; /* by function */
    Slabs slabs;
    MemoWatch *spare_watches;

    Object *root;
    VEC(Entry) entries; /* by id */
    uint32_t object_count;
    uint64_t serial; /* counts stacks and linkings */
    Random random;
    VEC(SymbolName) symbols; /* the image's, and then any that the host has named */
    Interner texts;          /* names that need not be in the image */
    Map symbol_of_text;
    ObjectList loose;
    ObjectBody *retired;
    ObjectList turn_takers; /* in tree order, if `turn_takers_known` */
    bool turn_takers_known;
    AddressHistory history;
    SceneQueue scenes;
    CodexId player; /* of the island game, with its seed */
    uint32_t island_seed;
    VEC(CodexLoss) losses;
    VEC(Observation) observations;   /* by object, then by property */
    CodexChangeDetail change_detail; /* of the change that the host is being told of */
    VEC(CodexGain) gains;            /* of the latest action */
    bool counts_gains;               /* its own effects are running */

    /* What is in hand during a command. Only a turn's relation is ever inside another. */
    const Bindings *scope;
    Task *agenda;   /* its top; see agenda.h */
    Memo *watcher;  /* the memo being computed */
    uint64_t reads; /* counts the looks at sources, watched or not */
    ValueStack values;
    Relation relations[2];
    uint32_t relation_count;
    Running running;
    Object *changing; /* by `become`, while it is still in the stack of its old type */
    VEC(WaitingTurn) queue;
    bool is_waiting;  /* time is passing for its own sake, and may be cut short */
    bool interrupted; /* it is to be, after this tick */
    bool ticking;
    bool draining;     /* the queue is being run */
    ObjectList copies; /* a stack of lists that are being gone through */
    Choices choices;   /* of the next draw */
    SlotPass *passes;  /* the innermost */
    uint32_t depth;
    uint64_t work;
    double ticks;

    CodexOutcome outcome;
    Arena scratch; /* lasts until the next command */
    bool busy;
    bool between_ticks; /* the host's `on_tick` is running */
    bool broken;        /* memory ran out, or a snapshot was refused, at a point where the state was not whole */
};

/* ---- calls/command.c ---- */

/* Ends the command: the world misbehaves. With NO_INDEX for a place, the running code's is used. */
_Noreturn void world_fail(CodexWorld *world, uint32_t place, const char *format, ...) PRINTF_LIKE(3, 4);

_Noreturn void world_fail_overworked(CodexWorld *world);

static inline void world_spend(CodexWorld *world, uint64_t work) {
    world->work += work;
    if (UNLIKELY(world->work > WORLD_WORK_LIMIT))
        world_fail_overworked(world);
}

static inline void world_spend_on_call(CodexWorld *world, uint32_t function) {
    world_spend(world, WORK_OF_CALL + WORK_OF_LOOK * (uint64_t)world->image->functions.items[function].code.count);
}

/* NULL for NO_INDEX. */
static inline const char *world_string(const CodexWorld *world, uint32_t string) {
    return string == NO_INDEX ? NULL : world->image->strings.items[string].text.data;
}

static inline const char *world_name(const CodexWorld *world, Table table, uint32_t index) {
    return table_name(world->image, table, index).data;
}

/* `name` may be NULL, which gives NO_INDEX. */
static inline uint32_t world_find(const CodexWorld *world, Table table, const char *name) {
    return name ? loaded_find(world->loaded, table, str_from(name)) : NO_INDEX;
}

/* Notes that the memo being computed, if any, depends on the source. */
static inline void world_watch(CodexWorld *world, MemoSource *source) {
    world->reads++;
    if (world->watcher && !(source->watchers && source->watchers->memo == world->watcher))
        memo_add_watch(world, world->watcher, source);
}

/* ---- world.c ---- */

/* A copy that lasts as long as the world. */
Name world_keep_text(CodexWorld *world, Str text);

/* The value that stands for a symbol. A name that the image lacks gets a new one. */
double world_symbol(CodexWorld *world, Str name);

/* NULL if the value is no symbol. */
const SymbolName *world_symbol_name(const CodexWorld *world, double value);

/* NO_INDEX if the value stands for no type. */
uint32_t world_type_of_value(const CodexWorld *world, double value);

static inline bool world_is_singleton(const CodexWorld *world, uint32_t type) {
    return world->image->types.items[type].singleton;
}

/* Creates a singleton and puts it into the root, or drops it. */
void world_add_singleton(CodexWorld *world, uint32_t type);

/* ---- tree/object.c ---- */

/* A new object with no parent, which is freed if it gets none. */
Object *object_create(CodexWorld *world, uint32_t type);

/* The parts of that: an object for an id that has its entry, and a body with first values, rolled only if `roll`. */
Object *object_allocate(CodexWorld *world, CodexId id, const Kind *kind, bool roll);
ObjectBody *object_new_body(CodexWorld *world, Object *object, bool roll);
double object_first_value(CodexWorld *world, const ImageProperty *property);

/* Makes all its memos stale. */
void object_forget_body(CodexWorld *world, ObjectBody *body);

void object_retire_body(CodexWorld *world, ObjectBody *body);
void object_set_loose(CodexWorld *world, Object *object);

/* The first of that very type in tree order, from `object` down; or NULL. */
Object *object_first_of_type(CodexWorld *world, Object *object, uint32_t type);

/* Frees what has left the world and is no longer needed. */
void object_sweep(CodexWorld *world);

/* NULL if there is no such id, or it has been freed. */
static inline Object *object_of_id(const CodexWorld *world, CodexId id) {
    return id < world->entries.count ? world->entries.items[id].object : NULL;
}

static inline Object *object_top(Object *object) {
    while (object->parent)
        object = object->parent;
    return object;
}

/* These three take NULL for an object and NO_INDEX for a name, and find nothing then. */
static inline bool object_in_world(const CodexWorld *world, Object *object) {
    return object && object_top(object) == world->root;
}

static inline Prop *object_prop(const Object *object, uint32_t name) {
    uint32_t position = object ? kind_position(object->kind, name) : NO_INDEX;
    return position == NO_INDEX ? NULL : &object->body->props[position];
}

static inline Holder *object_holder(const Object *object, uint32_t name) {
    for (uint32_t i = 0; object && i < object->body->holder_count; i++)
        if (object->body->holders[i].declared->name == name)
            return &object->body->holders[i];
    return NULL;
}

static inline double object_raw_or(const Object *object, uint32_t name, double otherwise) {
    const Prop *prop = object_prop(object, name);
    return prop ? prop->raw : otherwise;
}

/* `holder` points at each of the object's slots in turn. */
#define FOR_HOLDERS(holder, object)                                                                                    \
    for (Holder *holder = (object)->body->holders; holder < (object)->body->holders + (object)->body->holder_count;    \
         holder++)

/* Pushes the object's direct contents onto `copies`, and returns where they start. The caller cuts the stack back. */
uint32_t object_copy_contents(CodexWorld *world, const Object *object);

/* Has the pass over the values visit the object, when it next comes by. */
static inline void object_wake(Object *object) {
    object->awake = true;
    for (; object && !object->stirring; object = object->parent) {
        object->stirring = true;
        if (!object->parent || !object->holder)
            return; /* it is at the top, or in the middle of a move, which ends by waking it again */
        object->parent->stirs_inside = true;
        if (object->rank < object->holder->ranked)
            bits_add(object->holder->stirring.items, object->rank);
    }
}

/* ---- values/prop.c ---- */

static inline const char *prop_name(const CodexWorld *world, const Prop *prop) {
    return world_name(world, TABLE_PROPERTY_NAME, prop->declared->name);
}

double prop_compute(CodexWorld *world, Prop *prop);

/* The effective value. */
static inline double prop_value(CodexWorld *world, Prop *prop) {
    double value = LIKELY(prop->value.fresh) ? prop->value.number : prop_compute(world, prop);
    world_watch(world, &prop->value.source);
    return value;
}

/* The position of its stage, or NO_INDEX. */
static inline uint32_t prop_stage(CodexWorld *world, Prop *prop) {
    if (UNLIKELY(!prop->value.fresh))
        prop_compute(world, prop);
    world_watch(world, &prop->stage_source);
    return prop->stage;
}

/* Stages are named by string. `prop` may be NULL. */
bool prop_in_stage(CodexWorld *world, Prop *prop, uint32_t stage);
bool prop_from_stage(CodexWorld *world, Prop *prop, uint32_t stage);

/* What its base adds, if it has one and that exists; otherwise NULL. */
Prop *prop_base(CodexWorld *world, Prop *prop);

/* Whether its object has become something else. Writes to it are then lost. */
static inline bool prop_is_retired(const Prop *prop) {
    return prop->body != prop->object->body;
}

/* Changes the raw value, and nothing else. */
void prop_store(CodexWorld *world, Prop *prop, double raw);

/* What the next tick would add to its raw value, leaving transfers aside. */
double prop_rate(CodexWorld *world, Prop *prop);

/* Its part of a tick. The caller wakes its object if it is left restless. */
void prop_tick(CodexWorld *world, Prop *prop);

static inline void prop_disturb(Prop *prop) {
    bits_add(prop->body->restless, prop->position);
    object_wake(prop->object);
}

/* ---- calls/explain.c, calls/observe.c ---- */

CodexValue prop_describe(CodexWorld *world, Prop *prop);

/* Calls the observer of each value that has changed since the last call. */
void observe_changes(CodexWorld *world);

/* ---- calls/news.c ---- */

/* Calls the host's `on_change`, which must exist. `from_slot` may be NO_INDEX. */
void news_report_change(CodexWorld *world, const CodexChange *change, const Object *object, uint32_t from_slot);

/* An action's effects run between the first and the last. The other two note what they are about to change or have
 * made, and are called only while `counts_gains` is set. */
void news_start_gains(CodexWorld *world);
void news_note_write(CodexWorld *world, const Prop *prop);
void news_note_object(CodexWorld *world, const Object *object);
void news_finish_gains(CodexWorld *world);

/* ---- values/link.c ---- */

/* Each unmakes one group of links, and makes it again as things now stand. */
void link_own(CodexWorld *world, Object *object);
void link_parent(CodexWorld *world, Object *object);
void link_ancestors(CodexWorld *world, Object *object);
void link_roles(CodexWorld *world, Object *object);
void link_running(CodexWorld *world);

void link_drop(CodexWorld *world, LiveLink **group);
bool link_is_active(CodexWorld *world, LiveLink *link);
double link_amount(CodexWorld *world, const LiveLink *link);
bool link_gate_holds(CodexWorld *world, const RuleGate *gate, Object *declarer, const Bindings *scope);

/* ---- host.c ---- */

const Instruction *world_host(Vm *vm, const Instruction *instruction);

/* Each runs a function, or does what its absence means: a condition holds, an amount is 0. */
bool world_test(CodexWorld *world, uint32_t function, const Bindings *scope);
double world_amount(CodexWorld *world, uint32_t function, const Bindings *scope);

/* `property` serves `ancestor`. NULL if the subject is missing. */
Object *world_subject(CodexWorld *world, const Bindings *scope, Subject subject, uint32_t property);

static inline Object *relation_member(const Relation *relation, Subject role) {
    return relation ? relation->members[role - SUBJECT_AGENT] : NULL;
}

#endif
