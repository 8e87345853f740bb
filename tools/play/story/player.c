#include "tools/play/story/player.h"

#include "platform/system.h"
#include "support/text/number.h"
#include "support/text/utf8.h"
#include "tools/lines/language.h"
#include "tools/play/story/events.h"
#include "tools/play/story/roles.h"
#include "tools/play/story/saves.h"

enum { FLUSH_SIZE = 32 << 10, CALLS_SHOWN = 10, EXCERPT_SCALARS = 160 };

uint32_t player_number(Str text) {
    uint64_t number = 0;
    for (size_t at = 0; at < text.length;) {
        uint32_t scalar = utf8_next(text, &at),
                 digit = (scalar < 0x80 ? scalar : (uint8_t)utf8_narrow_form(scalar)) - '0';
        if (digit > 9)
            return NO_INDEX;
        number = MIN(number * 10 + digit, NO_INDEX - 1);
    }
    return text.length ? (uint32_t)number : NO_INDEX;
}

static uint32_t battle_result(Str word) {
    return str_is(word, "win") ? 1 : str_is(word, "lose") ? 0 : NO_INDEX;
}

static bool read_list(Player *player, const char *option, const char *takes, uint32_t (*read)(Str), IndexList *list) {
    const char *value = cli_value(player->arguments, option);
    for (Str rest = utf8_trim(utf8_narrowed(player->arguments->arena, str_from(value ? value : ""))); rest.length;) {
        Str word = utf8_trim(str_cut(&rest, ','));
        VEC_PUSH(player->arguments->arena, list, read(word));
        if (VEC_LAST(*list) == NO_INDEX) {
            console_error(STATUS_USAGE, "--%s takes %s with commas between, not `%.*s`", option, takes, STR_ARG(word));
            return false;
        }
    }
    return true;
}

static uint32_t take_next(const IndexList *list, uint32_t *used, uint32_t otherwise) {
    return *used < list->count ? list->items[(*used)++] : otherwise;
}

/* A double could not hold every seed. */
static bool read_seed(const Arguments *arguments, uint64_t *seed) {
    const char *text = cli_value(arguments, "seed");
    *seed = 0;
    if (!text || number_read_digits(str_from(text), UINT64_MAX, seed))
        return true;
    console_error(STATUS_USAGE, "--seed takes a whole number from 0 to %llu, not `%s`", (unsigned long long)UINT64_MAX,
                  text);
    return false;
}

static SavePaths save_paths(const Arguments *arguments) {
    return (SavePaths){cli_value(arguments, "load"), cli_value(arguments, "save"), cli_value(arguments, "persist")};
}

int player_open(Player *player, Arguments *arguments, BytecodeOptions options) {
    Arena *arena = arguments->arena;
    *player = (Player){.arguments = arguments, .as_json = cli_is(arguments, "format", "json"), .out = {.arena = arena}};
    player->transcript =
        (Transcript){.out = &player->out, .colour = console_has_colour(stdout), .speaker = {.arena = arena}};
    uint64_t seed;
    if (!read_list(player, "choose", "whole numbers", player_number, &player->picks) ||
        !read_list(player, "battle", "`win` or `lose`", battle_result, &player->victories) ||
        !read_seed(arguments, &seed))
        return STATUS_USAGE;
    SavePaths paths = save_paths(arguments);
    int status = story_file_open(&player->file, arguments, options);
    if (status == STATUS_OK)
        status = story_saves_check(arena, paths, &player->file);
    if (status != STATUS_OK)
        return status;
    if (paths.load)
        status = story_save_read(arena, paths.load, player->file.image, &player->story);
    else if (!(player->story = codex_story_create(player->file.image, seed)))
        status = console_error(STATUS_FAILED, "there is not enough memory to play `%s`", player->file.path);
    if (status == STATUS_OK)
        language_choose(arguments, player->story, !player->file.module);
    if (status == STATUS_OK)
        status = story_roles_assume(arguments, &player->file, player->story);
    return status == STATUS_OK && paths.persist ? story_persistent_read(arena, paths.persist, player->story) : status;
}

void player_close(Player *player) {
    editor_close(&player->editor);
    codex_story_free(player->story);
    story_file_close(&player->file);
}

static void write_output(Player *player) {
    (player->as_json ? console_write : console_write_styled)(stdout, &player->out);
}

void player_flush(Player *player) {
    transcript_break(&player->transcript);
    write_output(player);
}

