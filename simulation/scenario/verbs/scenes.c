/* Playing the scenes that a command has queued, and the lines that speak of them. */
#include "simulation/common/comparison.h"
#include "simulation/common/reading.h"
#include "simulation/common/spelling.h"
#include "simulation/scenario/session.h"
#include "support/text/utf8.h"

enum { SCENE_LIMIT = 1000, EVENT_LIMIT = LOWER_WHEN_FUZZED(1000000) };

typedef struct ScenePlayer {
    Session *session;
    uint32_t scenes, events; /* after this command */
    CodexPlace text_place;   /* of the text that the transcript's last line has, if that line is open */
} ScenePlayer;

static void close_transcript_line(ScenePlayer *player) {
    if (player->text_place.line)
        buf_putc(&player->session->transcript, '\n');
    player->text_place = (CodexPlace){0};
}

static void show_text(ScenePlayer *player, const CodexEvent *event, const char *text) {
    Session *session = player->session;
    const char *who = reading_field(event, "who");
    if (!session->options.keep_changes)
        return;
    if (event->place.line != player->text_place.line) {
        close_transcript_line(player);
        buf_printf(&session->transcript, "| %s%s", who ? who : "", who ? ": " : "");
    }
    buf_puts(&session->transcript, text);
    player->text_place = event->place;
}

static void present(ScenePlayer *player, const CodexEvent *event) {
    const char *text = reading_field(event, "text");
    if (text)
        show_text(player, event, text);
    if (strcmp(event->op, "TEXT_NL") == 0 || strcmp(event->op, "PAGE") == 0)
        close_transcript_line(player);
}

void session_add_options(const Session *session, Buf *out) {
    for (size_t i = 0; session->choice && i < session->choice->option_count; i++) {
        buf_printf(out, "  choose %zu  # ", i);
        utf8_add_on_one_line(out, str_from(session->choice->options[i].label));
        buf_putc(out, '\n');
    }
}

static LineResult story_failure(Session *session, const CodexScene *scene, const char *message) {
    LineResult verdict = session_verdict(session, E_RUNTIME, "the scene of `%s` fails: %s", scene->name, message);
    verdict.place = codex_story_place(scene->story);
    verdict.role = "the story fails";
    return verdict;
}

/* Plays to the scene's end, or to a choice that has to wait. */
static LineResult play_scene(ScenePlayer *player, const CodexScene *scene) {
    Session *session = player->session;
    for (;;) {
        const CodexEvent *event = player->events++ < EVENT_LIMIT ? reading_next(scene->story, &session->lines) : NULL;
        session->took += scene->minutes - session->scene_minutes;
        session->scene_minutes = scene->minutes;
        if (!event)
            return story_failure(session, scene, "it goes on and on without waiting for the player");
        if (event->kind != CODEX_EVENT_PRESENT)
            close_transcript_line(player);
        switch (event->kind) {
        case CODEX_EVENT_PRESENT: present(player, event); break;
        case CODEX_EVENT_BATTLE: codex_story_battle(scene->story, reading_wins_battle(&session->battles)); break;
        case CODEX_EVENT_CHOICE:
            if (!session->options.chooses_at_random) {
                session->choice = event;
                session_add_options(session, &session->transcript);
                return (LineResult){0};
            }
            codex_story_choose(scene->story, codex_scene_random(session->world, event->option_count));
            break;
        case CODEX_EVENT_END: return (LineResult){0};
        case CODEX_EVENT_ERROR:
            return story_failure(session, scene,
                                 str_format(&session->line_arena, "%s: %s", event->error, event->message));
        }
    }
}

static bool has_ended(const CodexScene *scene, const Session *session) {
    return scene && !session->choice;
}

/* `resumes` says that the world's next scene is the one that was playing, and not a new one. */
static LineResult play_queue(ScenePlayer *player, bool resumes) {
    Session *session = player->session;
    LineResult verdict = {0};
    for (const CodexScene *scene; !verdict.code && !session->choice; resumes = false) {
        if (codex_next_scene(session->world, &scene) != CODEX_OK)
            return session_outcome(session, session->world);
        if (!scene)
            break;
        if (!resumes && player->scenes++ == SCENE_LIMIT)
            return session_verdict(session, E_RUNTIME, "more than %d scenes follow this command, the latest of `%s`",
                                   SCENE_LIMIT, scene->name);
        if (scene->dropped) {
            buf_printf(&session->transcript, "the scene of `%s` is dropped: %s\n", scene->name, scene->dropped);
            continue;
        }
        if (!resumes) {
            session->scene_minutes = 0;
            VEC_PUSH(&session->arena, &session->started, scene->name);
        }
        codex_story_set_language(scene->story, session->content->story_language);
        verdict = play_scene(player, scene);
    }
    return verdict;
}

LineResult session_play_scenes(Session *session) {
    ScenePlayer player = {.session = session};
    LineResult verdict = play_queue(&player, codex_scene_is_playing(session->world));
    close_transcript_line(&player);
    if (verdict.code)
        codex_cancel_scenes(session->world);
    return verdict;
}

static const char *list_options(Session *session) {
    Buf list = {.arena = &session->line_arena};
    reading_add_options(&list, session->choice);
    return buf_str(&list).data;
}

static uint32_t option_meant(const CodexEvent *choice, const ScenarioLine *line) {
    if (line->value_form == VALUE_IS_TEXT)
        return reading_find_option(choice, (OptionName){.by = OPTION_BY_LABEL, .text = line->value.text});
    OptionNaming by = line->member.text.length ? OPTION_BY_ID : OPTION_BY_NUMBER;
    return reading_find_option(choice, (OptionName){by, line->member.text, line->count});
}

