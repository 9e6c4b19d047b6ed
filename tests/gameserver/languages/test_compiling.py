import gettext
import json
import os
import shutil
import subprocess

import pytest

from gameserver.languages.compiling import compile_changed
from gameserver.languages.extracting import ROOT, Found, texts_in
from tests.support.processes import Missing

HEADER = r"""msgid ""
msgstr ""
"Language: be\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;\n"

"""
GOATS = """#: a.js
msgid "%(count)s goat"
msgid_plural "%(count)s goats"
msgstr[0] "%(count)s one"
msgstr[1] "%(count)s few"
msgstr[2] "%(count)s many"

"""


def compiled(folder, entries):
    source = folder / "be/LC_MESSAGES/django.po"
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(HEADER + entries)
    if (earlier := source.with_suffix(".mo")).exists():
        os.utime(earlier, (0, 0))
    compile_changed(folder)
    with source.with_suffix(".mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def test_a_changed_catalogue_is_compiled_again(tmp_path):
    assert compiled(tmp_path, 'msgid "a"\nmsgstr "b"').gettext("a") == "b"
    assert compiled(tmp_path, 'msgid "a"\nmsgstr "c"').gettext("a") == "c"


@pytest.mark.parametrize(
    "translation",
    ['msgstr "%(nom)s"', 'msgstr "nobody"', 'msgstr "%(name)s 5%"', 'msgstr "<b>%(name)s"'],
)
def test_a_faulty_translation_gives_way_to_english(tmp_path, translation):
    found = compiled(tmp_path, f'msgid "%(name)s won"\n{translation}')
    assert found.gettext("%(name)s won") == "%(name)s won"


def test_so_does_one_that_lacks_a_plural_form(tmp_path):
    found = compiled(tmp_path, GOATS.replace("%(count)s many", ""))
    assert found.ngettext("%(count)s goat", "%(count)s goats", 2) == "%(count)s goats"


def test_the_client_gets_only_its_own_texts_and_follows_the_plural_rule(tmp_path):
    others = '#: a.py\nmsgid "Server"\nmsgstr "S"\n\n#: a.js\nmsgctxt "c"\nmsgid "Go"\nmsgstr "G"'
    compiled(tmp_path, GOATS + others)
    program = [
        'globalThis.document = { documentElement: { lang: "be" } };',
        (tmp_path / "be/LC_MESSAGES/client.js").read_text(),
        (ROOT / "clients/javascript/src/board/i18n.js").read_text(),
        'const goats = [21, 3, 11].map((n) => tn("%(count)s goat", "%(count)s goats", n));',
        'console.log(JSON.stringify([...goats, tp("c", "Go"), t("Go"), t("Server")]));',
    ]
    said = subprocess.check_output(
        [node(), "--input-type=module"], input="\n".join(program).encode()
    )

    assert json.loads(said) == ["21 one", "3 few", "11 many", "G", "Go", "Server"]


def node():
    if not (found := shutil.which("node")):
        raise Missing("Node.js is not installed.")
    return found


def test_texts_are_found_inside_other_calls_and_across_lines():
    source = """t("A " +\n 'b', { x: tn("c", "cs", 2), y: `${tp("k", "d\\"")}` }); split("no")"""

    assert list(texts_in(source, "f")) == [
        Found("f", "A b"),
        Found("f", "c", plural="cs"),
        Found("f", 'd"', context="k"),
    ]
