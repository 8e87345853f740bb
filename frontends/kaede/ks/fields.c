/* A tag's words become the fields of its op: first those that start with one of its keys, then the positional ones,
 * and then the rest, as pairs or as text. */
#include "frontends/kaede/arguments.h"
#include "frontends/kaede/ks/words.h"

static TagField *find_field(const KsLowering *lowering, const char *name) {
    FOR_EACH (TagField, field, lowering->fields)
        if (field->name[0] == name[0] && strcmp(field->name, name) == 0)
            return field;
    return NULL;
}

const TagField *ks_field(const KsLowering *lowering, const char *name) {
    return find_field(lowering, name);
}

static void set_field(KsLowering *lowering, const char *name, Node *value, Str word) {
    TagField *earlier = find_field(lowering, name);
    if (!earlier) {
        VEC_PUSH(lowering->module->arena, &lowering->fields, (TagField){name, value, word});
        return;
    }
    if (earlier->word.length)
        ks_ignore(lowering, earlier->word, str_format(lowering->module->arena, "`%.*s` replaces it", STR_ARG(word)));
    *earlier = (TagField){name, value, word};
}

static Str without_quotes(Str text) {
    if (str_starts_with(text, "\"") || str_starts_with(text, "'"))
        text = text_from(text, 1);
    text.length -= str_ends_with(text, "\"") || str_ends_with(text, "'");
    return text;
}

/* `text` is the value, and `word` all that was typed for it. */
static void give(TagWords *words, const TagParameter *parameter, Str text, Str word) {
    KsLowering *lowering = words->lowering;
    if (words->tag->traits & TAG_UNQUOTES)
        text = without_quotes(text);
    CommandValue value = ks_read_value(lowering, parameter, text);
    if (!value.type) {
        ks_report_unreadable(words, parameter, text, word);
        return;
    }
    ks_check_value(lowering, words->tag, parameter, text, value);
    Span span = ks_span(lowering, text);
    bool left_out = parameter->reading == TAG_READ_TRUE && value.number == 0;
    set_field(lowering, ks_parameter_field(parameter), left_out ? NULL : layout_constant(lowering->module, span, value),
              word);
    if (parameter->reading == TAG_READ_EFFECT)
        set_field(lowering, "effect", ir_string(lowering->module, span, str_from(parameter->name)), STR(""));
}

static void read_keys(TagWords *words) {
    Str *kept = words->next;
    for (const Str *word = words->next; word < words->end; word++) {
        Str value, key = split_key(*word, &value);
        const TagParameter *parameter =
            ks_parameter_find(words->tag->parameters, key, has_equals(*word) ? BY_KEY : BY_NAME);
        if (!parameter)
            *kept++ = *word;
        else if (parameter->place & BY_NAME)
            set_field(words->lowering, parameter->name, ir_boolean(words->lowering->module, words->name, true), *word);
        else
            give(words, parameter, value, *word);
    }
    words->end = kept;
}

/* `@ch gen right`: the position stands one word early. */
static bool skips_parameter(const TagWords *words, const TagParameter *parameter) {
    return parameter[1].name && parameter[1].reading == TAG_READ_POSITION && parameter[1].place & TAG_REQUIRED &&
           !(parameter[1].place & BY_KEY) && script_position(words->next[0]) &&
           (words->next + 1 == words->end || !script_position(words->next[1]));
}

static void read_positional(TagWords *words) {
    const Tag *tag = words->tag;
    if (words->next < words->end && tag->traits & TAG_ID_IS_PLAIN && has_equals(*words->next))
        return;
    if (words->end - words->next > 1 && tag->traits & TAG_NAMES_ID && str_is(*words->next, "id"))
        words->next++;
    for (const TagParameter *parameter = tag->parameters; parameter->name && words->next < words->end; parameter++) {
        if (!(parameter->place & BY_POSITION))
            continue;
        if (skips_parameter(words, parameter)) {
            ks_report_missing(words, parameter->name);
            words->next = words->end;
            return;
        }
        Str word = *words->next++;
        if (parameter->reading == TAG_READ_STRING && words->next < words->end && ks_is_number(*words->next) &&
            ks_parameter_find(tag->pairs, word, BY_PAIR))
            ks_warn_of_pair_as_name(words, parameter, word);
        if (find_field(words->lowering, ks_parameter_field(parameter)))
            ks_ignore(words->lowering, word,
                      str_format(words->lowering->module->arena, "`%s=` is given as well", parameter->name));
        else
            give(words, parameter, word, word);
    }
}

