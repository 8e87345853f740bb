/* The codexc runtime: loads a compiled `.cxb` image and runs it. Link with `libcodexrt.a -lm`.
 *
 * The library has no global state, reads no files and prints nothing. An image never changes once it is loaded, so any
 * number of worlds, on any threads, may share one. A world belongs to one thread at a time.
 *
 * Things are named by the identifiers that the sources use, as NUL-terminated UTF-8. A returned name or place lasts as
 * long as the world; any other returned pointer says how long it lasts. docs/embedding/c.md is the guide. */
#ifndef RUNTIME_CODEXRT_H
#define RUNTIME_CODEXRT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Images ---- */

typedef struct CodexImage CodexImage;

/* Where something was written. `file` is NULL if that is not known. Lines and columns count from 1. */
typedef struct CodexPlace {
    const char *file;
    uint32_t line, column;
} CodexPlace;

enum { CODEX_PROBLEM_SIZE = 200 };

/* Checks and loads the bytes of a `.cxb` file, which are not kept. On failure it returns NULL and writes what is wrong
 * to `problem` (CODEX_PROBLEM_SIZE bytes, or NULL), as a phrase such as "it is cut short". */
CodexImage *codex_image_load(const void *bytes, size_t size, char *problem);

/* Whatever runs the image must be freed first. NULL is ignored. */
void codex_image_free(CodexImage *image);

/* Whether it holds a world, not a story. */
bool codex_image_is_world(const CodexImage *image);

/* The type that a base type has at one value of an axis: ("jar", "content", "water") may give "jar__content_water",
 * and the axis "recipe" gives an object in progress. NULL if there is none. */
const char *codex_variant(const CodexImage *image, const char *base, const char *axis, const char *value);

/* ---- What a world declares ----
 *
 * These need only the image, and what they give lasts as long as it does. For a name or an index that is not there they
 * give NULL or false, and leave a struct zeroed. docs/embedding/screens.md is the guide to these and to the other calls
 * that a screen needs. */

typedef enum CodexNames {
    CODEX_TYPES, /* the generated ones too */
    CODEX_TAGS,
    CODEX_PROPERTIES,
    CODEX_SLOTS,
    CODEX_STAGES,
    CODEX_INTERACTIONS,
    CODEX_PROPERTY_TAGS,
    CODEX_RECIPE_CATEGORIES, /* tags: a recipe is in the categories that its product has */
    CODEX_CARD_FILTERS,
    CODEX_GENERATION_SCOPES,
    CODEX_LANGUAGES,
} CodexNames;

/* Each name once, in the order of the sources. */
const char *codex_name(const CodexImage *image, CodexNames list, size_t index);

/* The first type after that one, or with NULL the first of all, that has the tag. A `tag` of NULL takes every type. */
const char *codex_next_type(const CodexImage *image, const char *tag, const char *after);

/* A set of types: those with the tag, that one type, or with neither all of them; or if `negated`, all the others. */
typedef struct CodexMatch {
    const char *tag, *type;
    bool negated;
} CodexMatch;

bool codex_type_matches(const CodexImage *image, const char *type, CodexMatch match);

typedef struct CodexTypeInfo {
    const char *name;
    const char *base, *axis, *axis_value; /* of a generated type; otherwise NULL */
    const char *art;                      /* the picture's name; by default that of the written type */
    const char *art_by_stage;             /* the property whose stage chooses the picture, or NULL */
    const char *layer;                    /* that it is worn on, or NULL */
    bool singleton, stackable, bound_to_owner, storage;
    CodexPlace place;
} CodexTypeInfo;

bool codex_type_info(const CodexImage *image, const char *type, CodexTypeInfo *info);

typedef enum CodexMembers {
    CODEX_TYPE_TAGS,
    CODEX_TYPE_PROPERTIES,
    CODEX_TYPE_SLOTS,
    CODEX_TYPE_VISIBLE_SLOTS,
    CODEX_TYPE_RECIPES,
    CODEX_TYPE_COVERS, /* the parts of the body */
} CodexMembers;

const char *codex_type_member(const CodexImage *image, const char *type, CodexMembers list, size_t index);

typedef struct CodexPropertyInfo {
    bool is_symbolic; /* it holds a symbol or a type */
    bool has_range;
    double min, max;
    const char *gauge_min, *gauge_max; /* what each end of its gauge is: "good", "bad" or "neutral". NULL without one */
    bool worsens_up;
    size_t stage_count;
    CodexPlace place;
} CodexPropertyInfo;

bool codex_property_info(const CodexImage *image, const char *type, const char *property, CodexPropertyInfo *info);
const char *codex_property_tag(const CodexImage *image, const char *type, const char *property, size_t index);

typedef struct CodexStageInfo {
    const char *name, *alert;
    const char *art, *situation; /* or NULL */
    double from, below;          /* a number is in it if `from <= number < below`. Either may be infinite */
} CodexStageInfo;

bool codex_stage_info(const CodexImage *image, const char *type, const char *property, size_t index,
                      CodexStageInfo *info);