bool player_read_line(Player *player, const char *prompt, Str *text) {
    player_flush(player);
    if (!player->editor.prompt)
        editor_open(&player->editor, player->arguments->arena, NULL, NULL);
    if (!editor_read(&player->editor, prompt, text))
        return false;
    *text = utf8_trim(*text);
    return true;
}

static uint32_t ask_at_terminal(Player *player, uint32_t count) {
    for (Str text; player_read_line(player, "? ", &text) && !str_is(text, "q") && !str_is(text, "quit");) {
        if (player_number(text) < count)
            return player_number(text);
        buf_printf(&player->out, "Type a number from 0 to %u, or q to stop.\n", count - 1);
    }
    return NO_INDEX;
}

void player_add_calls(const Player *player, Buf *out) {
    const Vm *vm = &player->story->vm;
    for (uint32_t shown = 0; shown < MIN(vm->frames.count, (uint32_t)CALLS_SHOWN); shown++) {
        Frame frame = vm->frames.items[vm->frames.count - 1 - shown];
        CodexPlace place = story_place_of(vm->program, frame.call);
        if (frame.routine == vm->program->script)
            buf_puts(out, "  in a label");
        else
            buf_printf(out, "  in %s()", image_string(vm->program->image, frame.routine->function->name).data);
        buf_printf(out, ", called from %s:%u\n", place.file ? place.file : "?", place.line);
    }
    if (vm->frames.count > CALLS_SHOWN)
        buf_printf(out, "  and %u more calls\n", vm->frames.count - CALLS_SHOWN);
}

static bool has_states(const Player *player) {
    return player->story->vm.program->image->has_states;
}

/* `json` is NULL for the transcript. Gives NULL, or why they have no text. */
static const char *add_variables(Player *player, const char *key, CodexVariables which, Json *json) {
    Arena *arena = player->arguments->arena;
    StoryText text = story_variables_text(player->story, which);
    if (json)
        json_raw(json_key(json, key), str_from(text.json ? text.json : "null"));
    else if (text.json)
        transcript_remark(&player->transcript, str_format(arena, "%s: ", key), text.json);
    return text.json ? NULL : story_text_problem(arena, which, text);
}

static const char *add_all_variables(Player *player, Json *json) {
    if (!cli_value(player->arguments, "vars"))
        return NULL;
    if (has_states(player))
        return add_variables(player, "states", CODEX_STATES, json);
    const char *first = add_variables(player, "vars", CODEX_GLOBALS, json);
    const char *second = add_variables(player, "persistent", CODEX_PERSISTENT, json);
    return first ? first : second;
}

static int fail(Player *player, const CodexEvent *event) {
    Json json = {.out = &player->out};
    if (player->as_json)
        event_open_json(event, &json);
    if (has_states(player))
        add_all_variables(player, player->as_json ? &json : NULL);
    if (player->as_json)
        event_close_json(&json);
    player_flush(player);

    Buf message = {.arena = player->arguments->arena};
    event_add_error_heading(event, &message);
    Str line = story_file_line(&player->file, event->place);
    if (event->place.file)
        buf_printf(&message, "  at %s:%u%s%.*s\n", event->place.file, event->place.line, line.length ? ": " : "",
                   STR_ARG(str_slice(line, 0, utf8_offset(line, EXCERPT_SCALARS))));
    player_add_calls(player, &message);
    console_write(stderr, &message);
    return STATUS_FAILED;
}

/* `event` is the end, or the choice at which the story waits. */
static int finish(Player *player, const CodexEvent *event) {
    bool waiting = event->kind == CODEX_EVENT_CHOICE;
    SavePaths paths = save_paths(player->arguments);
    paths.save = waiting ? paths.save : NULL;
    Json json = {.out = &player->out};
    if (player->as_json) {
        event_open_json(&(CodexEvent){.kind = CODEX_EVENT_END, .op = "END"}, &json);
        json_text(json_key(&json, "reason"), waiting ? "waiting" : "finished");
        if (event->ending)
            json_text(json_key(&json, "ending"), event->ending);
    } else if (waiting) {
        transcript_remark(&player->transcript, "The story waits for a choice.", NULL);
    } else {
        transcript_event(&player->transcript, event);
    }
    const char *problem = add_all_variables(player, player->as_json ? &json : NULL);
    if (player->as_json)
        event_close_json(&json);
    player_flush(player);
    int status = story_saves_write(player->out.arena, paths, player->story);
    return problem ? console_error(STATUS_FAILED, "cannot print the variables: %s", problem) : status;
}

