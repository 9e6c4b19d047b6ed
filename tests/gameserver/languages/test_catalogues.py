"""The catalogues are whole, and agree with the code and with docs/languages.md."""

import re
import unicodedata

import pytest

from gameserver.languages import compiling
from gameserver.languages.compiling import fault_of, forms, is_for_client
from gameserver.languages.extracting import ROOT, extract

FILES = {file.parent.parent.name: file for file in compiling.catalogue_files()}


@pytest.fixture(scope="module")
def in_code():
    return extract()


@pytest.fixture(scope="module", params=FILES)
def catalogue(request):
    return compiling.read_catalogue(FILES[request.param])


def entries(catalogue):
    return {(each.context, each.id, is_for_client(each)) for each in catalogue if each.id}


def plain(text):
    return unicodedata.normalize("NFC", re.sub(r"%\(\w+\)s", "", text)).lower()


def fixed_words(locale):
    """For each English word, the stems of which a translation must hold one."""
    section = (ROOT / "docs/languages.md").read_text().split("## Fixed words")[1].split("##")[0]
    head, _, *rows = [line.strip("| ").split(" | ") for line in re.findall(r"^\|.*", section, re.M)]
    return {row[0]: re.split(r" \(|, ", plain(row[head.index(locale)]).rstrip(")")) for row in rows}


def unused_words(message, glossary):
    english = plain(forms(message.id)[-1])
    return [
        word
        for word, stems in glossary.items()
        if re.search(rf"\b{word}(s|d|ed|ped|ing|ping)?\b", english)
        and not all(any(stem in plain(form) for stem in stems) for form in forms(message.string))
    ]


def test_it_has_the_texts_of_the_code(catalogue, in_code):
    assert entries(catalogue) == entries(in_code), "Run scripts/translations."


def test_every_text_is_translated_with_its_placeholders_and_plural_forms(catalogue):
    faults = {each.id: fault_of(each, catalogue) for each in catalogue if each.id}
    assert {text: fault for text, fault in faults.items() if fault} == {}


def test_the_fixed_words_are_used(catalogue):
    glossary = fixed_words(catalogue.locale_identifier)
    assert {"tiger", "goat", "shed", "kill", "trap"} <= glossary.keys()
    translated = [each for each in catalogue if each.id and any(forms(each.string))]
    assert {each.id: words for each in translated if (words := unused_words(each, glossary))} == {}


def test_no_text_for_a_player_speaks_to_a_programmer(in_code):
    jargon = re.compile(r"`|/api/|\b(GET|POST|PATCH|JSON)\b|\b[a-z]+_[a-z]+\b|\b(the|that) id\b")
    texts = [
        re.sub(r"%\(\w+\)s", "", text) for each in in_code if each.id for text in forms(each.id)
    ]
    assert list(filter(jargon.search, texts)) == []