/* A card filter shows the types that have any of its tags. */
const char *codex_card_filter_icon(const CodexImage *image, const char *filter);
const char *codex_card_filter_tag(const CodexImage *image, const char *filter, size_t index);

typedef struct CodexStepInfo {
    double minutes; /* for an agent who is not deft */
    size_t need_count;
} CodexStepInfo;

typedef struct CodexNeed {
    CodexMatch match;
    uint32_t count;
    bool consumed; /* otherwise it is a tool */
} CodexNeed;

bool codex_step_info(const CodexImage *image, const char *product, const char *recipe, size_t step,
                     CodexStepInfo *info);
bool codex_need(const CodexImage *image, const char *product, const char *recipe, size_t step, size_t index,
                CodexNeed *need);

/* ---- Display text ----
 *
 * A key is the path to a string in the locale files, joined with dots: "reason_texts.no_oil". No language stands in for
 * another. The calls that take `out` write there as snprintf does, but never part of a character, and give the length
 * of the whole text: 0 if the language has none. */

/* Each gives NULL if there is none. */
const char *codex_text(const CodexImage *image, const char *language, const char *key);
const char *codex_text_key(const CodexImage *image, const char *language, size_t index);

/* A text below a type, by a key such as "description" or "props.oil.display_name". It is taken from the written type,
 * or else from the type that is a variant's value, or else from `default`. */
const char *codex_member_text(const CodexImage *image, const char *language, const char *type, const char *key);

/* Fills in a text. `pairs` has a name, its value, the next name, and so on to a NULL: {"slot", "hand", NULL} replaces
 * "{slot}". Any other braces stay. */
size_t codex_format(const char *format, const char *const *pairs, char *out, size_t size);

/* What a type is called, with the format for a generated one filled in. */
size_t codex_type_name(const CodexImage *image, const char *language, const char *type, char *out, size_t size);

/* ---- Worlds ---- */

typedef struct CodexWorld CodexWorld;

/* An object's instance id. Ids count from 1 and are never reused; 0 is nobody's. An id stays valid after its object has
 * left the world, though by then only its type and the reason are known. */
typedef uint32_t CodexId;

typedef enum CodexChangeKind {
    CODEX_APPEARED, /* it entered the world, with whatever is inside it */
    CODEX_MOVED,    /* it went to another owner or slot */
    CODEX_BECAME,   /* it changed its type */
    CODEX_LEFT,     /* it left the world, with whatever is still inside it */
} CodexChangeKind;

typedef struct CodexChange {
    CodexChangeKind kind;
    CodexId object;
    CodexId from, to;     /* its parent before and after; 0 for none */
    const char *old_type; /* of CODEX_BECAME */
    const char *reason;   /* of CODEX_LEFT, if it was destroyed with one */
} CodexChange;

/* All of it may be left zero. The callbacks run in the middle of a command, as things happen. They may call the
 * functions that take a `const CodexWorld *`; any other call on this world fails. */
typedef struct CodexOptions {
    uint32_t seed;
    void *context; /* passed to the callbacks */
    void (*on_signal)(void *context, CodexId object, const char *signal);
    void (*on_change)(void *context, const CodexChange *change); /* of the tree; for values, see codex_observe */
    uint32_t tick_limit; /* the most ticks that one command may run; 0 for ten million */
    bool plain;          /* cache nothing. The results are the same, only slower: this is for testing the engine */
    /* Called after each tick, when the outcome's `minutes` are those that the command has taken so far. It may also
     * call codex_peek. */
    void (*on_tick)(void *context);
} CodexOptions;

typedef enum CodexStatus {
    CODEX_OK,
    CODEX_REFUSED, /* the rules do not allow it, or it names something that is not there */
    CODEX_FAILED,  /* the world misbehaved. What was done stays done, and it can be used unless memory ran out */
} CodexStatus;

/* What kind of refusal it is, for a game that explains it in its own words and language. Later versions may add more.
 */
typedef enum CodexCause {
    CODEX_CAUSE_OTHER,     /* none of those below, or it is no refusal */
    CODEX_CAUSE_CONDITION, /* a condition is not met. It may have a `reason` */
    CODEX_CAUSE_ITSELF,    /* the object would be inside itself */
    CODEX_CAUSE_BOUND,     /* it is bound to its owner */
    CODEX_CAUSE_RESISTS,   /* it resists, so only a location can hold it */
    CODEX_CAUSE_TYPE,      /* no cell of the slot accepts it */
    CODEX_CAUSE_COVERED,   /* something on the same layer covers that part already */
    CODEX_CAUSE_CAPACITY,  /* the slot would be over its capacity */
    CODEX_CAUSE_FULL,      /* no cell has room for it */
    CODEX_CAUSE_EMPTY,     /* a `drag` has nothing to transfer */
    CODEX_CAUSE_BRIMMING,  /* the value that a `drag` would transfer to is at its maximum */
    CODEX_CAUSE_MATERIALS, /* a recipe's step lacks something */
    CODEX_CAUSE_LEFT,      /* a participant left the world while time passed */
} CodexCause;