static void print_choice_json(Player *player, const CodexEvent *event, uint32_t pick) {
    Json json = {.out = &player->out};
    event_open_json(event, &json);
    if (pick < event->option_count)
        json_int(json_key(&json, "chosen"), pick);
    else
        json_nil(json_key(&json, "chosen"));
    event_close_json(&json);
}

/* NO_INDEX if there is no answer. */
static uint32_t find_answer(Player *player, const CodexEvent *event) {
    uint32_t pick = take_next(&player->picks, &player->picks_used, NO_INDEX);
    bool asks = pick == NO_INDEX && player->chooser;
    if (!player->as_json || asks)
        transcript_event(&player->transcript, event);
    if (asks)
        pick = player->chooser(player, (uint32_t)event->option_count);
    if (player->as_json)
        print_choice_json(player, event, pick);
    else if (pick < event->option_count)
        transcript_answer(&player->transcript, event->options[pick].label);
    return pick;
}

static int refuse_pick(Player *player, const CodexEvent *event, uint32_t pick) {
    player_flush(player);
    return console_error(STATUS_USAGE, "--choose has %u%s, but the choice at %s:%u shows %zu option%s, counted from 0",
                         pick, pick == NO_INDEX - 1 ? " or more" : "", event->place.file ? event->place.file : "?",
                         event->place.line, event->option_count, plural(event->option_count));
}

static void show(Player *player, const CodexEvent *event) {
    const char *result = NULL;
    if (event->kind == CODEX_EVENT_BATTLE) {
        bool won = take_next(&player->victories, &player->victories_used, true);
        recording_note_battle(&player->recording, won);
        codex_story_battle(player->story, won);
        result = won ? "win" : "lose";
    }
    if (player->as_json) {
        Json json = {.out = &player->out};
        event_open_json(event, &json);
        if (result)
            json_text(json_key(&json, "result"), result);
        event_close_json(&json);
    } else {
        transcript_event(&player->transcript, event);
        if (result)
            transcript_answer(&player->transcript, result);
    }
}

static int stop_at_interrupt(Player *player) {
    CodexPlace place = codex_story_place(player->story);
    player_flush(player);
    return console_error(STATUS_INTERRUPTED, "stopped by Ctrl-C at %s:%u", place.file ? place.file : "?", place.line);
}

int player_run(Player *player) {
    enum { STEPS_BETWEEN_LOOKS = 1 << 20 };
    size_t flush_size = console_is_terminal(stdout) ? 0 : FLUSH_SIZE;
    /* A story may never end, so it stops when nobody reads it any more. */
    while (!ferror(stdout)) {
        const CodexEvent *event = codex_story_next_within(player->story, STEPS_BETWEEN_LOOKS);
        if (system_was_interrupted())
            return stop_at_interrupt(player);
        if (!event)
            continue;
        if (event->kind == CODEX_EVENT_ERROR)
            return fail(player, event);
        if (player->abandoned)
            break;
        if (event->kind == CODEX_EVENT_END)
            return finish(player, event);
        if (event->kind != CODEX_EVENT_CHOICE) {
            show(player, event);
        } else {
            uint32_t pick = find_answer(player, event);
            recording_note_choice(&player->recording, player->story, pick);
            if (!codex_story_choose(player->story, pick))
                return pick == NO_INDEX ? finish(player, event) : refuse_pick(player, event, pick);
        }
        if (player->out.length > flush_size)
            write_output(player);
    }
    player_flush(player);
    return player->editor.failed ? STATUS_FAILED : STATUS_OK;
}

int play_story(Arguments *arguments) {
    if (cli_value(arguments, "record") && (cli_value(arguments, "load") || cli_value(arguments, "assume")))
        return console_error(
            STATUS_USAGE,
            "a test starts a story afresh and on its own, so `--record` does not go with `--load` or `--assume`");
    Player player;
    int status = player_open(&player, arguments, (BytecodeOptions){0});
    if (status == STATUS_OK)
        status = recording_start(&player.recording, arguments, &player.file, player.story);
    if (!player.as_json && console_is_terminal(stdin) && console_is_terminal(stdout))
        player.chooser = ask_at_terminal;
    if (status == STATUS_OK) {
        system_catch_interrupt();
        status = player_run(&player);
        int written = status == STATUS_USAGE ? STATUS_OK : recording_write(&player.recording, player.story);
        status = status == STATUS_OK ? written : status;
    }
    player_close(&player);
    return status;
}
