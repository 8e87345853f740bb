/* The debugger's prompt. */
#include "tools/play/debugger/debugger.h"

#include "support/text/ascii.h"
#include "support/text/utf8.h"

/* The end of a path will do: `b.ks` for `scenario/b.ks`. */
static bool is_file_named(const char *file, const char *name) {
    Str path = str_from(file);
    return str_ends_with(path, name) && (path.length == strlen(name) || file[path.length - strlen(name) - 1] == '/');
}

/* The first statement at or after `[FILE:]LINE`. NULL after saying that there is none. */
static const Instruction *find_statement(Debugger *debugger, Str word) {
    const Program *program = debugger_vm(debugger)->program;
    size_t start = word.length;
    while (start && word.data[start - 1] != ':')
        start--;
    const char *file =
        start ? str_copy(&debugger->scratch, str_slice(word, 0, start - 1)) : debugger_place(debugger).file;
    uint32_t line = player_number(str_slice(word, start, word.length)), best_line = NO_INDEX;
    if (line == NO_INDEX || !file) {
        debugger_say(debugger, "give a line as LINE or FILE:LINE");
        return NULL;
    }
    const Instruction *best = NULL;
    for (const Instruction *it = program->code; it < program->code + program->code_size; it++) {
        CodexPlace place = story_place_of(program, it->opcode == OP_STATEMENT && !it->a ? it : NULL);
        if (place.file && place.line >= line && place.line < best_line && is_file_named(place.file, file)) {
            best = it;
            best_line = place.line;
        }
    }
    if (!best)
        debugger_say(debugger, "%s has no statement at or after line %u", file, line);
    return best;
}

static bool remove_breakpoint(Debugger *debugger, CodexPlace place) {
    FOR_EACH (Breakpoint, breakpoint, debugger->breakpoints) {
        if (same_line(breakpoint->place, place)) {
            probe_free(&breakpoint->probe);
            *breakpoint = debugger->breakpoints.items[--debugger->breakpoints.count];
            return true;
        }
    }
    return false;
}

static void run_break(Debugger *debugger, Str rest) {
    Player *player = &debugger->player;
    const Program *program = debugger_vm(debugger)->program;
    const Instruction *statement = find_statement(debugger, utf8_cut_word(&rest));
    if (!statement)
        return;
    Breakpoint breakpoint = {.place = story_place_of(program, statement)};
    if (rest.length) {
        const char *problem = "write `break LINE if EXPRESSION`";
        if (str_is(leading_word(rest), "if")) {
            breakpoint.condition = str_copy(player->out.arena, utf8_trim(str_slice(rest, strlen("if"), rest.length)));
            problem = probe_compile(&breakpoint.probe, &debugger->scratch, &player->file,
                                    program_routine_at(program, statement), str_from(breakpoint.condition));
        }
        if (problem) {
            debugger_say(debugger, "no breakpoint was set: %s", problem);
            return;
        }
    }
    remove_breakpoint(debugger, breakpoint.place);
    VEC_PUSH(player->out.arena, &debugger->breakpoints, breakpoint);
    debugger_say_place(debugger, "breakpoint set at ", breakpoint.place);
}

static void run_delete(Debugger *debugger, Str rest) {
    const Instruction *statement = find_statement(debugger, rest);
    if (!statement)
        return;
    CodexPlace place = story_place_of(debugger_vm(debugger)->program, statement);
    debugger_say_place(debugger, remove_breakpoint(debugger, place) ? "breakpoint deleted at " : "no breakpoint at ",
                       place);
}

/* A variable that can be seen from where the story has stopped. */
typedef struct Visible {
    Str name;
    uint32_t cell;
    bool local;
} Visible;

typedef VEC(Visible) VisibleList;

