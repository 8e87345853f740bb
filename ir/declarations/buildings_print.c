/* Buildings as text, for `codexc ir`. */
#include "ir/declarations/buildings.h"

static void print_args(const MemberArgs *args, Buf *out) {
    static const char *const marks[] = {
        [ARG_USABLE] = "", [ARG_DEFERS] = "(defers)", [ARG_IGNORED] = "(ignored)", [ARG_SETTLED] = "(unused)"};
    FOR_EACH (const MemberArg, arg, *args) {
        buf_printf(out, " %s=", arg->name->text);
        literal_spell(out, &arg->value);
        buf_puts(out, marks[arg->state]);
    }
}

static void print_members(const Members *members, unsigned depth, Buf *out) {
    FOR_EACH (const Member, member, *members) {
        buf_repeat(out, ' ', 2 * depth);
        buf_add(out, name_str(member->keyword));
        if (member->extras->selector) {
            buf_puts(out, " [");
            print_args(member->extras->selector, out);
            buf_puts(out, " ]");
        }
        print_args(&member->args, out);
        if (member->extras->binding) {
            buf_puts(out, " -> ");
            literal_spell(out, member->extras->binding);
        }
        buf_putc(out, '\n');
        print_members(&member->extras->children, depth + 1, out);
    }
}

static void print_themes(const Theme *const themes[static EDITION_PICKS], Buf *out) {
    for (Edition edition = 0; edition < EDITION_COUNT; edition++)
        buf_printf(out, " %s:%s", edition_words[edition], themes[edition] ? themes[edition]->name->text : "-");
}

static void print_body(const Buildings *buildings, const Body *body, Buf *out) {
    buf_printf(out, "%s %s", body_keywords[body->kind], body->name->text);
    if (body->size.w)
        buf_printf(out, " %ux%u", body->size.w, body->size.h);
    if (body->kind == BODY_STRUCT)
        print_themes(buildings->struct_themes, out);
    buf_putc(out, '\n');
    print_members(&body->members, 1, out);
}

static void print_sites(const Buildings *buildings, Buf *out) {
    FOR_EACH (Placement *const, it, buildings->placements) {
        const Placement *placement = *it;
        if (placement->faulty)
            continue;
        buf_printf(out, "placement %s.%s of %s", placement->site->name->text, placement->id->text,
                   placement->def->name->text);
        print_themes(placement->themes, out);
        buf_putc(out, '\n');
    }
    FOR_EACH (const Connection, it, buildings->connections)
        if (!it->faulty)
            buf_printf(out, "connection %s: %s.%s to %s.%s\n", it->site->name->text, it->from.place->text,
                       it->from.name->text, it->to.place->text, it->to.name->text);
}

void buildings_print(const Buildings *buildings, Buf *out) {
    FOR_EACH (const MinVersion *const, minimum, buildings->min_versions[buildings->edition])
        buf_printf(out, "requires %s\n", min_version_text(out->arena, *minimum));
    FOR_EACH (Theme *const, theme, buildings->themes) {
        buf_printf(out, "theme %s\n", (*theme)->name->text);
        FOR_EACH (const ThemeSlot *const, slot, (*theme)->slots)
            if ((*slot)->token)
                buf_printf(out, "  %s -> @%s\n", (*slot)->name->text, (*slot)->token->text->text);
    }
    for (BodyKind kind = 0; kind < BODY_KIND_COUNT; kind++)
        FOR_EACH (Body *const, body, buildings->bodies[kind])
            print_body(buildings, *body, out);
    print_sites(buildings, out);
}
