/* One run of a story from the command line, for `play` and `debug`. */
#ifndef TOOLS_PLAY_STORY_PLAYER_H
#define TOOLS_PLAY_STORY_PLAYER_H

#include "tools/play/story/file.h"
#include "tools/play/story/record.h"
#include "tools/play/story/transcript.h"
#include "tools/prompt/editor.h"

/* The options that a Player reads. */
// clang-format off
#define STORY_OPTIONS \
    FORMAT_OPTION, \
    {"choose", 0, "N,N", "the option to take at each choice, counting those shown from 0", false}, \
    {"battle", 0, "RESULTS", "`win` or `lose` for each battle, with commas between (default: win)", false}, \
    {"seed", 0, "N", "where the random numbers start (default: 0, or for a world 1)", false}, \
    {"assume", 0, "STATES", "play a story with roles alone, with these world states true", false}, \
    {"vars", 0, NULL, "print a story's variables or states at its end", false}, \
    {"persist", 0, "FILE", "keep a story's `p.` variables in this JSON file", false}, \
    {"save", 0, "FILE", "write a save when a story stops at a choice", false}, \
    {"load", 0, "FILE", "resume from a save", false}
#define RECORD_OPTION {"record", 0, "FILE", "write the route through a story as a test", false}
// clang-format on

typedef struct Player Player;

/* Asks the user for a choice's answer, below `count`. NO_INDEX leaves the story waiting. */
typedef uint32_t Chooser(Player *player, uint32_t count);

struct Player {
    Arguments *arguments;
    StoryFile file;
    CodexStory *story;
    IndexList picks, victories; /* --choose and --battle */
    uint32_t picks_used, victories_used;
    bool as_json;
    Buf out;
    Transcript transcript;
    Recording recording;
    Editor editor;    /* opened when the first line is needed */
    Chooser *chooser; /* for when --choose has run out; or NULL */
    bool abandoned;   /* the end that comes next is not the story's, and is not shown */
};

/* These give STATUS_OK, or another after saying what is wrong. Close the player whatever opening gave. */
int player_open(Player *player, Arguments *arguments, BytecodeOptions options);
int player_run(Player *player);
void player_close(Player *player);

/* Prints what has been gathered, up to the end of a line. */
void player_flush(Player *player);

/* Flushes, and gives editor_read's line, trimmed. */
bool player_read_line(Player *player, const char *prompt, Str *text);

/* A whole number, in ASCII or full-width digits, or NO_INDEX. One that is too large gives NO_INDEX - 1. */
uint32_t player_number(Str text);

/* `  in greet(), called from main.ksc:12` for each open call, innermost first. */
void player_add_calls(const Player *player, Buf *out);

/* All of `codexc play` on a story. */
int play_story(Arguments *arguments);

#endif