/* How the latest call that returned a CodexStatus went. */
typedef struct CodexOutcome {
    CodexStatus status;
    double minutes;      /* how many passed, waiting turns included */
    const char *reason;  /* of a refusal: the `reason` of the unmet condition, or NULL */
    const char *message; /* unless CODEX_OK: a phrase in English. It lasts until the next such call */
    CodexPlace place;    /* the unmet condition, the slot that refused, or the declaration that misbehaved */
    CodexCause cause;
} CodexOutcome;

/* Makes a world with nothing in it, for codex_start or codex_restore. The image must outlive it, and `options` may be
 * NULL. Returns NULL if memory runs out or the image holds a story. */
CodexWorld *codex_world_create(const CodexImage *image, const CodexOptions *options);
void codex_world_free(CodexWorld *world);

const CodexImage *codex_world_image(const CodexWorld *world);
const CodexOutcome *codex_outcome(const CodexWorld *world);

/* Creates the singleton `world`, and in it the other singletons that it accepts. Refused if there is no such type, or
 * if the world has started already. */
CodexStatus codex_start(CodexWorld *world);

/* The two halves of codex_start, for a game that has something to do between them. */
CodexStatus codex_start_root(CodexWorld *world);
CodexStatus codex_start_singletons(CodexWorld *world);

/* Restarts the random streams `play` and `scenes`, and the random numbers of the world's stories. */
void codex_seed(CodexWorld *world, uint32_t seed);

/* Draws once from `play`: a whole number of steps from `low`, up to but not including `high`. */
double codex_random(CodexWorld *world, double low, double high);

/* ---- Looking at objects ----
 *
 * These cannot fail. For an object, slot or index that is not there they give 0, NULL or false. A `slot` of NULL means
 * all of the owner's slots, in order. */

CodexId codex_root(const CodexWorld *world);
bool codex_in_world(const CodexWorld *world, CodexId object);
const char *codex_type(const CodexWorld *world, CodexId object);
bool codex_has_tag(const CodexWorld *world, CodexId object, const char *tag);
const char *codex_destroy_reason(const CodexWorld *world, CodexId object);

CodexId codex_parent(const CodexWorld *world, CodexId object);
const char *codex_parent_slot(const CodexWorld *world, CodexId object);

/* Its cell's position in that slot, from 0. Objects in one cell are one stack. */
uint32_t codex_cell(const CodexWorld *world, CodexId object);

bool codex_has_slot(const CodexWorld *world, CodexId owner, const char *slot);
const char *codex_slot_name(const CodexWorld *world, CodexId owner, size_t index);

/* What is directly inside, by slot, then cell, then place in the stack. */
size_t codex_content_count(const CodexWorld *world, CodexId owner, const char *slot);
CodexId codex_content(const CodexWorld *world, CodexId owner, const char *slot, size_t index);

bool codex_has_property(const CodexWorld *world, CodexId object, const char *property);
const char *codex_property_name(const CodexWorld *world, CodexId object, size_t index);

/* The stored value; NaN if there is none. */
double codex_raw(const CodexWorld *world, CodexId object, const char *property);

/* The minutes since the start of day 1. */
double codex_now(const CodexWorld *world);

/* ---- Values ----
 *
 * Every value is a double. Truth is 1 or 0, an object is its id, and a symbol or a type is a number that stands for it
 * in this world only. */

/* The number for a symbol. Any name will do, also one that the sources never mention. NaN if memory runs out. */
double codex_symbol(CodexWorld *world, const char *name);

/* The symbol or type that a value stands for, or NULL if it is a plain number. */
const char *codex_value_name(const CodexWorld *world, double value);

/* The number for a type, or NaN if there is no such type; and whether a value is such a number. */
double codex_type_value(const CodexWorld *world, const char *type);
bool codex_value_is_type(const CodexWorld *world, double value);

typedef struct CodexValue {
    double effective, raw;
    const char *stage; /* NULL if it is in none */
    const char *alert; /* the stage's: "safe", "watch", "caution", "danger" or "fatal". NULL without a stage */
    bool has_range;
    double min, max;
    CodexPlace place; /* of the property */
} CodexValue;

/* Refused if the object lacks the property. Fails if the value depends on itself. */
CodexStatus codex_read(CodexWorld *world, CodexId object, const char *property, CodexValue *value);

/* The effective value, from inside `on_tick`. NaN anywhere else, or if the object is not in the world or lacks the
 * property. If the value depends on itself, the running command fails and this does not return. */
double codex_peek(CodexWorld *world, CodexId object, const char *property);

typedef struct CodexValueChange {
    CodexId object;
    const char *property;
    CodexValue before, after;
} CodexValueChange;

/* A callback like those of CodexOptions, with the same context. */
typedef void CodexObserver(void *context, const CodexValueChange *change);

/* From now on, after each tick and at the end of each command, calls the observer if the effective value or its stage
 * has changed. A value has one observer, and NULL removes it. It is silent while its object is outside the world or
 * lacks the property, and is no part of a snapshot. This goes as codex_read does; if the value later comes to depend
 * on itself, the tick or command that finds that fails. */
CodexStatus codex_observe(CodexWorld *world, CodexId object, const char *property, CodexObserver *observer);

