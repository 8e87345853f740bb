#include "tools/play/debugger/probe.h"

#include "compiler/image.h"
#include "runtime/image/loaded.h"
#include "runtime/story/saves/pack.h"
#include "runtime/vm/operations.h"
#include "support/files/file_set.h"
#include "support/text/ascii.h"
#include "support/text/number.h"
#include "tools/play/debugger/notation.h"

#define PROBE_PATH "expression.ksc"
#define PROBE_FUNCTION "__expression"

/* A watched value is described at every statement. */
enum { LONGEST_DESCRIPTION = 1 << 20 };

const char *probe_describe_value(Arena *arena, Value value) {
    if (value == VALUE_UNSET)
        return "unassigned";
    Buf out = {.arena = arena};
    ValueWriter writer = {
        .json = &(Json){.out = &out}, .scratch = arena, .longest = LONGEST_DESCRIPTION, .cuts_cycles = true};
    if (value_is_number(value))
        number_add(&out, value_number(value));
    else if (value_write(&writer, value))
        return "(too large to show)";
    return buf_str(&out).data;
}

static void write_source(Buf *source, const StoryFile *file, const Routine *scope, const char *expression) {
    const Image *image = &file->image->image;
    if (story_file_is_ksc(file)) {
        buf_add(source, file->module->sources.items[0]->text);
    } else {
        expression = notation_translate(source, image, str_from(expression));
    }
    buf_puts(source, "\ndef " PROBE_FUNCTION "(");
    const char *separator = "";
    FOR_EACH (const ImageVariable, variable, scope->function->variables) {
        if (!variable->hidden) {
            buf_printf(source, "%s%s", separator, image_string(image, variable->name).data);
            separator = ", ";
        }
    }
    buf_printf(source, ") {\nreturn (%s\n)\n}\n", expression);
}

static const char *first_error(Arena *arena, const Module *module) {
    FOR_EACH (Diagnostic *const, diagnostic, module->diags->list)
        if ((*diagnostic)->severity == SEVERITY_ERROR)
            return str_copy(arena, str_from((*diagnostic)->message));
    return NULL;
}

/* A name alone asks for the value that is stored. */
static bool reads_as_ks(const StoryFile *file, Str expression) {
    const Module *module = file->module;
    if (module && leading_word(expression).length < expression.length)
        FOR_EACH (Variable *const, variable, module->globals)
            if ((*variable)->loose)
                return true;
    return false;
}

/* To KS, a variable that is not set yet is 0, and a boolean or a string is 1 if it is true or not empty. */
static Value as_counter(Value value) {
    return value_is_number(value) ? value : value_of_integer(!value_is_null_or_unset(value) && value_is_true(value));
}

const char *probe_compile(Probe *probe, Arena *arena, const StoryFile *file, const Routine *scope, Str expression) {
    *probe = (Probe){.scope = scope, .reads_as_ks = reads_as_ks(file, expression)};
    Buf source = {.arena = arena}, bytes = {.arena = arena};
    write_source(&source, file, scope, str_copy(arena, expression));
    Input input = {PROBE_PATH, PROBE_PATH, PROBE_PATH, true};
    Unit unit = {.front_end = driver_front_end_for(PROBE_PATH), .name = "expression", .inputs = {&input, 1, 1}};
    FileSet files = file_set_of(&(MemoryFile){PROBE_PATH, buf_str(&source)}, 1);
    CompileOptions options = compile_options(&files.host, &all_passes);
    options.skip_lints = true;
    Compilation compilation = driver_compile(&unit, &options);
    driver_transform(&compilation);
    Module *module = compilation.module;
    const char *error = first_error(arena, module);
    if (!error)
        compilation_write_image(&compilation, (BytecodeOptions){0}, &bytes);
    module_free(module);
    if (error)
        return error;
    char *problem = arena_alloc(arena, CODEX_PROBLEM_SIZE);
    probe->image = codex_image_load(bytes.data, bytes.length, problem);
    return probe->image ? NULL : problem;
}

void probe_free(Probe *probe) {
    codex_image_free(probe->image);
    probe->image = NULL;
}

/* Copies the globals and the states into `copy`, and gives copies of the visible locals. */
static Value *copy_variables(Arena *arena, CodexStory *story, const Probe *probe, CodexStory *copy) {
    const Routine *scope = probe->scope;
    const Program *program = story->vm.program;
    const Image *image = program->image;
    const Value *cells = story->vm.cells;
    Buf bytes = {.arena = arena};
    Packer packer = {.out = &bytes};
    uint32_t local_count = 0;
    for (uint32_t i = 0; i < image->globals.count; i++) {
        Value value = cells[program->first_global + i];
        pack_value(&packer, probe->reads_as_ks ? as_counter(value) : value);
    }
    for (uint32_t cell = scope->first_cell; cell < scope->first_cell + scope->variable_count; cell++) {
        if (!program->variables[cell]->hidden) {
            pack_value(&packer, cells[cell]);
            local_count++;
        }
    }
    pack_finish(&packer);

    Unpacker unpacker = {.reader = {.rest = buf_str(&bytes)}, .vm = &copy->vm, .scratch = arena};
    for (uint32_t i = 0; i < image->globals.count; i++)
        story_store(copy, notation_name(arena, story_variable_name(story, arena, program->first_global + i)),
                    unpack_variable(&unpacker));
    FOR_EACH (const ImageState, state, image->states)
        story_store(copy, notation_name(arena, image_string(image, state->id)),
                    value_of_boolean(value_is_true(cells[program->first_global + state->variable])));
    Value *locals = NEW_ARRAY(arena, Value, local_count);
    for (uint32_t i = 0; i < local_count; i++)
        locals[i] = unpack_variable(&unpacker);
    unpack_finish(&unpacker);
    copy->vm.random_state = story->vm.random_state;
    return locals;
}

static ProbeResult evaluate(const Probe *probe, Arena *arena, CodexStory *story, CodexStory *copy) {
    const Image *image = &probe->image->image;
    uint32_t function = 0;
    while (!str_is(image_string(image, image->functions.items[function].name), PROBE_FUNCTION))
        function++;
    Value value = vm_call_with(&copy->vm, function, copy_variables(arena, story, probe, copy));
    if (copy->current)
        return (ProbeResult){.failed = true, .text = "an expression here may not move the story on"};
    return (ProbeResult){.holds = value_is_true(value), .text = probe_describe_value(arena, value)};
}

static ProbeResult describe_fault(Arena *arena, const Fault *fault) {
    Buf text = {.arena = arena};
    buf_puts(&text, fault->message ? fault->message : "there is not enough memory");
    for (uint32_t i = 0; i < fault->suggestion_count; i++)
        buf_printf(&text, "%s%.*s", i ? ", " : "\n候補: ", STR_ARG(fault->suggestions[i]));
    return (ProbeResult){.failed = true, .text = buf_str(&text).data};
}

static ProbeResult evaluate_guarded(const Probe *probe, Arena *arena, CodexStory *story, CodexStory *copy) {
    if (setjmp(copy->vm.escape))
        return describe_fault(arena, &copy->vm.fault);
    return evaluate(probe, arena, story, copy);
}

ProbeResult probe_run(const Probe *probe, Arena *arena, CodexStory *story) {
    CodexStory *copy = codex_story_create(probe->image, 0);
    ProbeResult result = copy ? evaluate_guarded(probe, arena, story, copy) : describe_fault(arena, &(Fault){0});
    codex_story_free(copy);
    return result;
}