static LineResult choose(Session *session, const ScenarioLine *line) {
    if (!session->choice)
        return session_verdict(session, E_COMMAND_REFUSED, "no scene is waiting at a choice");
    uint32_t option = option_meant(session->choice, line);
    if (option == NO_INDEX)
        return session_verdict(session, E_COMMAND_REFUSED, "that option is not offered; the choice has %s",
                               list_options(session));
    codex_story_choose(codex_latest_scene(session->world)->story, option);
    session->choice = NULL;
    return (LineResult){0};
}

static LineResult no_such(Session *session, const CodexScene *scene, const char *noun, const char *name) {
    if (!scene)
        return session_verdict(session, E_SCENARIO_NAME, "there is no %s `%s`, since no scene has started yet", noun,
                               name);
    return session_verdict(session, E_SCENARIO_NAME, "the latest scene's story, `%s`, has no %s `%s`", scene->name,
                           noun, name);
}

static CodexDatum datum_of(const ScenarioLine *line) {
    if (line->value_form == VALUE_IS_TEXT)
        return (CodexDatum){.type = CODEX_STRING, .text = line->value.text.data};
    return (CodexDatum){.type = line->value_form == VALUE_IS_BOOLEAN ? CODEX_BOOLEAN : CODEX_NUMBER,
                        .number = line->number};
}

static LineResult set_variable(Session *session, const ScenarioLine *line) {
    const CodexScene *scene = codex_latest_scene(session->world);
    const char *name = line->member.text.data;
    bool is_set =
        scene &&
        ((line->value_form == VALUE_IS_BOOLEAN && codex_story_set_state(scene->story, name, line->number != 0)) ||
         codex_story_set(scene->story, name, datum_of(line)));
    return is_set ? (LineResult){0} : no_such(session, scene, "variable", name);
}

LineResult session_scene_command(Session *session, const ScenarioLine *line) {
    if (line->verb != VERB_BATTLE)
        return (line->verb == VERB_CHOOSE ? choose : set_variable)(session, line);
    session->battles.length = 0;
    buf_add(&session->battles, line->member.text);
    return (LineResult){0};
}

static LineResult expect_started(Session *session, const ScenarioLine *line) {
    Buf found = {.arena = &session->line_arena};
    FOR_EACH (const char *const, name, session->started) {
        if (str_is(line->value.text, *name))
            return (LineResult){0};
        buf_printf(&found, "%s%s", found.length ? ", " : "", *name);
    }
    if (!found.length && str_is(line->value.text, "none"))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected the scene %.*s, found %s",
                           STR_ARG(line->value.text), found.length ? buf_str(&found).data : "none");
}

static LineResult expect_said(Session *session, const ScenarioLine *line) {
    if (reading_find_line(&session->lines, line->value.text.data))
        return (LineResult){0};
    Buf found = {.arena = &session->line_arena};
    reading_add_found(&found, &session->lines, NULL);
    return session_verdict(session, E_EXPECTATION_FAILED, "expected that text, found %s", buf_str(&found).data);
}

static LineResult expect_offered(Session *session, const ScenarioLine *line) {
    if (session->choice && option_meant(session->choice, line) != NO_INDEX)
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected that option, found %s",
                           session->choice ? list_options(session) : "no choice waiting");
}

static LineResult expect_state(Session *session, const CodexScene *scene, const char *id) {
    bool active;
    if (!scene || !codex_story_state(scene->story, id, &active))
        return no_such(session, scene, "state", id);
    return active ? (LineResult){0}
                  : session_verdict(session, E_EXPECTATION_FAILED, "expected the state %s, found it inactive", id);
}

static LineResult expect_ending(Session *session, const CodexScene *scene, const ScenarioLine *line) {
    const char *ending = has_ended(scene, session) ? codex_story_ending(scene->story) : NULL;
    if (ending && str_is(line->value.text, ending))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected the ending \"%s\", found %s", line->value.text.data,
                           ending  ? str_format(&session->line_arena, "\"%s\"", ending)
                           : scene ? "a choice waiting"
                                   : "that no scene has started");
}

static const char *spell_datum(Session *session, CodexDatum datum) {
    Buf text = {.arena = &session->line_arena};
    spelling_add_value(&text, datum);
    return buf_str(&text).data;
}

static LineResult expect_variable(Session *session, const CodexScene *scene, const ScenarioLine *line) {
    const char *name = line->member.text.data;
    CodexDatum found, wanted = datum_of(line);
    if (!scene || !codex_story_variable(scene->story, name, &found))
        return no_such(session, scene, "variable", name);
    if (comparison_of_data(found, line->comparison, wanted, TOLERANCE_USUAL))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected %s %s %s, found %s", name,
                           scenario_comparisons[line->comparison], spell_datum(session, wanted),
                           spell_datum(session, found));
}

LineResult session_expect_scene(Session *session, const ScenarioLine *line) {
    const CodexScene *scene = codex_latest_scene(session->world);
    if (line->verb == VERB_EXPECT_SCENE)
        return expect_started(session, line);
    if (line->verb == VERB_EXPECT_SAID)
        return expect_said(session, line);
    if (line->verb == VERB_EXPECT_OFFERED)
        return expect_offered(session, line);
    if (line->verb == VERB_EXPECT_STATE)
        return expect_state(session, scene, line->member.text.data);
    return (line->verb == VERB_EXPECT_ENDING ? expect_ending : expect_variable)(session, scene, line);
}