typedef enum CodexTermKind {
    CODEX_TERM_MODIFY, /* an active `modify` */
    CODEX_TERM_WEIGHT, /* what the engine adds to `weight` or `load`, for a content or for `fill` */
    CODEX_TERM_BASE,
    CODEX_TERM_RATE, /* an active `add`. It is no part of the value: each tick adds it to the raw one */
} CodexTermKind;

typedef struct CodexTerm {
    CodexTermKind kind;
    double amount;
    CodexId source;       /* the object that declares it, or that has the base */
    const char *property; /* the source's property that gives the amount, or whose stage declares it; or NULL */
    const char *stage;    /* that stage, or NULL */
    CodexPlace place;
} CodexTerm;

typedef struct CodexExplanation {
    CodexValue value;
    const CodexTerm *terms; /* in the order they are summed. They last until the next call that returns a status */
    size_t term_count;
} CodexExplanation;

CodexStatus codex_explain(CodexWorld *world, CodexId object, const char *property, CodexExplanation *explanation);

/* ---- Arranging ----
 *
 * These take no time and ask no conditions. With a `slot` of NULL an object goes to the first `auto` slot that accepts
 * it; a named slot is used whatever its placement. Nothing spills. */

/* Creates an object and places it. `made` may be NULL. If it does not fit it is dropped, having used an id. */
CodexStatus codex_spawn(CodexWorld *world, const char *type, CodexId owner, const char *slot, CodexId *made);

/* Creates an object outside the world. It can be read and stored to, and waits there for codex_move. */
CodexStatus codex_create(CodexWorld *world, const char *type, CodexId *made);

CodexStatus codex_move(CodexWorld *world, CodexId object, CodexId owner, const char *slot);

/* As the effect `destroy`, with no reason. Refused for the root. */
CodexStatus codex_destroy(CodexWorld *world, CodexId object);

/* As the effect `set`: `on_max` and `on_min` run. */
CodexStatus codex_set(CodexWorld *world, CodexId object, const char *property, double value);

/* Sets the raw value with no events. */
CodexStatus codex_store(CodexWorld *world, CodexId object, const char *property, double value);

/* ---- Acting ----
 *
 * Each is refused if an object that it names is not in the world, or, with the time spent, if one leaves meanwhile.
 * The agent's leaving does not stop codex_put or codex_work. Nothing checks that the agent is near. */

/* Runs one of the object's `menu` interactions. */
CodexStatus codex_do(CodexWorld *world, CodexId agent, CodexId object, const char *interaction);

/* Runs the first of the target's `drag` interactions that can run with the object as instrument, or else the first of
 * the object's with the target as instrument. It never puts one into the other. A `count` above 1 carries others from
 * the object's stack too, as far as the target's interaction allows. */
CodexStatus codex_drag(CodexWorld *world, CodexId agent, CodexId object, CodexId target, uint32_t count);

/* Puts the object in a `manual` slot, taking its `put_in` time: the one named, or with NULL the first that accepts the
 * object and does not hold it already. */
CodexStatus codex_put(CodexWorld *world, CodexId agent, CodexId object, CodexId owner, const char *slot);

/* Creates a recipe's object in progress beside the agent. `made` may be NULL. */
CodexStatus codex_craft(CodexWorld *world, CodexId agent, const char *product, const char *recipe, CodexId *made);

/* Puts into an object in progress what its current step still lacks, each into its requirement's cell. It picks from
 * what lies directly in the agent and then in the agent's parent, and takes no time. Refused, moving nothing, if that
 * is not enough. */
CodexStatus codex_supply(CodexWorld *world, CodexId agent, CodexId object);

/* Performs the next step of an object in progress. */
CodexStatus codex_work(CodexWorld *world, CodexId agent, CodexId object);

/* Lets time pass, as one stretch. */
CodexStatus codex_advance(CodexWorld *world, double minutes);
CodexStatus codex_advance_ticks(CodexWorld *world, uint32_t ticks);

/* ---- What can be done ---- */

typedef enum CodexActionKind { CODEX_DO, CODEX_DRAG, CODEX_PUT, CODEX_CRAFT, CODEX_WORK } CodexActionKind;

typedef struct CodexAction {
    CodexActionKind kind;
    const char *name;    /* of the interaction, the slot or the recipe */
    const char *product; /* of CODEX_CRAFT and CODEX_WORK */
    CodexId object;      /* whose interaction or slot it is, or what is in progress */
    CodexId instrument;  /* of CODEX_DRAG and CODEX_PUT */
    double minutes;      /* that it takes; for CODEX_CRAFT, that all the steps will */
    bool possible;
    const char *reason, *message; /* if it is not: as in CodexOutcome */
    CodexPlace place;             /* what refuses it, or else its declaration */
    CodexCause cause;
} CodexAction;

/* It lasts until the next call that returns a status. Listing changes nothing, and draws no random number. */
typedef struct CodexActions {
    const CodexAction *items;
    size_t count;
} CodexActions;

/* The object's `menu` interactions, and its next step if it is in progress. `agent` may be 0 in all three lists. */
CodexStatus codex_list_actions(CodexWorld *world, CodexId agent, CodexId object, CodexActions *actions);