static Str join_words(Str first, Str last) {
    return (Str){first.data, (size_t)(last.data - first.data) + last.length};
}

static void read_pairs(TagWords *words) {
    while (words->next < words->end) {
        Str word = *words->next++, value, key = split_key(word, &value);
        if (!has_equals(word) && words->next < words->end) {
            value = *words->next++;
            word = join_words(word, value);
        }
        const TagParameter *parameter = ks_parameter_find(words->tag->pairs, key, BY_PAIR);
        if (parameter && word.length > key.length)
            give(words, parameter, value, word);
        else if (parameter)
            ks_ignore(words->lowering, word, "its value is missing");
        else
            ks_warn_of_spare(words, word, key, words->tag->pairs);
    }
}

static void read_text(TagWords *words, const TagParameter *parameter) {
    KsLowering *lowering = words->lowering;
    if (words->next == words->end && (parameter->place & TAG_REQUIRED || lowering->words.count < 2))
        ks_report_missing(words, parameter->name);
    Buf text = {.arena = lowering->module->arena};
    for (; words->next < words->end; words->next++)
        buf_printf(&text, "%s%.*s", text.length ? " " : "", STR_ARG(*words->next));
    Arena *arena = lowering->module->arena;
    Str value = buf_str(&text);
    if (value.length > 1 && str_starts_with(value, "\"") && str_ends_with(value, "\""))
        value = text_unescape(arena, str_slice(value, 1, value.length - 1), (Escapes){"\"", "\"", false});
    value = text_unescape(arena, value, (Escapes){"n", "\n", false});
    set_field(lowering, parameter->name, ir_string(lowering->module, words->name, value), STR(""));
}

static Node *read_option(TagWords *words, Str word) {
    KsLowering *lowering = words->lowering;
    Module *module = lowering->module;
    Span span = ks_span(lowering, word);
    Str value, key = split_key(word, &value);
    double number;
    if (str_is(word, "tiling"))
        return layout_field(module, span, word, ir_boolean(module, span, true));
    if (!has_equals(word)) {
        ks_warn_of_spare(words, word, key, words->tag->parameters);
        return NULL;
    }
    return layout_field(module, span, key,
                        ks_read_number(lowering, value, &number) ? ir_number(module, span, number)
                                                                 : ir_string(module, span, value));
}

static void read_filter(TagWords *words) {
    KsLowering *lowering = words->lowering;
    Module *module = lowering->module;
    const TagParameter *filter = words->tag->parameters, *intensity = filter + 1;
    if (words->next == words->end)
        return;
    Str first = *words->next++, value;
    give(words, filter, split_key(first, &value), first);
    if (has_equals(first)) {
        give(words, intensity, value, first);
    } else if (words->next < words->end && !has_equals(*words->next) && !str_is(*words->next, "tiling")) {
        give(words, intensity, *words->next, *words->next);
        words->next++;
    }
    NodeList options = {0};
    Map places = {0};
    for (; words->next < words->end; words->next++) {
        Node *option = read_option(words, *words->next);
        uint32_t id = option ? module_intern(module, node_text(option))->id : 0, place = map_get_index(&places, id);
        if (option && place != NO_INDEX) {
            ks_ignore(lowering, ks_text(lowering, options.items[place]->span), "a later word replaces it");
            options.items[place] = option;
        } else if (option) {
            map_put_index(module->arena, &places, id, options.count);
            VEC_PUSH(module->arena, &options, option);
        }
    }
    if (options.count)
        set_field(lowering, "options", ir_node(module, IR_OBJECT, words->name, options.items, options.count), STR(""));
}

