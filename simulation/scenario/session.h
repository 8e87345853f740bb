/* Running checked lines on a world. Scenarios, the prompt and `codexc sim` all go through here. Nothing is printed. */
#ifndef SIMULATION_SCENARIO_SESSION_H
#define SIMULATION_SCENARIO_SESSION_H

#include "simulation/scenario/check.h"
#include "simulation/scenario/saves.h"

enum { SESSION_EVENT_LIMIT = 100000 };

/* The verdict on a line. Its text lasts until the next line runs. */
typedef struct LineResult {
    DiagCode code; /* NO_CODE if all is well */
    const char *message;
    const char *reason; /* of a refusal */
    const char *advice;
    CodexPlace place; /* the declaration to blame */
    const char *role; /* what a note says of that place, if not "refused" or "declared" */
} LineResult;

typedef struct Raised {
    CodexId object;
    const char *signal;
} Raised;

typedef struct SessionOptions {
    uint32_t seed;
    bool fixed_seed;        /* `seed` lines restart from `seed`, whatever they say */
    bool keep_changes;      /* fills in `changes` */
    bool chooses_at_random; /* no choice of a scene is left waiting */
    const char *saves;      /* NULL keeps them in memory */
    jmp_buf *on_exhausted;  /* as an arena's. After that jump the session can only be closed */
    void *context;
    /* Called after each tick of the clock, in the middle of a command. May be NULL. */
    void (*on_tick)(void *context);
} SessionOptions;

/* It must not be moved once it is open. */
typedef struct Session {
    const Content *content;
    SessionOptions options;
    CodexWorld *world;
    Names names;
    CodexId agent;
    uint32_t seed;
    SaveFile saves;

    /* After `new`. The map serves only to name the sites, and may be NULL. */
    CodexId player;
    CodexMap *map;
    uint32_t island_seed;

    /* What the last command did. The lists stop at SESSION_EVENT_LIMIT. */
    double took;
    VEC(Raised) signals;
    VEC(CodexChange) changes;

    /* What its scenes did: the stories that were started, their lines as `said` reads them, and if `keep_changes` is
     * set, all of it as a person is shown it. */
    VEC(const char *) started;
    Buf lines, transcript;
    const CodexEvent *choice; /* that waits; or NULL */
    double scene_minutes;     /* how many of the playing scene's are in `took` */
    Buf battles;              /* the results that are left */

    /* What the last line has to say to a person: the text of `show`, or the losses of `load`. */
    Buf said;

    /* The names that a game gives to what is near, worked out when first needed after a command. */
    Names handles;
    bool has_handles;

    Arena arena, names_arena, line_arena;
} Session;

/* Starts a fresh world. Call session_close whatever the verdict. */
LineResult session_open(Session *session, const Content *content, SessionOptions options);
void session_close(Session *session);

LineResult session_run(Session *session, const ScenarioLine *line);

/* The minutes that the running command and its scenes have taken so far, from `on_tick`. */
double session_minutes_so_far(const Session *session);

/* Raises a verdict that is not NO_CODE as a diagnostic, with a note that points into the world's sources. */
void session_report(const Session *session, Module *module, Span span, LineResult verdict);

/* ---- Objects and their names (objects.c) ---- */

typedef VEC(CodexId) Objects;

/* 0 if nothing has that name. */
CodexId session_object(Session *session, Str name);

/* The name by which a line can speak of the object, or NULL. */
const char *session_name(Session *session, CodexId object);

/* That name, or else its type. */
const char *session_label(Session *session, CodexId object);

/* The label, and beside it what the locale or the map calls the object. */
const char *session_title(Session *session, CodexId object);

/* Where a path of a game leads; 0 for anything else. */
CodexId session_destination(const Session *session, CodexId path);

/* A number in its shortest form, or a symbol's name. */
const char *session_spell_value(Session *session, double value);

/* The agent, or 0 if there is none in the world. */
CodexId session_present_agent(const Session *session);

/* The agent's parent, or else the root. */
CodexId session_here(const Session *session);

/* `here` and all that is inside it at any depth, in tree order, but for what a game keeps hidden. */
Objects session_nearby(Session *session);
bool session_hides(const Session *session, const char *slot);

/* The names of what is near in a game; empty outside one. */
const Names *session_handles(Session *session);

/* ---- For the files that run lines ---- */

/* The objects that a line names; 0 for those that it does not. */
typedef struct Operands {
    CodexId object, other, owner;
    double value;
} Operands;

LineResult session_verdict(Session *session, DiagCode code, const char *format, ...) PRINTF_LIKE(3, 4);

/* The verdict of the engine's latest call on a world. */
LineResult session_outcome(Session *session, const CodexWorld *world);

bool session_is_kind(const Session *session, CodexId object, const ScenarioLine *line);

/* How many objects of the line's KIND are directly in the owner, in the slot of its PLACE. */
size_t session_count(const Session *session, CodexId owner, const ScenarioLine *line);

/* A world with nothing in it, that reports to the session; and making such a one the session's, with no names. */
NEVER_NULL CodexWorld *session_create_world(Session *session);
void session_adopt(Session *session, CodexWorld *world);
void session_bind_singletons(Session *session);

LineResult session_command(Session *session, const ScenarioLine *line, Operands operands); /* verbs/commands.c */
LineResult session_game_command(Session *session, const ScenarioLine *line);               /* verbs/games.c */

/* All that `save` keeps, which lasts until the next line runs; and going back to it. `slot` names it in messages. */
LineResult session_capture(Session *session, Save *save);                /* verbs/games.c */
LineResult session_resume(Session *session, const Save *save, Str slot); /* verbs/games.c */

/* verbs/scenes.c. The second plays what is queued, until a choice waits or nothing is left. */
LineResult session_scene_command(Session *session, const ScenarioLine *line);
LineResult session_play_scenes(Session *session);
LineResult session_expect_scene(Session *session, const ScenarioLine *line);
void session_add_options(const Session *session, Buf *out); /* of the waiting choice, for a person */

LineResult session_expect(Session *session, const ScenarioLine *line, Operands operands);          /* verbs/expect.c */
LineResult session_expect_refusal(Session *session, const ScenarioLine *line, LineResult command); /* verbs/expect.c */

#endif
