/* The ops of Op[] that a KS tag and a KSC command both give. The two notations take different arguments, so each has
 * its own table of those, whose rows point here. */
#ifndef SUPPORT_TABLES_STORY_SCRIPT_OPS_H
#define SUPPORT_TABLES_STORY_SCRIPT_OPS_H

#include "support/tables/types.h"

/* An argument, or the value of a field. A boolean is 0 or 1 in `number`. */
typedef struct CommandValue {
    Type type;
    bool computed; /* only the set of its possible types is known, and only that is checked */
    double number;
    Str text;
} CommandValue;

typedef struct CommandField {
    const char *name;
    CommandValue value;
} CommandField;

/* All but COMMAND_PRESENT steer the story, and have instructions of their own. */
typedef enum CommandFlow { COMMAND_PRESENT, COMMAND_JUMP, COMMAND_CALL, COMMAND_RETURN, COMMAND_BATTLE } CommandFlow;

typedef struct ScriptOp {
    const char *name, *meaning;
    CommandFlow flow;
    const CommandField *constants; /* fields that it always has, up to one without a name; or NULL */
} ScriptOp;

/* X(name, flow, constants, meaning) */
#define SCRIPT_OPS(X)                                                                                                  \
    X(WAIT_CLICK, PRESENT, NULL, "waits for a click")                                                                  \
    X(WAIT_MS, PRESENT, NULL, "waits for a time")                                                                      \
    X(JUMP, JUMP, NULL, "goes to a label")                                                                             \
    X(CALL, CALL, NULL, "goes to a label, to come back later")                                                         \
    X(RETURN, RETURN, NULL, "goes back to the latest call")                                                            \
    X(BATTLE_START, BATTLE, NULL, "fights, then goes to the label for the result")                                     \
    X(BG_SET, PRESENT, NULL, "shows a background")                                                                     \
    X(BG_CLEAR, PRESENT, NULL, "removes the background")                                                               \
    X(CH_SET, PRESENT, NULL, "shows or replaces a character")                                                          \
    X(CH_ANIM, PRESENT, endless_animation, "shows a character as a looping sprite")                                    \
    X(CH_MOVE, PRESENT, NULL, "moves a character")                                                                     \
    X(CH_HIDE, PRESENT, NULL, "hides a character")                                                                     \
    X(CH_CLEAR, PRESENT, NULL, "hides every character")                                                                \
    X(BGM_PLAY, PRESENT, NULL, "plays music")                                                                          \
    X(BGM_STOP, PRESENT, NULL, "stops the music")                                                                      \
    X(SE_PLAY, PRESENT, NULL, "plays a sound effect")                                                                  \
    X(VOICE_PLAY, PRESENT, NULL, "plays a voice clip")                                                                 \
    X(WAIT_VOICE_END, PRESENT, NULL, "waits until the voice clip ends")                                                \
    X(TIMELINE_PLAY, PRESENT, NULL, "plays a timeline to its end")                                                     \
    X(SCREEN_FILTER, PRESENT, NULL, "puts a colour filter on the screen")                                              \
    X(SCREEN_FILTER_CLEAR, PRESENT, NULL, "removes the colour filter")                                                 \
    X(SHAKE, PRESENT, NULL, "shakes the screen")                                                                       \
    X(FLASH, PRESENT, NULL, "flashes the screen")                                                                      \
    X(FADE_BLACK, PRESENT, NULL, "fades out to black")                                                                 \
    X(FADE_WHITE, PRESENT, NULL, "fades out to white")                                                                 \
    X(BLACK_IN, PRESENT, NULL, "fades in from black")                                                                  \
    X(WHITE_IN, PRESENT, NULL, "fades in from white")                                                                  \
    X(OVERLAY_SET, PRESENT, NULL, "shows an image over the scene")                                                     \
    X(OVERLAY_HIDE, PRESENT, NULL, "hides one overlay, or all")

typedef enum ScriptOpId {
#define X(name, ...) SCRIPT_##name,
    SCRIPT_OPS(X)
#undef X
        SCRIPT_OP_COUNT
} ScriptOpId;

extern const ScriptOp script_ops[SCRIPT_OP_COUNT];

enum { CH_MOVE_MILLISECONDS = 500 }; /* where the script gives none */

/* Both end in NULL. */
extern const char *const script_positions[], *const script_effects[];

/* The long form of one of script_positions: `left` for `L`. NULL for any other word. */
const char *script_position(Str word);

#endif
