#!/usr/bin/env python3
"""Write a program's manual page or bash completion from its own `--help`: from_help.py man|bash PROGRAM."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Command:
    name: str
    usage: str
    summary: str
    options: list[tuple[str, str]]
    example: str


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def section(text: str, heading: str) -> list[str]:
    found = re.search(rf"^{heading}:\n((?:  .*\n)+)", text, re.M)
    return [line.strip() for line in found[1].splitlines()] if found else []


def read_command(name: str, text: str) -> Command:
    usage, summary, *_ = text.split("\n\n")
    rows = (re.fullmatch(r"(.+?)\s{2,}(.*)", line) for line in section(text, "Options"))
    options = [(row[1], row[2]) for row in rows if row]
    return Command(name, usage.removeprefix("Usage: "), summary, options, "\n".join(section(text, "Example")))


def roff(text: str) -> str:
    escaped = text.replace("\\", "\\e").replace("-", "\\-")
    return re.sub(r"^(?=[.'])", r"\\&", re.sub(r"`([^`]*)`", r"\\fB\1\\fR", escaped), flags=re.M)


def manual(version: str, tool: Command, commands: list[Command]) -> str:
    lines = [f'.TH {tool.name.upper()} 1 "" "{version}"', ".SH NAME", f"{tool.name} \\- {roff(tool.summary)}"]
    lines += [".SH SYNOPSIS", roff(tool.usage), ".SH DESCRIPTION"]
    for command in commands or [tool]:
        lines += [f'.SS "{roff(command.usage)}"', roff(command.summary)]
        for spelling, meaning in command.options:
            lines += [".TP", f"\\fB{roff(spelling)}\\fR", roff(meaning)]
        lines += [".PP", "Example:", ".EX", roff(command.example), ".EE"]
    lines += [".SH EXIT STATUS", "0: done, perhaps with warnings. 1: the sources have errors, or a run failed."]
    return "\n".join([*lines, "2: wrong usage, or an input does not exist."])


def completion(tool: Command, commands: list[Command]) -> str:
    lines = [f"_{tool.name}() {{", '    local word=$2 words=""', '    case "${COMP_WORDS[1]} $3" in']
    if commands:
        lines.append(f'    *" $1") words="{" ".join(command.name for command in commands)}" ;;')
    for command in commands or [tool]:
        prefix = command.name if commands else "*"
        for spelling, _ in command.options:
            if choices := re.search(r"(--\S+) ([a-z]\S*)", spelling):
                lines.append(f'    {prefix}" {choices[1]}") words="{choices[2].replace("|", " ")}" ;;')
        names = " ".join(re.findall(r"--[\w-]+", " ".join(spelling for spelling, _ in command.options)))
        lines.append(f'    {prefix}" "*) [[ $word == -* ]] && words="{names}" ;;')
    lines += ["    esac", '    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")', "}"]
    return "\n".join([*lines, f"complete -o default -F _{tool.name} {tool.name}"])


def main() -> None:
    kind, program = sys.argv[1:]
    text = output_of(program, "--help")
    tool = read_command(Path(program).name, text)
    names = [line.split()[0] for line in section(text, "Commands")]
    commands = [read_command(name, output_of(program, name, "--help")) for name in names]
    print(
        manual(output_of(program, "--version").strip(), tool, commands) if kind == "man" else completion(tool, commands)
    )


if __name__ == "__main__":
    main()