static void read_layers(TagWords *words) {
    KsLowering *lowering = words->lowering;
    Module *module = lowering->module;
    Span span = words->name;
    NodeList layers = {0};
    while (words->next < words->end) {
        Str word = *words->next++, value, filter = split_key(word, &value);
        if (!has_equals(word) && words->next < words->end && !has_equals(*words->next))
            value = *words->next++;
        double number = 0;
        bool readable = ks_read_number(lowering, value, &number);
        if (!readable && value.length)
            ks_ignore(lowering, value, "a filter's intensity must be a number");
        Node *fields[] = {layout_field(module, span, STR("filter"), ir_string(module, span, filter)),
                          layout_field(module, span, STR("intensity"), ir_number(module, span, number))};
        Node *layer = ir_node(module, IR_OBJECT, span, fields, 1 + readable);
        VEC_PUSH(module->arena, &layers, layer);
    }
    if (!layers.count)
        ks_report_missing(words, "filter");
    set_field(lowering, "layers", ir_node(module, IR_ARRAY, span, layers.items, layers.count), STR(""));
}

static void fill_in(TagWords *words) {
    KsLowering *lowering = words->lowering;
    for (const TagParameter *parameter = words->tag->parameters; parameter->name; parameter++) {
        if (parameter->place & BY_REST)
            read_text(words, parameter);
        if (find_field(lowering, ks_parameter_field(parameter)))
            continue;
        if (parameter->place & TAG_REQUIRED)
            ks_report_missing(words, parameter->name);
        else if (parameter->fallback.type)
            set_field(lowering, ks_parameter_field(parameter),
                      layout_constant(lowering->module, words->name, parameter->fallback), STR(""));
    }
}

/* Words with nothing but white space between them get one warning. */
static void ignore_spare(TagWords *words) {
    while (words->next < words->end) {
        Str first = *words->next++, run = first, value;
        for (; words->next < words->end; words->next++) {
            Str longer = join_words(run, *words->next);
            if (utf8_trim(text_from(longer, run.length)).length != words->next->length)
                break;
            run = longer;
        }
        ks_warn_of_spare(words, run, split_key(first, &value), words->tag->parameters);
    }
}

static void check_range(TagWords *words, const char *name, ParameterKind kind) {
    const TagField *field = find_field(words->lowering, name);
    if (!field)
        return;
    ArgumentProblem problem =
        script_argument_check(kind, (CommandValue){.type = TYPE_NUMBER, .number = field->value->number});
    if (problem)
        kaede_bad_argument(words->lowering->module, field->value->span, problem, STR(""));
    words->failed |= problem != ARGUMENT_FINE;
}

bool ks_read_fields(KsLowering *lowering, const Tag *tag, Span name) {
    Str none, *first = lowering->words.count ? lowering->words.items : &none;
    TagWords words = {lowering, tag, name, first, first + lowering->words.count, false, false};
    lowering->fields.count = 0;
    lowering->has_comma = false;
    if (words.next == words.end && !tag->parameters->name && !(tag->traits & (TAG_FILTER | TAG_LAYERS)))
        return true;
    read_keys(&words);
    if (tag->traits & TAG_FILTER)
        read_filter(&words);
    else if (tag->traits & TAG_LAYERS)
        read_layers(&words);
    else
        read_positional(&words);
    fill_in(&words);
    if (tag->pairs->name)
        read_pairs(&words);
    ignore_spare(&words);
    check_range(&words, "ms", PARAMETER_TIME);
    if (tag->traits & TAG_CHECKS_FADE)
        check_range(&words, "fadeMs", PARAMETER_TIME);
    if (tag->traits & TAG_CHECKS_VOLUME)
        check_range(&words, "vol", PARAMETER_VOLUME);
    return !words.failed;
}
