/* The table of members and their arguments (members.def), as types and look-ups. */
#ifndef IR_MEMBERS_H
#define IR_MEMBERS_H

#include "support/buf.h"

typedef enum MemberKind {
#define MEMBER(id, ...) MEMBER_##id,
#include "ir/declarations/members.def"
    MEMBER_KIND_COUNT,
    MEMBER_UNKNOWN = MEMBER_KIND_COUNT,
    MEMBER_ANY,
} MemberKind;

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
    TAKES_BOOL,
    TAKES_SIZE,
    TAKES_TOKEN,
    TAKES_SIGNAL,   /* judged with the circuit */
    TAKES_RESERVED, /* anything, and it is ignored */
} ArgType;

typedef enum ArgFault {
    FAULT_ERROR,      /* the check stage raises an error */
    FAULT_DEFER,      /* the member builds nothing */
    FAULT_IGNORE,     /* the default is used */
    FAULT_DEFER_WORD, /* DEFER for another word, IGNORE for anything else */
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
typedef enum RoofKind { ROOF_GABLE, ROOF_SHED, ROOF_HIP, ROOF_FLAT } RoofKind;
typedef enum StairHalf { STAIR_TOP, STAIR_BOTTOM } StairHalf;
typedef enum StairFacing { STAIR_OUT, STAIR_IN } StairFacing;
typedef enum StairShape { STAIR_STRAIGHT, STAIR_OUTER_LEFT, STAIR_OUTER_RIGHT } StairShape;

/* A plate's `at` is its WallSide, plus this if it is inside. */
enum { PLATE_INSIDE = SIDE_COUNT };

/* MEMBER_UNKNOWN and ARG_UNKNOWN for any other text. */
MemberKind member_kind_named(Str keyword);
ArgKey arg_key_named(Str key);

/* NULL if the member has no such key. */
const ArgRule *arg_rule(MemberKind member, ArgKey key);

/* A member's rules in the table's order: the first after NULL, and NULL after the last. */
const ArgRule *arg_rule_after(MemberKind member, const ArgRule *previous);

#define FOR_ARG_RULES(it, member)                                                                                      \
    for (const ArgRule *it = arg_rule_after((member), NULL); it; it = arg_rule_after((member), it))

/* What it takes, for messages: "a whole number from 1", "`top` or `bottom`". */
const char *arg_rule_wants(Arena *arena, const ArgRule *rule);

#endif