/* The locals come first. */
static VisibleList list_visible(Debugger *debugger) {
    const Program *program = debugger_vm(debugger)->program;
    const Image *image = program->image;
    const Routine *scope = debugger_scope(debugger);
    Arena *arena = &debugger->scratch;
    VisibleList list = {0};
    for (uint32_t cell = scope->first_cell; cell < scope->first_cell + scope->variable_count; cell++)
        if (!program->variables[cell]->hidden)
            VEC_PUSH(arena, &list, (Visible){image_string(image, program->variables[cell]->name), cell, true});
    FOR_EACH (const ImageState, state, image->states)
        VEC_PUSH(arena, &list,
                 (Visible){image_string(image, state->id), program->first_global + state->variable, false});
    for (uint32_t cell = program->first_global; cell < program->first_global + image->globals.count; cell++)
        if (!program->variables[cell]->hidden && !image->has_states)
            VEC_PUSH(arena, &list, (Visible){story_variable_name(debugger->player.story, arena, cell), cell, false});
    return list;
}

static const char *describe_visible(Debugger *debugger, const Visible *variable) {
    return probe_describe_value(&debugger->scratch, debugger_vm(debugger)->cells[variable->cell]);
}

static void add_watch(Debugger *debugger, const Visible *variable) {
    Arena *arena = debugger->player.out.arena;
    Watch watch = {str_copy(arena, variable->name),
                   variable->cell,
                   variable->local ? debugger_vm(debugger)->frames.count : 0,
                   {.arena = arena}};
    buf_puts(&watch.value, describe_visible(debugger, variable));
    debugger_say(debugger, "watching %s, now %s", watch.name, buf_str(&watch.value).data);
    FOR_EACH (const Watch, other, debugger->watches)
        if (other->cell == watch.cell && other->depth == watch.depth)
            return;
    VEC_PUSH(arena, &debugger->watches, watch);
}

static void run_watch(Debugger *debugger, Str name) {
    VisibleList visible = list_visible(debugger);
    Nearest nearest;
    nearest_start(&nearest, &nearest_script_rule, name);
    FOR_EACH (const Visible, variable, visible) {
        if (str_equal(variable->name, name)) {
            add_watch(debugger, variable);
            return;
        }
        nearest_offer(&nearest, variable->name);
    }
    debugger_say(debugger, "there is no variable `%.*s` here%s", STR_ARG(name),
                 nearest_hint(&debugger->scratch, &nearest));
}

static void run_vars(Debugger *debugger, Str rest) {
    (void)rest;
    VisibleList visible = list_visible(debugger);
    bool any = false;
    FOR_EACH (const Visible, variable, visible) {
        if (debugger_vm(debugger)->cells[variable->cell] == VALUE_UNSET)
            continue;
        debugger_say(debugger, "%s%.*s = %s", variable->local ? "let " : "", STR_ARG(variable->name),
                     describe_visible(debugger, variable));
        any = true;
    }
    if (!any)
        debugger_say(debugger, "no variable is assigned yet");
}

static void run_print(Debugger *debugger, Str expression) {
    VisibleList visible = list_visible(debugger);
    FOR_EACH (const Visible, variable, visible) {
        if (str_equal(variable->name, expression) && debugger_vm(debugger)->cells[variable->cell] != VALUE_UNSET) {
            debugger_say(debugger, "%s", describe_visible(debugger, variable));
            return;
        }
    }
    Probe probe;
    const char *problem =
        probe_compile(&probe, &debugger->scratch, &debugger->player.file, debugger_scope(debugger), expression);
    ProbeResult result = problem ? (ProbeResult){.failed = true, .text = problem}
                                 : probe_run(&probe, &debugger->scratch, debugger->player.story);
    debugger_say(debugger, "%s%s", result.failed ? "error: " : "", result.text);
    probe_free(&probe);
}

static void run_where(Debugger *debugger, Str rest) {
    (void)rest;
    Buf calls = {.arena = &debugger->scratch};
    debugger_say_place(debugger, "at ", debugger_place(debugger));
    player_add_calls(&debugger->player, &calls);
    if (calls.length)
        debugger_say(debugger, "%.*s", (int)calls.length - 1, calls.data);
}

static void run_trace(Debugger *debugger, Str word) {
    if (str_is(word, "on") || str_is(word, "off"))
        debugger->tracing = str_is(word, "on");
    else
        debugger_say(debugger, "write `trace on` or `trace off`");
}

static void resume(Debugger *debugger, uint32_t stop_below) {
    debugger->stop_below = stop_below;
    debugger->resumed = !debugger->option_count;
    if (!debugger->resumed)
        debugger_say(debugger, "the story waits for a choice: answer with `choose N`");
}

