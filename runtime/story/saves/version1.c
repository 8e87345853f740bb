#include "runtime/story/saves/version1.h"

#include "runtime/format/schema.h"
#include "runtime/story/saves/options.h"
#include "runtime/story/saves/sites.h"
#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"

static void write_offers(const CodexStory *story, Buf *out) {
    Map shown = {0};
    FOR_EACH (const Instruction *const, offer, story->offers)
        map_add(out->arena, &shown, key_of_pointer(*offer));
    NamedOptions options = story_sites_name_options(out->arena, story->vm.program, story->current);
    wire_add_number(out, options.count);
    FOR_EACH (const NamedOption, option, options) {
        wire_add_number(out, option->name);
        wire_add_number(out, map_get(&shown, key_of_pointer(option->instruction)) != NULL);
    }
}

bool version1_write_levels(CodexStory *story, const VmLevel *levels, uint32_t count, Packer *packer) {
    const Program *program = story->vm.program;
    Buf *out = packer->out;
    StorySites sites = story_sites_list(out->arena, program);
    for (const VmLevel *level = levels; level < levels + count; level++) {
        uint32_t index = map_get_index(&sites.by_instruction, key_of_pointer(level->at));
        if (index == NO_INDEX)
            return false;
        const StorySite *site = &sites.all.items[index];
        wire_add_number(out, story_place_of(program, level->at).line);
        for (size_t i = 0; i < SITE_NAME_COUNT; i++)
            wire_add_number(out, site->names.hashes[i]);
        snapshot_write_variables(program->image, *level, packer);
        wire_add_number(out, site->temporary_count);
        for (uint32_t i = 0; i < site->temporary_count; i++)
            pack_value(packer, level->registers[level->routine->variable_count + i]);
    }
    if (story->current->opcode == OP_CHOOSE)
        write_offers(story, out);
    return true;
}

typedef struct Version1Level {
    uint32_t line;
    SiteNames names;
    SavedValues variables;
    VEC(Value) temporaries;
    const StorySite *site;
    Map fates; /* of a choice's options, by name */
} Version1Level;

/* A snapshot of version 1 knows nothing of a site's twins but how many there were. If one has been cut and another
 * added, counting leads to the wrong one, and so does a text that only happened to stand above. So a name is believed
 * only where it has the site's own text in it, or was and is the only one of its kind, or where all four names agree.
 */
static const StorySite *find_site(const StorySites *sites, SiteNames names, bool is_same_story) {
    for (SiteNameKind kind = 0; kind < SITE_NAME_COUNT; kind++) {
        uint32_t index = map_get_index(&sites->by_name, names.hashes[kind]);
        if (index == NO_INDEX)
            continue;
        const StorySite *site = &sites->all.items[index];
        bool has_text = kind == BY_LABEL_AND_TEXT || kind == BY_TEXT;
        bool keeps_rank = site->names.hashes[BY_ITSELF] == names.hashes[BY_ITSELF];
        if (has_text ? (site->follows_text && site->is_unique[kind]) || keeps_rank
                     : site->is_unique[kind] && is_same_story)
            return site;
    }
    return NULL;
}

/* How many of a call's literal arguments the saved parameters equal; or -1 if any differs. */
static int64_t count_equal_arguments(const Image *image, const StorySite *call, SavedValues parameters) {
    const ImageHashList *arguments = &point_detail(image, call->point)->arguments;
    int64_t equal = 0;
    for (uint32_t i = 0; i < MIN(arguments->count, parameters.count); i++) {
        Value value = parameters.items[i].value;
        uint64_t hash = value_is_number(value)            ? hash_of_number(value_number(value))
                        : value_tag(value) == TAG_STRING  ? hash_of_string(string_str(value_pointer(value)))
                        : value_tag(value) == TAG_BOOLEAN ? hash_of_boolean(value & 1)
                                                          : 0;
        if (arguments->items[i].value && arguments->items[i].value != (uint32_t)hash)
            return -1;
        equal += arguments->items[i].value != 0;
    }
    return equal;
}

