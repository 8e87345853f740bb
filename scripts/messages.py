#!/usr/bin/env python3
"""Keep po/ja.po in step with the sources.

    scripts/messages.py           lists the messages that have no translation, and fails if there are any
    scripts/messages.py --update  rewrites the file, with an empty entry for each of those and without unused ones

Messages are translated after they are formatted (see support/text/catalogue.h), so call sites carry no marks. A
message is any string of English words in a file that raises diagnostics, or in one of the tables that they quote.
"""
import json
import re
import sys
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "po/ja.po"
ROOMS = ["support", "ir", "frontends", "passes", "lint", "backends", "compiler", "simulation", "runtime", "tools"]
RAISES = re.compile(
    r"\b(diag|diag_note|diag_fix|never_closed|lowering_defer|ks_ignore|session_verdict|world_fail|command_refuse)\("
    r"|%token|%option"
)
# Assertions, the help of commands, libyaml's own words, a grammar's tokens in its rules, and code that a fix writes.
NOT_MESSAGES = re.compile(
    r'_Static_assert.*|^const Command [^;]*(?:;[^\n][^;]*)*;$|\{"[^"\n]*", (?=[A-Z_]+, ")|"`[^"\n]*`" +(?="|\w+ ")'
    r'|"a (?:name|role)" (?=")|"\w+: [\w\[\]]+"|\{"\w+", "[^"\n]*", NULL\}',
    re.M,
)
# Files that raise nothing themselves, but word messages for others.
SUPPLIERS = {
    "backends/minecraft/reading/nbt_reader.c",
    "backends/ops/expressible.c",
    "compiler/ignore.c",
    "compiler/units.c",
    "frontends/cairn/check/versions.c",
    "frontends/cairn/syntax/expressions.c",
    "frontends/cairn/syntax/tree.c",
    "frontends/scenario/words.c",
    "frontends/worldcodex/syntax/retired.c",
    "ir/declarations/members.c",
    "lint/proof/budget.c",
    "lint/proof/report.c",
    "runtime/scenes/saves.c",
    "runtime/world/interaction.c",
    "simulation/common/reading.c",
    "simulation/scenario/verbs/scenes.c",
    "support/files/read_problem.c",
    "support/tables/types.c",
    "tools/cairn/show.c",
    "tools/codexc/commands/fix.c",
    "tools/codexc/commands/export.c",
    "tools/codexc/project.c",
    "tools/export/game.c",
    "tools/export/media.c",
    "tools/export/pack.c",
    "tools/export/unpresented.c",
}
# Tables that messages quote, with the part of each that they do.
TABLES = {
    "ir/diag/codes/*.def": r"CODE\(.*",
    "ir/diag/text.c": r'".*lists them all"',
    "tools/lsp/handlers/loose_uses.c": r'"`[^"\n]*"',
    "tools/lsp/handlers/meaning.c": r'"[^"\n]* [^"\n]*`[^"\n]*"|"`[^"\n]*"',
    "ir/names/symbol_kinds.def": r', "[^"]*"\)',
    "frontends/worldcodex/syntax/forms.def": r'FORM\(\w+, "[^"]*"',
    "frontends/worldcodex/syntax/keys.def": r"(?:RETIRED|REQUIRED), .*",
    "frontends/lattice/fields.def": r'(?:true, \w+|false, BLOCK), "[^"]*"\)',
}
STRING = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(rf"/\*.*?\*/|//[^\n]*|#include[^\n]*|'(?:[^'\\\n]|\\.)'|((?:{STRING}\s*(?:PRI\w+\s*)?)+)", re.S)
DIRECTIVE = re.compile(r"%[-+0 #]*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:ll|l|z)?([a-zA-Z%])")
MANUAL = "#. a part of other messages"


def unquote(literals: str) -> str:
    text = "".join(part[1:-1] if part[0] == '"' else "d" for part in re.findall(rf"{STRING}|PRI\w+", literals))
    return re.sub(r"\\(.)", lambda found: {"n": "\n", "t": "\t"}.get(found[1], found[1]), text)


