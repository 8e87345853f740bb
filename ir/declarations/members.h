/* The table of members and their arguments (members.def), as types and look-ups. */
#ifndef IR_DECLARATIONS_MEMBERS_H
#define IR_DECLARATIONS_MEMBERS_H

#include "support/buf.h"

/* A whole file is read and built by one of two sets of rules, so that what an older file builds never changes. */
typedef enum CairnRules { RULES_OLD, RULES_LATER, RULES_COUNT } CairnRules;

typedef enum MemberKind {
#define MEMBER(id, ...) MEMBER_##id,
#include "ir/declarations/members.def"
    MEMBER_KIND_COUNT,
    MEMBER_UNKNOWN = MEMBER_KIND_COUNT,
    MEMBER_ANY,
} MemberKind;

static inline bool member_kind_exists(CairnRules rules, MemberKind kind) {
    return kind < (rules == RULES_LATER ? MEMBER_KIND_COUNT : MEMBER_FILL);
}

static inline bool member_kind_is_raw(MemberKind kind) {
    return kind == MEMBER_RAW_BLOCK || kind == MEMBER_RAW_FILL;
}

static inline bool member_kind_is_sensor(MemberKind kind) {
    return kind == MEMBER_PLATE || (kind >= MEMBER_LEVER && kind <= MEMBER_OBSERVER);
}

typedef enum MemberHome { HOME_BUILDING, HOME_SITE } MemberHome;

typedef struct MemberInfo {
    const char *keyword, *meaning;
    MemberHome home;
} MemberInfo;

extern const MemberInfo member_kinds[MEMBER_KIND_COUNT];

typedef enum ArgKey {
#define KEY(id, spelling) ARG_##id,
#include "ir/declarations/members.def"
    ARG_KEY_COUNT,
    ARG_UNKNOWN = ARG_KEY_COUNT,
} ArgKey;

extern const char *const arg_keys[ARG_KEY_COUNT];

typedef enum ArgType {
    TAKES_LABEL,    /* a name or a string */
    TAKES_TEXT,     /* the same, but not empty */
    TAKES_WORD,     /* one of the rule's words, without quotes */
    TAKES_INT,      /* 0 to 2^32-1 */
    TAKES_POSITIVE, /* 1 to 2^32-1 */
    TAKES_LONG,     /* 0 to 2^63-1 */
    TAKES_BOOL,     /* or one of the rule's words, if it has any */
    TAKES_SIZE,
    TAKES_TOKEN,
    TAKES_SIGNAL,   /* judged with the circuit */
    TAKES_RESERVED, /* anything, and it is ignored */
    TAKES_CELL,     /* or one of the rule's words, if it has any */
    TAKES_BLOCK_ID,
    TAKES_ITEM, /* a name, with or without a namespace */
    TAKES_COMPOUND,
    TAKES_LINES, /* a string, or a list of them */
    TAKES_SCALE, /* a number above 0 */
    TAKES_ANY,   /* judged by the member's painter */
} ArgType;

typedef enum ArgFault {
    FAULT_ERROR,      /* the check stage raises an error */
    FAULT_DEFER,      /* the member builds nothing */
    FAULT_IGNORE,     /* the default is used */
    FAULT_DEFER_WORD, /* DEFER for another word or number, IGNORE for anything else */
} ArgFault;

typedef struct ArgRule {
    MemberKind member;
    ArgKey key;
    ArgType type;
    const char *const *words; /* ending in NULL */
    bool required;
    ArgFault unusable;
    const char *meaning;
} ArgRule;

/* The choices of the words. An optional one defaults to 0. */
typedef enum WallSide { SIDE_FRONT, SIDE_BACK, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } WallSide;
typedef enum DoorAnchor { DOOR_CENTER, DOOR_LEFT, DOOR_RIGHT } DoorAnchor;
typedef enum RoofKind { ROOF_GABLE, ROOF_SHED, ROOF_HIP, ROOF_FLAT, ROOF_CONE } RoofKind;
typedef enum StairHalf { STAIR_TOP, STAIR_BOTTOM } StairHalf;
typedef enum StairFacing { STAIR_OUT, STAIR_IN } StairFacing;
typedef enum StairShape {
    STAIR_STRAIGHT,
    STAIR_OUTER_LEFT,
    STAIR_OUTER_RIGHT,
    STAIR_INNER_LEFT,
    STAIR_INNER_RIGHT
} StairShape;
typedef enum StairwayKind { STAIRWAY_STRAIGHT, STAIRWAY_LADDER, STAIRWAY_SPIRAL } StairwayKind;
typedef enum PlaceAlign { ALIGN_START, ALIGN_CENTER, ALIGN_END } PlaceAlign;

/* A plate's `at` is its WallSide, plus this if it is inside. */
enum { PLATE_INSIDE = SIDE_COUNT };

/* MEMBER_UNKNOWN and ARG_UNKNOWN for any other text. */
MemberKind member_kind_named(Str keyword);
ArgKey arg_key_named(Str key);

/* The key by which a member reads a signal; ARG_UNKNOWN if it is no actuator. */
ArgKey actuator_key(MemberKind member);

/* Whether its value names a slot of the theme. */
static inline bool arg_key_is_slot(ArgKey key) {
    return key == ARG_MAT_SLOT || (key >= ARG_GABLE_SLOT && key <= ARG_POST_SLOT);
}

/* NULL if the member has no such key. */
const ArgRule *arg_rule(CairnRules rules, MemberKind member, ArgKey key);

/* A member's rules in the table's order: the first after NULL, and NULL after the last. */
const ArgRule *arg_rule_after(CairnRules rules, MemberKind member, const ArgRule *previous);

#define FOR_ARG_RULES(it, rules, member)                                                                               \
    for (const ArgRule *it = arg_rule_after((rules), (member), NULL); it; it = arg_rule_after((rules), (member), it))

/* What it takes, for messages: "a whole number from 1", "`top` or `bottom`". */
const char *arg_rule_wants(Arena *arena, const ArgRule *rule);

#endif