/* What dropping the object on the target could mean, in order of preference: the target's `drag` interactions that
 * match, the object's, and the target's `manual` slots. */
CodexStatus codex_list_drops(CodexWorld *world, CodexId agent, CodexId object, CodexId target, CodexActions *actions);

CodexStatus codex_list_recipes(CodexWorld *world, CodexId agent, CodexActions *actions);

/* ---- Slots and cells ---- */

typedef struct CodexSlotInfo {
    size_t cell_count; /* of a fixed slot, the empty ones too. Any other has one for each stack */
    bool fixed, automatic, manual;
    double capacity, used; /* of `volume`. The first is infinite where there is no limit */
    CodexMatch accepts;    /* what its first cell does, or would */
    CodexPlace place;
} CodexSlotInfo;

typedef struct CodexCellInfo {
    CodexMatch accepts;
    uint32_t max;        /* of a stack there; 0 for no limit */
    size_t first, count; /* the stack, as indices for codex_content. The count is 0 in an empty cell */
} CodexCellInfo;

/* These two cannot fail, like the other calls that look at objects. */
bool codex_slot_info(const CodexWorld *world, CodexId owner, const char *slot, CodexSlotInfo *info);
bool codex_cell_info(const CodexWorld *world, CodexId owner, const char *slot, size_t cell, CodexCellInfo *info);

/* A cell, or the gap before it. The last gap has the number of cells. A slot whose cells differ has no gaps. */
typedef struct CodexPosition {
    uint32_t index;
    bool is_gap;
} CodexPosition;

/* codex_put, for an object from another slot: into an empty cell or onto the stack there, or as a new stack in a gap.
 * In a fixed slot, the stacks up to the nearest empty cell are shifted to open the gap. */
CodexStatus codex_put_at(CodexWorld *world, CodexId agent, CodexId object, CodexId owner, const char *slot,
                         CodexPosition position);

/* Takes the object's whole stack to a gap of its own slot, or swaps it with what is in a cell. It takes no time. */
CodexStatus codex_reorder(CodexWorld *world, CodexId object, CodexPosition position);

/* How many of the object's stack, itself included, a drop would take: the most that codex_drag would carry, or if no
 * `drag` can run or a slot is named, how many times codex_put would succeed. Refused, with 0, where that would be. */
CodexStatus codex_drop_count(CodexWorld *world, CodexId agent, CodexId object, CodexId target, const char *slot,
                             uint32_t *count);

/* ---- Making things ---- */

typedef struct CodexProgress {
    const char *product, *recipe;
    size_t step;              /* the next one, from 0 */
    const uint32_t *supplied; /* how many each of its needs has. They last until the next call that returns a status */
    bool is_supplied;
} CodexProgress;

/* Refused unless the object is in progress. */
CodexStatus codex_progress(CodexWorld *world, CodexId object, CodexProgress *progress);

/* Whether codex_supply could find what each step of a recipe needs in turn, among what is at hand now. If it could not,
 * this is refused, and the outcome says what is short. It changes nothing. */
CodexStatus codex_can_supply(CodexWorld *world, CodexId agent, const char *product, const char *recipe);

/* ---- What has happened, and what will ---- */

typedef struct CodexChangeDetail {
    const char *from_slot, *to_slot; /* or NULL */
    bool in_tick;                    /* time was passing */
    /* The object whose effects did it, what they are called ("on_min", "on_max" or an interaction's name), and the
     * effect. All are zero for what a call or the engine did by itself, such as putting, or using up materials. */
    CodexId cause;
    const char *effects;
    CodexPlace place;
} CodexChangeDetail;

/* From inside `on_change`: more about that change. */
const CodexChangeDetail *codex_change_detail(const CodexWorld *world);

typedef struct CodexGain {
    CodexId object;
    const char *property; /* NULL if the object itself was made */
    double amount;        /* by which the raw value has changed; negative for a loss */
} CodexGain;

/* What the effects of the latest codex_do, codex_drag or codex_work gave, apart from all that its time did: the first
 * 256 numbers changed and objects made, of those still in the world. NULL past the last. */
const CodexGain *codex_gain(const CodexWorld *world, size_t index);

/* A term of another value that depends on this one: by its stage, by a condition, as a weight or as a base. */
typedef struct CodexInfluence {
    CodexTermKind kind;
    CodexId object;
    const char *property;
    double amount;
    const char *stage; /* in which it holds, or NULL */
    bool active;       /* it holds now */
    CodexPlace place;
} CodexInfluence;

typedef struct CodexInfluences {
    const CodexInfluence *items; /* they last until the next call that returns a status */
    size_t count;
} CodexInfluences;

/* It looks at every object of the world, so ask when a value is pointed at, not for every value in every frame. */
CodexStatus codex_list_influences(CodexWorld *world, CodexId object, const char *property, CodexInfluences *influences);

/* As things stand: it counts the active `add`s, and neither transfers nor later changes of the rate. */
typedef struct CodexForecast {
    double rate;  /* for each tick */
    double bound; /* the end of the range that the raw value is heading for; NaN if there is none */
    double ticks; /* until it is there; infinite if there is none */
} CodexForecast;

