#include "tools/play/debugger/debugger.h"

#include "runtime/format/schema.h"
#include "support/text/utf8.h"

enum { DEEPEST_INDENT = 20 };

void debugger_say(Debugger *debugger, const char *format, ...) {
    Player *player = &debugger->player;
    va_list arguments;
    va_start(arguments, format);
    transcript_break(&player->transcript);
    utf8_add_printable(&player->out, str_from(str_vformat(&debugger->scratch, format, arguments)));
    va_end(arguments);
    buf_putc(&player->out, '\n');
    player_flush(player);
}

void debugger_say_place(Debugger *debugger, const char *prefix, CodexPlace place) {
    debugger_say(debugger, "%s%s:%u: %.*s", prefix, place.file ? place.file : "?", place.line,
                 STR_ARG(story_file_line(&debugger->player.file, place)));
}

static const char *describe_cell(Debugger *debugger, uint32_t cell) {
    return probe_describe_value(&debugger->scratch, debugger_vm(debugger)->cells[cell]);
}

static void report_change(Debugger *debugger, Watch *watch) {
    const char *value = describe_cell(debugger, watch->cell);
    if (str_is(buf_str(&watch->value), value))
        return;
    CodexPlace place = story_place_of(debugger_vm(debugger)->program, debugger->statement);
    debugger_say(debugger, "watch %s at %s:%u: %s -> %s", watch->name, place.file ? place.file : "?", place.line,
                 watch->value.data, value);
    watch->value.length = 0;
    buf_puts(&watch->value, value);
}

/* A local is watched until fewer calls than its own are open. */
static void drop_watches_below(Debugger *debugger, uint32_t depth) {
    uint32_t kept = 0;
    FOR_EACH (const Watch, watch, debugger->watches)
        if (watch->depth <= depth)
            debugger->watches.items[kept++] = *watch;
    debugger->watches.count = kept;
}

static void check_watches(Debugger *debugger) {
    uint32_t depth = debugger_vm(debugger)->frames.count;
    drop_watches_below(debugger, depth);
    FOR_EACH (Watch, watch, debugger->watches)
        if (!watch->depth || watch->depth == depth)
            report_change(debugger, watch);
}

/* NULL for an instruction that is not traced. */
static const char *describe_transfer(Debugger *debugger, const Instruction *it) {
    Vm *vm = debugger_vm(debugger);
    const Image *image = vm->program->image;
    Arena *arena = &debugger->scratch;
    Buf text = {.arena = arena};
    if (it->opcode == OP_CALL) {
        const ImageFunction *callee = vm->program->routines[it->d].function;
        buf_printf(&text, "call %s(", image_string(image, callee->name).data);
        for (uint32_t i = 0; i < callee->parameter_count; i++)
            buf_printf(&text, "%s%s", i ? ", " : "", describe_cell(debugger, it->b + i));
        buf_putc(&text, ')');
        return buf_str(&text).data;
    }
    if (it->opcode == OP_RETURN)
        return str_format(arena, "return %s from %s()", describe_cell(debugger, it->a),
                          image_string(image, debugger_scope(debugger)->function->name).data);
    if (it->opcode == OP_GOSUB || it->opcode == OP_GO)
        return str_format(arena, "%s *%s", it->opcode == OP_GO ? "jump" : "call",
                          table_name(image, TABLE_LABEL, it->a).data);
    if (it->opcode == OP_GOSUB_NAMED || it->opcode == OP_GO_NAMED)
        return str_format(arena, "%s the label %s", it->opcode == OP_GO_NAMED ? "jump to" : "call",
                          describe_cell(debugger, it->a));
    return it->opcode == OP_RESUME ? "return from the label" : NULL;
}