/* The names of a call leave out its arguments, but the next level has them as its parameters. Where those contradict a
 * call that has twins, it is the one twin that they fit, or else it is gone. */
static const StorySite *check_call(const Image *image, const StorySites *sites, const StorySite *found,
                                   SavedValues parameters) {
    if (!found->point || found->instruction->opcode != OP_CALL || found->is_unique[BY_ITSELF] ||
        count_equal_arguments(image, found, parameters) >= 0)
        return found;
    const StorySite *match = NULL;
    uint32_t matches = 0;
    FOR_EACH (const StorySite, twin, sites->all) {
        if (twin->identity == found->identity && twin->instruction->opcode == OP_CALL &&
            count_equal_arguments(image, twin, parameters) > 0) {
            match = twin;
            matches++;
        }
    }
    return matches == 1 ? match : NULL;
}

static void read_fates(StoryRestorer *restorer, Version1Level *level) {
    WireReader *reader = &restorer->unpacker.reader;
    for (uint32_t count = wire_count(reader); count; count--) {
        uint64_t name = wire_number(reader);
        map_put_index(restorer->scratch, &level->fates, name, wire_number(reader) ? FATE_SHOWN : FATE_HIDDEN);
    }
}

/* Whether the last level is followed by options depends on its site, so the sites are found as they are read. */
const Version1Level *version1_read_levels(StoryRestorer *restorer, uint32_t count) {
    const Program *program = restorer->story->vm.program;
    WireReader *reader = &restorer->unpacker.reader;
    Version1Level *levels = NEW_ARRAY(restorer->scratch, Version1Level, count), *last = levels + count - 1;
    for (Version1Level *level = levels; level <= last; level++) {
        level->line = wire_at_most(reader, UINT32_MAX);
        for (size_t i = 0; i < SITE_NAME_COUNT; i++)
            level->names.hashes[i] = wire_number(reader);
        level->variables = restore_read_variables(restorer);
        for (uint32_t left = wire_count(reader); left; left--)
            VEC_PUSH(restorer->scratch, &level->temporaries, unpack_value(&restorer->unpacker));
        restore_require(restorer, true);
    }
    StorySites sites = story_sites_list(restorer->scratch, program);
    bool is_same_story = str_is(restorer->id, codex_story_id(restorer->story));
    for (Version1Level *level = levels; level <= last; level++) {
        level->site = find_site(&sites, level->names, is_same_story);
        if (level < last && level->site)
            level->site = check_call(restorer->image, &sites, level->site, level[1].variables);
        if (!level->site)
            restore_fail_gone(restorer, level == last ? "the statement" : "the call", level->line);
        bool is_call = opcode_schemas[level->site->instruction->opcode].domain == DOMAIN_SCRIPT;
        restore_require(restorer,
                        is_call == (level < last) && level->temporaries.count == level->site->temporary_count);
    }
    if (last->site->instruction->opcode == OP_CHOOSE)
        read_fates(restorer, last);
    return levels;
}

/* Takes the next value out of what is left of a finished line, as a glob would: the words before it must come first,
 * and it ends where the words before the next one start, or those after the last. VALUE_UNSET if the words have
 * changed. */
static Value cut_from_line(StoryRestorer *restorer, Str *rest, const ImagePending *it, const ImagePending *end) {
    Str before = image_string(restorer->image, it->v1_before);
    if (!str_starts_with(*rest, before.data))
        return VALUE_UNSET;
    Str text = str_slice(*rest, before.length, rest->length);
    const char *stop = NULL;
    if (it->v1_after != NO_INDEX && str_ends_with(text, image_string(restorer->image, it->v1_after).data))
        stop = text.data + text.length - image_string(restorer->image, it->v1_after).length;
    else if (it->v1_after == NO_INDEX && it + 1 < end)
        stop = strstr(text.data, image_string(restorer->image, it[1].v1_before).data);
    if (!stop)
        return VALUE_UNSET;
    *rest = str_slice(text, (size_t)(stop - text.data), text.length);
    return string_new(&restorer->story->vm, str_slice(text, 0, (size_t)(stop - text.data)));
}