CodexStatus codex_forecast(CodexWorld *world, CodexId object, const char *property, CodexForecast *result);

/* The name of the object's picture: its type's `art`, then `_` and the `art` of its present stage if it has one. That
 * lasts until the next call that returns a status. */
CodexStatus codex_art(CodexWorld *world, CodexId object, const char **art);

/* ---- Snapshots ---- */

/* The format that codex_snapshot writes. Every later runtime reads it. */
enum { CODEX_SNAPSHOT_VERSION = 2 };

/* The whole state, with everything named by identifier. The bytes last until the next call that returns a status.
 * An object that codex_create made and that is not in the world yet is left out, with its contents: after
 * codex_restore it counts as having left. So place such objects first. */
CodexStatus codex_snapshot(CodexWorld *world, const void **bytes, size_t *size);

/* Fills a world that has not started. With the same image it goes on exactly as the saved one would, ids included.
 * After an edit to the content, new properties take their defaults, new singletons are created, and what no longer
 * exists is left out and listed by codex_loss. No callback runs. If the bytes are refused, free the world. */
CodexStatus codex_restore(CodexWorld *world, const void *bytes, size_t size);

typedef enum CodexLossKind {
    CODEX_LOST_TYPE,     /* the objects are gone, and their contents spilled */
    CODEX_LOST_PROPERTY, /* the values are dropped */
    CODEX_LOST_SLOT,     /* its contents spilled */
    CODEX_LOST_ROOM,     /* the slot is still there, but no longer takes all that it held; the rest spilled */
    CODEX_LOST_SYMBOL,   /* a property held a symbol that the content no longer has; it keeps that value */
    CODEX_LOST_VARIABLE, /* of a story; its value is dropped */
    CODEX_LOST_STATE,    /* of a story; it was active */
    CODEX_LOST_STORY,    /* the game no longer has it; its variables are dropped */
} CodexLossKind;

typedef struct CodexLoss {
    CodexLossKind kind;
    const char *type; /* or the id of the story */
    const char *name; /* of the property, slot, symbol, variable or state; NULL for a type or a story */
    size_t count;     /* how many objects it befell */
} CodexLoss;

/* What codex_restore left out. NULL past the last. */
const CodexLoss *codex_loss(const CodexWorld *world, size_t index);

/* ---- Stories ----
 *
 * One playthrough of a script, a work or a Lattice story. It belongs to one thread at a time, and never waits: the game
 * asks for the next event when it is ready for it. docs/embedding/stories.md is the guide. */

typedef struct CodexStory CodexStory;

typedef enum CodexDatumType {
    CODEX_NULL,
    CODEX_BOOLEAN,
    CODEX_NUMBER,
    CODEX_STRING,
    CODEX_ARRAY,
    CODEX_OBJECT,
} CodexDatumType;

/* A script's value. One that a story gave lasts until its next codex_story_next, and is of no use to another story. */
typedef struct CodexDatum {
    CodexDatumType type;
    double number;    /* a boolean's is 0 or 1 */
    const char *text; /* of a string */
    void *container;  /* of an array or an object. Two that are the same container have the same pointer */
} CodexDatum;

typedef struct CodexField {
    const char *name;
    CodexDatum value;
} CodexField;

typedef struct CodexChoiceOption {
    const char *label;
    const char *id; /* NULL where the language gives options none */
} CodexChoiceOption;

typedef enum CodexEventKind {
    CODEX_EVENT_PRESENT, /* one op of Op[], such as TEXT_APPEND, WAIT_CLICK or BG_SET */
    CODEX_EVENT_CHOICE,  /* comes again until codex_story_choose answers it */
    CODEX_EVENT_BATTLE,  /* comes again until codex_story_battle answers it. Its one field is `troopId` */
    CODEX_EVENT_END,     /* comes again for ever */
    CODEX_EVENT_ERROR,   /* so does this */
} CodexEventKind;

typedef struct CodexEvent {
    CodexEventKind kind;
    const char *op; /* for the last four kinds "CHOICE", "BATTLE_START", "END" and "ERROR" */
    CodexPlace place;
    const CodexField *fields;
    size_t field_count;
    const CodexChoiceOption *options; /* those that are shown */
    size_t option_count;
    const char *pool;   /* of a pool's offer or a soft lock; otherwise NULL */
    const char *ending; /* of an end, if it has a name */
    const char *error;  /* "ReferenceError", "TypeError", "RuntimeError", "StackOverflow" or "SoftLock" */
    const char *message;
    const char *const *suggestions; /* names near an unknown one */
    size_t suggestion_count;
    bool clears_window; /* it begins a dialogue block of KSC or a text of Lattice, which replaces the window's text */
} CodexEvent;

/* Starts at the top. The image must outlive the story. NULL if memory runs out or the image holds a world. */
CodexStory *codex_story_create(const CodexImage *image, uint64_t seed);
void codex_story_free(CodexStory *story);

/* Runs to the next event, which lasts until the next such call. A script that loops for ever never gives one. */
const CodexEvent *codex_story_next(CodexStory *story);

/* The same, but gives NULL once the script has made `steps` jumps and calls with no event; 0 sets no limit. The next
 * call of either function goes on from there. Until it gives an event the story cannot be saved. */