static void note_transfer(Debugger *debugger, const Instruction *transfer) {
    Vm *vm = debugger_vm(debugger);
    uint32_t depth = vm->frames.count;
    if (depth && (transfer->opcode == OP_RETURN || transfer->opcode == OP_RESUME)) {
        debugger->statement = VEC_LAST(vm->frames).call;
        debugger->statement_depth = --depth;
        drop_watches_below(debugger, depth);
    }
    const char *text = debugger->tracing ? describe_transfer(debugger, transfer) : NULL;
    if (text)
        debugger_say(debugger, "trace line %u: %*s%s", debugger_place(debugger).line,
                     2 * (int)MIN(depth, (uint32_t)DEEPEST_INDENT), "", text);
}

/* A condition that fails stops the story too, so that the mistake is seen. */
static bool condition_holds(Debugger *debugger, Breakpoint *breakpoint) {
    const char *problem = NULL;
    if (!breakpoint->probe.image || breakpoint->probe.scope != debugger_scope(debugger)) {
        probe_free(&breakpoint->probe);
        problem = probe_compile(&breakpoint->probe, &debugger->scratch, &debugger->player.file,
                                debugger_scope(debugger), str_from(breakpoint->condition));
    }
    ProbeResult result = problem ? (ProbeResult){.failed = true, .text = problem}
                                 : probe_run(&breakpoint->probe, &debugger->scratch, debugger->player.story);
    if (result.failed)
        debugger_say(debugger, "the condition `%s` failed: %s", breakpoint->condition, result.text);
    return result.failed || result.holds;
}

static bool is_at_breakpoint(Debugger *debugger, CodexPlace place) {
    FOR_EACH (Breakpoint, breakpoint, debugger->breakpoints)
        if (same_line(breakpoint->place, place))
            return !breakpoint->condition || condition_holds(debugger, breakpoint);
    return false;
}

/* Further statements of one line are not stopped at, unless a loop has gone back to them. */
static bool reach_statement(Debugger *debugger, const Instruction *statement) {
    Vm *vm = debugger_vm(debugger);
    CodexPlace place = debugger_place(debugger);
    bool continues_line = debugger->statement && debugger->statement < statement &&
                          debugger->statement_depth == vm->frames.count &&
                          same_line(story_place_of(vm->program, debugger->statement), place);
    debugger->statement = statement;
    debugger->statement_depth = vm->frames.count;
    if (continues_line)
        return true;
    bool at_breakpoint = is_at_breakpoint(debugger, place);
    if (!at_breakpoint && vm->frames.count >= debugger->stop_below)
        return true;
    debugger_say_place(debugger, at_breakpoint ? "breakpoint at " : "stopped at ", place);
    debugger->player.abandoned = !debugger_prompt(debugger);
    return !debugger->player.abandoned;
}

static bool observe(void *context, const Instruction *instruction) {
    Debugger *debugger = context;
    if (ferror(stdout)) { /* a trace or a watch may never end, so it stops when nobody reads it any more */
        debugger->player.abandoned = true;
        return false;
    }
    arena_free(&debugger->scratch);
    check_watches(debugger);
    if (!instruction->a)
        return reach_statement(debugger, instruction);
    note_transfer(debugger, instruction + 1);
    return true;
}

static uint32_t ask_for_choice(Player *player, uint32_t count) {
    Debugger *debugger = (Debugger *)player;
    check_watches(debugger);
    debugger_say(debugger, "answer with `choose N`");
    debugger->option_count = count;
    bool answered = debugger_prompt(debugger);
    debugger->option_count = 0;
    return answered ? debugger->answer : NO_INDEX;
}

int debug_story(Arguments *arguments) {
    Debugger debugger = {.stop_below = NO_INDEX, .answer = NO_INDEX};
    debugger.scratch.on_exhausted = arguments->arena->on_exhausted;
    int status = player_open(&debugger.player, arguments, (BytecodeOptions){.for_debugger = true});
    if (status == STATUS_OK) {
        debugger.player.chooser = ask_for_choice;
        debugger.player.story->observer = observe;
        debugger.player.story->observer_context = &debugger;
        status = player_run(&debugger.player);
    }
    FOR_EACH (Breakpoint, breakpoint, debugger.breakpoints)
        probe_free(&breakpoint->probe);
    arena_free(&debugger.scratch);
    player_close(&debugger.player);
    return status;
}