static Value field_of(const Image *image, Value object, uint32_t key) {
    const Container *container = value_pointer(object);
    uint32_t position =
        value_tag(object) == TAG_OBJECT ? object_find_text(container, image_string(image, key)) : NO_INDEX;
    return position == NO_INDEX ? VALUE_UNSET : container->values[position];
}

/* Moves the saved temporaries to where today's code has its pending values. False if one of those is not to be had. */
static bool restore_pending(StoryRestorer *restorer, const Version1Level *level, const ImageDetail *detail,
                            Value *registers) {
    Str line = STR("");
    FOR_EACH (const ImagePending, it, detail->pending) {
        Value value =
            it->v1_temporary < level->temporaries.count ? level->temporaries.items[it->v1_temporary] : VALUE_UNSET;
        if (it->v1_before != NO_INDEX) {
            if (it == detail->pending.items || it[-1].v1_temporary != it->v1_temporary)
                line = value_tag(value) == TAG_STRING ? string_str(value_pointer(value)) : STR("");
            value = cut_from_line(restorer, &line, it, detail->pending.items + detail->pending.count);
        } else if (it->v1_key != NO_INDEX) {
            value = field_of(restorer->image, value, it->v1_key);
        }
        if (value == VALUE_UNSET && (value = restore_read_again(restorer, registers, it)) == VALUE_UNSET)
            return false;
        registers[it->temporary] = it->is_condition ? value_of_boolean(value_is_true(value)) : value;
    }
    return true;
}

/* False if nothing can be offered. */
static bool restore_choice(StoryRestorer *restorer, const Version1Level *level) {
    CodexStory *story = restorer->story;
    const StorySite *site = level->site;
    NamedOptions options = story_sites_name_options(restorer->scratch, story->vm.program, site->instruction);
    OptionFate *fates = NEW_ARRAY(&story->vm.arena, OptionFate, options.count);
    for (uint32_t i = 0; i < options.count; i++) {
        const NamedOption *option = &options.items[options.count - 1 - i];
        uint32_t fate = map_get_index(&level->fates, option->name);
        fates[i] = fate == NO_INDEX ? FATE_UNDECIDED : (OptionFate)fate;
        if (fate == FATE_SHOWN && !site->point)
            VEC_PUSH(&story->vm.arena, &story->offers, option->instruction);
    }
    if (!site->point)
        return story->offers.count > 0;
    return options.count == point_detail(restorer->image, site->point)->options.count &&
           options_recall(restorer, site->routine, site->point, fates);
}

/* False if the level cannot be made to fit its site. */
static bool restore_level(StoryRestorer *restorer, const Version1Level *level, bool is_last) {
    const StorySite *site = level->site;
    const Routine *routine = site->routine;
    Value *registers = restore_variables(restorer, routine, level->variables);
    const ImageDetail *detail = site->point ? point_detail(restorer->image, site->point) : NULL;
    for (uint32_t i = 0; !site->point && i < level->temporaries.count; i++)
        registers[routine->variable_count + i] = level->temporaries.items[i];
    if (detail && !restore_pending(restorer, level, detail, registers))
        return false;
    if (is_last && site->point)
        restore_stop_at(restorer, routine, site->point, detail ? detail->entry : site->point->start);
    else if (is_last)
        restorer->story->current = restorer->story->next = site->instruction;
    return site->instruction->opcode != OP_CHOOSE || restore_choice(restorer, level);
}

void version1_restore_levels(StoryRestorer *restorer, const Version1Level *levels, uint32_t count) {
    const Routine *routine = restorer->story->vm.program->script;
    for (const Version1Level *level = levels; level < levels + count; level++) {
        bool is_last = level + 1 == levels + count;
        if (level->site->routine != routine || !restore_level(restorer, level, is_last))
            restore_fail_gone(restorer,
                              !is_last                                        ? "the call"
                              : level->site->instruction->opcode == OP_CHOOSE ? "the choice"
                                                                              : "the statement",
                              level->line);
        if (!is_last)
            routine = vm_open_call(&restorer->story->vm, level->site->instruction);
    }
}