const CodexEvent *codex_story_next_within(CodexStory *story, uint64_t steps);

/* Where the script ran out of steps, or else the place of the latest event. */
CodexPlace codex_story_place(const CodexStory *story);

/* What the ending is called if the story stops here: in Lattice its block, and in a script the last label passed before
 * the last text, or "". Labels passed in a call that has returned do not count. */
const char *codex_story_ending(const CodexStory *story);

/* Each is false, and does nothing, unless that event is waiting for an answer. Options count from 0, as shown. */
bool codex_story_choose(CodexStory *story, size_t option);
bool codex_story_battle(CodexStory *story, bool won);

/* Goes on at a label, as `jump` does: for a menu that UI_SHOW opened. False if there is none, or after an error. */
bool codex_story_jump(CodexStory *story, const char *label);

const char *codex_story_id(const CodexStory *story);
const char *codex_story_title(const CodexStory *story); /* or NULL */
const char *codex_story_label(const CodexStory *story); /* the last one passed, or "" */

/* The languages that the image has translations in, such as "en". NULL past the last. */
const char *codex_story_language_name(const CodexStory *story, size_t index);

/* Changes the language from the next line on; the labels of a waiting choice change at once. NULL is the source's
 * language, in which a new or restored story starts. False, changing nothing, if the image has no such language. */
bool codex_story_set_language(CodexStory *story, const char *language);
const char *codex_story_language(const CodexStory *story);

/* A name, title or label by the id of its line, such as "pool/search", in the story's language. Or NULL. */
const char *codex_story_text(const CodexStory *story, const char *id);

/* The events that put an empty stage into its present state, without transitions: BG_SET, CH_SET, CH_ANIM, CH_EXPR,
 * BGM_PLAY, OVERLAY_SET, SPRITE_SET and SCREEN_FILTER, and then TEXT_APPEND and TEXT_NL for the window, in the story's
 * language. After a restore they leave out the text that the next events will give. They last until the next such
 * call. NULL if memory runs out. */
const CodexEvent *codex_story_stage(CodexStory *story, size_t *count);

/* A persistent variable is named "p.NAME". False if there is no such variable or it is unassigned. */
bool codex_story_get(const CodexStory *story, const char *name, CodexDatum *value);

/* Replaces a variable's value, whatever its type was. A persistent variable that this script never mentions is kept for
 * the scripts that do. False for any other unknown name, for text that is not UTF-8, and if memory runs out. */
bool codex_story_set(CodexStory *story, const char *name, CodexDatum value);

/* A variable as the script would see it: one that is unassigned is 0 in KS, and otherwise null. False only if the
 * script has no such variable. */
bool codex_story_variable(const CodexStory *story, const char *name, CodexDatum *value);

/* A Lattice state, by its id. Activating one leaves the rest of its group inactive. False if there is no such state. */
bool codex_story_state(const CodexStory *story, const char *id, bool *active);
bool codex_story_set_state(CodexStory *story, const char *id, bool active);

/* An empty array or object, to fill and then store. CODEX_NULL if memory runs out. */
CodexDatum codex_story_container(CodexStory *story, CodexDatumType type);

/* Sets an object's member, or with a `key` of NULL appends to an array. Fails as codex_story_set does. */
bool codex_story_put(CodexStory *story, CodexDatum container, const char *key, CodexDatum value);

/* The elements of an array or the members of an object, in order. An element's name is NULL. False past the last. */
bool codex_datum_element(CodexDatum container, size_t index, CodexField *element);

typedef enum CodexVariables {
    CODEX_GLOBALS,    /* an object of those that are assigned */
    CODEX_PERSISTENT, /* the same, without the "p." */
    CODEX_STATES,     /* an array of the active states' ids; null in a language without states */
} CodexVariables;

/* As JSON, which lasts until the next such call. Where a container holds itself, the inner one is null. NULL if the
 * values are too large or too deep for text. */
const char *codex_story_json(CodexStory *story, CodexVariables which);

/* The format that codex_story_snapshot writes, but for an image of version 1, which gets that version. Every later
 * runtime reads it. */
enum { CODEX_STORY_SNAPSHOT_VERSION = 3 };

/* The whole state at the latest event, with everything named by identifier. The bytes last until the next such call.
 * False after the end or an error, between codex_story_jump or running out of steps and the next event, and if memory
 * runs out. */
bool codex_story_snapshot(CodexStory *story, const void **bytes, size_t *size);

/* A story whose first event is the snapshot's latest one, or the start of that event's paragraph. The script may have
 * been edited: the story then has today's text and options, or is refused if its place is gone or in doubt. On failure
 * it returns NULL, and fills in `problem` as codex_image_load does. */
CodexStory *codex_story_restore(const CodexImage *image, const void *bytes, size_t size, char *problem);

/* The saved variables and states that a restored story no longer has. NULL past the last. */
const CodexLoss *codex_story_loss(const CodexStory *story, size_t index);