def pattern_of(text: str) -> str:
    """A format with only %s and %d. A piece that is joined to other text gets a %s on that side."""
    text = DIRECTIVE.sub(lambda found: "%%" if found[1] == "%" else "%d" if found[1] in "diugf" else "%s", text)
    text = text.strip("\n")
    text = ("%s" if text[:1] in " ;,:" else "") + text + ("%s" if text.endswith(" ") else "")
    return re.sub(r"(%s)+", "%s", text)


def is_prose(pattern: str) -> bool:
    """Whether it has a word and a space outside backticks, and is no output of another kind."""
    bare = re.sub(r"%[sd]", "", re.sub(r"`[^`]*`", "", pattern))
    return bool(re.search(r"\b[a-z]{2,}\b", bare)) and " " in bare and not re.search(r'[\n="{]|<\w|[^\0-\x7f]', bare)


def strings_in(code: str) -> Iterator[str]:
    for found in TOKEN.finditer(code):
        if found[1]:
            yield pattern_of(unquote(found[1]))


def messages() -> dict[str, str]:
    """Each message, and the first file that has it."""
    found: dict[str, str] = {}
    for room in ROOMS:
        for path in sorted((ROOT / room).rglob("*.[cyl]")):
            code = path.read_text(encoding="utf-8")
            if not RAISES.search(code) and path.relative_to(ROOT).as_posix() not in SUPPLIERS:
                continue
            for text in filter(is_prose, strings_in(NOT_MESSAGES.sub(";", code))):
                found.setdefault(text, path.relative_to(ROOT).as_posix())
    for glob, part in TABLES.items():
        for path in sorted(ROOT.glob(glob)):
            for text in strings_in("\n;".join(re.findall(part, path.read_text(encoding="utf-8")))):
                if re.search("[a-z]", re.sub(r"`[^`]*`", "", text)):
                    found.setdefault(text, path.relative_to(ROOT).as_posix())
    for path in sorted(ROOT.glob("ir/diag/examples/*.txt")):
        for head in re.findall(r"^== \w+\n((?:(?!-- |== ).*\n)*)", path.read_text(encoding="utf-8"), flags=re.M):
            prose = " ".join(takewhile(lambda line: not re.match(r"(wrong|right)?\$ ", line), head.splitlines()))
            found.setdefault(prose.replace("%", "%%"), path.relative_to(ROOT).as_posix())
    return found


def read_catalogue() -> tuple[str, dict[str, str], list[str]]:
    """The header, the translations, and the entries that were added because no scan finds them."""
    header, *entries = CATALOGUE.read_text(encoding="utf-8").strip().split("\n\n")
    translations, manual = {}, []
    for entry in entries:
        english, japanese = ("".join(map(json.loads, re.findall(STRING, part))) for part in entry.split("\nmsgstr "))
        translations[english] = japanese
        if MANUAL in entry:
            manual.append(english)
    return header, translations, manual


def write_catalogue(header: str, translations: dict[str, str], manual: list[str]) -> None:
    comments = {english: MANUAL for english in manual} | {text: f"#: {path}" for text, path in messages().items()}
    entries = [header]
    for english, comment in comments.items():
        flag = "\n#, c-format" if "%" in english else ""
        quoted = [json.dumps(text, ensure_ascii=False) for text in (english, translations.get(english, ""))]
        entries.append(f"{comment}{flag}\nmsgid {quoted[0]}\nmsgstr {quoted[1]}")
    CATALOGUE.write_text("\n\n".join(entries) + "\n", encoding="utf-8")


def main() -> int:
    header, translations, manual = read_catalogue()
    if sys.argv[1:] == ["--update"]:
        write_catalogue(header, translations, manual)
        return 0
    missing = [f"{path}: {text}" for text, path in messages().items() if not translations.get(text)]
    for line in missing:
        print(line)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