static void run_step(Debugger *debugger, Str rest) {
    (void)rest;
    resume(debugger, NO_INDEX);
}

static void run_next(Debugger *debugger, Str rest) {
    (void)rest;
    resume(debugger, debugger_vm(debugger)->frames.count + 1);
}

static void run_finish(Debugger *debugger, Str rest) {
    (void)rest;
    if (debugger_vm(debugger)->frames.count)
        resume(debugger, debugger_vm(debugger)->frames.count);
    else
        debugger_say(debugger, "no call is open");
}

static void run_continue(Debugger *debugger, Str rest) {
    (void)rest;
    resume(debugger, 0);
}

/* Away from a choice, the answer is kept for the next one, as if --choose had given it. */
static void run_choose(Debugger *debugger, Str word) {
    Player *player = &debugger->player;
    uint32_t answer = player_number(word);
    if (answer == NO_INDEX || (debugger->option_count && answer >= debugger->option_count)) {
        debugger_say(debugger, "give the number of an option that is shown, counting from 0");
    } else if (debugger->option_count) {
        debugger->answer = answer;
        debugger->resumed = true;
    } else {
        VEC_PUSH(player->out.arena, &player->picks, answer);
        debugger_say(debugger, "option %u will be taken at a coming choice", answer);
    }
}

static void run_help(Debugger *debugger, Str rest);

typedef struct DebugCommand {
    const char *name, *brief, *operands, *help;
    void (*run)(Debugger *debugger, Str rest); /* NULL for `quit` */
} DebugCommand;

static const DebugCommand debug_commands[] = {
    {"break", "b", "[FILE:]LINE [if EXPR]", "stop before that line", run_break},
    {"delete", "d", "[FILE:]LINE", "remove its breakpoint", run_delete},
    {"watch", "w", "NAME", "report each change of a variable", run_watch},
    {"trace", "t", "on|off", "report calls, returns and jumps", run_trace},
    {"step", "s", "", "run to the next line, going into calls", run_step},
    {"next", "n", "", "run to the next line, going over calls", run_next},
    {"finish", "f", "", "run until the innermost call has returned", run_finish},
    {"continue", "c", "", "run to a breakpoint", run_continue},
    {"print", "p", "EXPR", "show a value, changing nothing", run_print},
    {"vars", "v", "", "show the variables", run_vars},
    {"where", "bt", "", "show the line and the open calls", run_where},
    {"choose", "ch", "N", "answer a choice, counting from 0", run_choose},
    {"help", "h", "", "show this list", run_help},
    {"quit", "q", "", "leave", NULL},
};

static void run_help(Debugger *debugger, Str rest) {
    (void)rest;
    for (const DebugCommand *it = debug_commands; it < debug_commands + COUNT_OF(debug_commands); it++)
        debugger_say(debugger, "%-3s%-9s%-23s%s", it->brief, it->name, it->operands, it->help);
}

/* NULL after saying that there is none. */
static const DebugCommand *find_command(Debugger *debugger, Str word) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, word);
    for (const DebugCommand *it = debug_commands; it < debug_commands + COUNT_OF(debug_commands); it++) {
        if (str_is(word, it->name) || str_is(word, it->brief))
            return it;
        nearest_offer(&nearest, str_from(it->name));
    }
    debugger_say(debugger, "there is no command `%.*s`%s", STR_ARG(word),
                 nearest.count ? nearest_hint(&debugger->scratch, &nearest) : "; `help` lists them");
    return NULL;
}

bool debugger_prompt(Debugger *debugger) {
    for (debugger->resumed = false; !debugger->resumed;) {
        Str rest;
        arena_free(&debugger->scratch);
        if (!player_read_line(&debugger->player, "(debug) ", &rest))
            return false;
        const DebugCommand *command = rest.length ? find_command(debugger, utf8_cut_word(&rest)) : NULL;
        if (!command)
            continue;
        if (!command->run)
            return false;
        if (*command->operands && !rest.length)
            debugger_say(debugger, "write `%s %s`", command->name, command->operands);
        else
            command->run(debugger, rest);
    }
    return true;
}