/* ---- Scenes ----
 *
 * A world's effects queue scenes, each of which plays one of its stories. The game gives the world those stories once,
 * and after each command takes the scenes one at a time and plays them as it plays any story. codex_advance ends early,
 * with the tick that queued one. A snapshot of the world holds the stories' variables, the queue and the latest scene.
 * docs/worldcodex/scenes.md is the guide. */

/* The name of a story that the world's scenes play, each once. `build` writes it as NAME.cxb. NULL past the last. */
const char *codex_scene_story(const CodexImage *image, size_t index);

/* Whether a story uses a world, and so can be played only as a scene. */
bool codex_image_has_roles(const CodexImage *image);

/* Call it for each of those names, before codex_restore or the first scene. The image must outlive the world. Refused
 * if it holds a world, or if the name has been given before. */
CodexStatus codex_add_story(CodexWorld *world, const char *name, const CodexImage *story);

/* The world owns it and its story. Both last until codex_next_scene gives another. */
typedef struct CodexScene {
    const char *name, *label; /* of the story, and where the scene starts in it; NULL for the top */
    CodexStory *story;        /* NULL if the scene was dropped */
    const char *dropped;      /* why it was, as a phrase in English; otherwise NULL */
    double minutes;           /* that the story has let pass, since it started or was restored */
} CodexScene;

/* Gives the scene that is playing, or if that has ended, starts the next in the queue. `*scene` is NULL if there is
 * none. One whose cast is missing, has left the world or does not fit is given once, as dropped. */
CodexStatus codex_next_scene(CodexWorld *world, const CodexScene **scene);

/* The latest that was not dropped, which may have ended. NULL before the first. */
const CodexScene *codex_latest_scene(const CodexWorld *world);

/* Whether the latest scene has yet to end; and whether it has, or another is in the queue. */
bool codex_scene_is_playing(const CodexWorld *world);
bool codex_scenes_pending(const CodexWorld *world);

/* The object that has this role in the latest scene, or 0. */
CodexId codex_scene_role(const CodexWorld *world, const char *role);

/* Ends the scene that is playing, and empties the queue. */
void codex_cancel_scenes(CodexWorld *world);

/* Draws a whole number below `count` from the stream `scenes`, for a player that chooses at random. */
size_t codex_scene_random(CodexWorld *world, size_t count);

/* From a callback: makes the running codex_advance or codex_advance_ticks end with the present tick. */
void codex_interrupt(CodexWorld *world);

/* ---- The island game ----
 *
 * The game that WorldCodex was made for. These work only for worlds that use its names, which
 * docs/worldcodex/terrain.md lists; everything above works for any world. */

typedef struct CodexSite {
    const char *type;        /* its location type */
    const char *variant;     /* or NULL */
    uint32_t ordinal;        /* from 1, among the sites of its type, where no variant was left for it; else 0 */
    const char *object_type; /* what it is in a world */
    double x, y;             /* on a disc of radius 100 about the origin */
    bool on_coast;
    const double *values; /* one for each of the map's axes */
} CodexSite;

typedef struct CodexPath {
    uint32_t a, b; /* sites, with `a` below `b` */
    double minutes;
} CodexPath;

typedef struct CodexMap {
    const CodexSite *sites;
    const CodexPath *paths;
    const char *const *axes;
    size_t site_count, path_count, axis_count;
    uint32_t start;  /* the site where a game begins */
    double diameter; /* in metres; 0 if the world does not say */
} CodexMap;

/* The island of a seed, from the generation scope `island`. The image must outlive it. On failure it returns NULL and
 * writes what is wrong to `problem` (CODEX_PROBLEM_SIZE bytes, or NULL). */
CodexMap *codex_map_generate(const CodexImage *image, uint32_t seed, char *problem);
void codex_map_free(CodexMap *map);

/* What a site is called, by its variant, its type or its object, with its ordinal. It writes as codex_type_name does.
 */
size_t codex_site_name(const CodexImage *image, const char *language, const CodexSite *site, char *out, size_t size);

/* In place of codex_start: sets a morning hour, builds the seed's island and puts a new character on it. The site with
 * index i gets the id `*player + 1 + i`. Refused unless the type has the tag `character`; after a failure, free the
 * world. */
CodexStatus codex_new_game(CodexWorld *world, uint32_t seed, const char *character, CodexId *player);

/* The character and the island's seed of that call, which a snapshot keeps. 0 in any other world. */
CodexId codex_game_player(const CodexWorld *world);
uint32_t codex_game_seed(const CodexWorld *world);

/* Gives them to a world that was restored from a snapshot of version 1, which lacks them. */
void codex_game_adopt(CodexWorld *world, CodexId player, uint32_t seed);

/* codex_do, and then, after an `explore`, the discovery of the paths that it has got far enough to find. */
CodexStatus codex_game_do(CodexWorld *world, CodexId agent, CodexId object, const char *interaction);

typedef enum CodexGameState {
    CODEX_PLAYING,
    CODEX_DIED,    /* codex_destroy_reason gives the cause */
    CODEX_ESCAPED, /* the character is inside something with the tag `mainland` */
} CodexGameState;

CodexGameState codex_game_state(const CodexWorld *world, CodexId player);

#ifdef __cplusplus
}
#endif

#endif
