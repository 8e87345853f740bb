/* What a story can do with a role of the world that it is played in. The IR and the image share these numbers. */
#ifndef SUPPORT_TABLES_STORY_ROLES_H
#define SUPPORT_TABLES_STORY_ROLES_H

typedef enum RoleAction {
    /* Each takes the role's name, a member's name and one argument. */
    ROLE_READ = 0,     /* a property; what to give if it is missing */
    ROLE_IN_STAGE = 1, /* a property; the stage's name */
    ROLE_SET = 2,      /* a property; the value */
    ROLE_ADD = 3,      /* a property; the amount */
    ROLE_SUBTRACT = 4, /* likewise */
    ROLE_DO = 5,       /* a `menu` interaction; the name of the agent's role */
    ROLE_SIGNAL = 6,   /* a signal; null */
    ROLE_ACTION_COUNT
} RoleAction;

enum { ROLE_ARGUMENT_COUNT = 3 };

/* Ends in NULL. */
extern const char *const role_action_words[];

#endif
