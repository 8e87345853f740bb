/* The story host: what is behind CodexStory. It runs the STORY opcodes by stopping the VM at each of them, and turns
 * the instruction in hand into events. */
#ifndef RUNTIME_STORY_STORY_H
#define RUNTIME_STORY_STORY_H

#include "runtime/codexrt.h"
#include "runtime/story/speech.h"
#include "runtime/story/stage.h"
#include "runtime/vm/text.h"
#include "runtime/vm/vm.h"
#include "support/tables/story/roles.h"

typedef enum StoryPhase {
    PHASE_RUNNING,  /* it goes on at `next` */
    PHASE_SPEAKING, /* `current` shows text, and may have more events to give */
    PHASE_ASKING,   /* `event` waits for an answer */
    PHASE_FOUGHT,   /* `current` is a BATTLE that has been answered */
    PHASE_OVER,     /* `event` is the end or an error */
} StoryPhase;

/* Called at each STATEMENT, which only code built for the debugger has. False ends the story there. */
typedef bool StoryObserver(void *context, const Instruction *instruction);

/* Does what a ROLE instruction asks, given its three arguments, and gives its result. It may fail as the VM does. */
typedef Value RoleHandler(CodexStory *story, RoleAction action, const Value *arguments);

typedef enum OptionFate { FATE_UNDECIDED, FATE_SHOWN, FATE_HIDDEN } OptionFate;

/* A restored choice that has not been asked yet. Its options are offered as they were when it was saved, and only the
 * undecided ones as their conditions say. */
typedef struct Recall {
    const Routine *routine;
    const ImagePoint *point;
    uint32_t depth;    /* the number of open calls */
    OptionFate *fates; /* by option; NULL if there is no such choice */
} Recall;

struct CodexStory {
    Vm vm; /* first, so that the host can find the story */
    StoryPhase phase;
    const Instruction *current; /* that of the latest event; NULL before the first */
    const Instruction *next;
    bool won;
    bool jumped;         /* the game has left `current` for a label */
    uint32_t empty_pool; /* the name of the latest pool that had nothing to offer */

    VEC(const Instruction *) offers; /* the OPTIONs of the choice in hand that are shown */
    Recall recall;
    const ImagePoint *restored_at; /* until the first event of a restored story */
    bool restored_inside;          /* at that point itself, and not just before its statement */
    VEC(CodexLoss) losses;
    CodexEvent event;
    VEC(CodexField) fields;
    VEC(CodexChoiceOption) options;
    const char *suggestions[NEAREST_MOST];

    Interner variable_names;  /* with `p.` before a persistent one */
    IndexList variable_cells; /* by the id of the name */
    Arena json_arena, snapshot_arena;

    const ImageLanguage *language; /* NULL for the source's */
    Speech speech;
    StoryStage stage;

    RoleHandler *use_role; /* NULL where there is no world */
    CodexWorld *world;     /* of which it is a scene, or NULL */

    StoryObserver *observer;
    void *observer_context;
};

/* The persistent variables that the script does not mention. */
static inline Container *story_foreign_variables(const CodexStory *story) {
    return value_pointer(story->vm.host_value);
}

CodexPlace story_place_of(const Program *program, const Instruction *instruction);

/* Making `event`, for the instruction in hand. */
void story_start_event(CodexStory *story, CodexEventKind kind, const char *op);
void story_add_field(CodexStory *story, const char *name, CodexDatum value);

/* variables.c. These may fail as the VM does. */
void story_index_variables(CodexStory *story);
CodexDatum story_datum(Value value);

/* A global's name as the source writes it, with `p.` before a persistent one. It ends in a NUL. */
Str story_variable_name(CodexStory *story, Arena *arena, uint32_t cell);

/* Its cell, or NO_INDEX if the script has no such global. */
uint32_t story_find_variable(const CodexStory *story, Str name);

/* Stores without regard to the variable's type. False if there is no such variable and it is not a persistent one. */
bool story_store(CodexStory *story, Str name, Value value);
/* Stores each member of an object as the persistent variable of that name. */
void story_store_persistent(CodexStory *story, Arena *scratch, const Container *object);

typedef struct StoryText {
    const char *json;    /* as codex_story_json gives it */
    TextProblem problem; /* why that is NULL; TEXT_FINE if memory ran out */
    Str culprit;         /* the variable at which the problem arose, without any `p.` */
} StoryText;

/* This one does not fail as the VM does. */
StoryText story_variables_text(CodexStory *story, CodexVariables which);

#endif
