"""No text reaches a player without passing through the catalogue."""

import ast
import re
from html.parser import HTMLParser

import pytest

from gameserver.languages.extracting import ROOT, source_files

STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
JOINED = rf"(?:{STRING})(?:\s*\+\s*(?:{STRING}))*"
TOKEN = re.compile(
    rf"""//[^\n]*|/\*.*?\*/
    |(?:\bt\(\s*{JOINED}|\bt[np]\(\s*{JOINED}\s*,\s*{JOINED})(?=\s*[,)])
    |\bnew\ (?:Type|Range)?Error\(\s*(?:{JOINED}|`[^`]*`)
    |(?P<computed>(?<![\w.])t[np]?\()
    |(?P<string>{STRING})
    |(?P<template>`(?:[^`$\\]|\\.|\$(?!\{{)|\$\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}})*`)""",
    re.S | re.X,
)
# A capitalised word, or words and then a full stop. Class lists and paths have neither.
PROSE = re.compile(r"(?<![\w/.#-])[A-Z][a-z]+\b(?!-[A-Z])|\b[a-z]+ [a-z]+[.?!…](?!\w)")
NOT_PROSE = {
    "Enter",
    "Escape",
    "Tab",
    "Home",
    "End",
    "Bearer",
    "Authorization",
    "Notification",
    "Buchholz",
}


def is_prose(text):
    return any(found not in NOT_PROSE for found in PROSE.findall(text))


def bypasses_in_script(source):
    for token in TOKEN.finditer(source):
        if token["computed"]:
            yield source[token.start() :].partition("\n")[0]
        elif token["string"] and is_prose(token["string"]):
            yield token["string"]
        elif token["template"]:
            pieces = re.split(r"\$\{((?:[^{}]|\{[^{}]*\})*)\}", token["template"])
            yield from filter(is_prose, pieces[::2])
            for expression in pieces[1::2]:
                yield from bypasses_in_script(expression)


def bypasses_in_template(source):
    texts = []

    class Reader(HTMLParser):
        def handle_data(self, data):
            if self.lasttag != "style":
                texts.append(data)

        def handle_starttag(self, tag, attributes):
            shown = {"title", "alt", "placeholder", "aria-label"}
            if re.search("description|title", str(attributes)) and tag == "meta":
                shown.add("content")
            texts.extend(value or "" for name, value in attributes if name in shown)

    marked = r"\{% blocktrans.*?\{% endblocktrans\w* %\}|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}|Bagh-Bakri"
    reader = Reader()
    reader.feed(re.sub(marked, "", source, flags=re.S))
    reader.close()
    return [text.strip() for text in texts if re.search("[a-z]{2}", text)]


def found_in(find, *suffixes):
    found = {file: list(find(file.read_text())) for file in source_files(*suffixes)}
    return {str(file.relative_to(ROOT)): texts for file, texts in found.items() if texts}


def test_in_the_client():
    found = found_in(bypasses_in_script, ".js")

    # The library's own errors are for programmers. Its board and its element speak to players.
    for_programmers = re.compile(r"clients/javascript/src/(?!board/|element)")
    assert {file: texts for file, texts in found.items() if not for_programmers.match(file)} == {}


def test_in_templates():
    found = found_in(bypasses_in_template, ".html", ".txt")

    # The admin is in English.
    assert {file: texts for file, texts in found.items() if "/templates/admin/" not in file} == {}


def test_python_gives_its_words_as_literals():
    def computed(source):
        for node in ast.walk(ast.parse(source if "rooms.core.words" in source else "")):
            name = getattr(getattr(node, "func", None), "id", None)
            texts = node.args[: 1 + (name != "words")] if name in ("words", "counted_words") else []
            yield from (ast.unparse(text) for text in texts if not isinstance(text, ast.Constant))

    assert found_in(computed, ".py") == {}


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('h("p", { class: "small muted" }, t("Your move.", { a: tn("A", "Bs", 2) })) // Why', 0),
        ('h("button", {}, "Resign")', 1),
        ("say(`${name} has resigned.`)", 1),
        ('say(`${won ? "Won" : t("Lost")}`)', 1),
        ("t(`Level ${level}`)", 2),
        ("t(text)", 1),
    ],
)
def test_the_check_of_scripts_finds_what_it_should(source, count):
    assert len(list(bypasses_in_script(source))) == count


def test_the_check_of_templates_finds_what_it_should():
    source = '<a title="Home">{% translate "Play" %}</a> or {{ name }}'
    assert bypasses_in_template(source) == ["Home", "or"]
