"""What the docs and the examples teach is public, and so keeps working."""

import ast
import importlib
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/**/*.py")]
TEXT = "\n".join(page.read_text("utf-8") for page in PAGES)


def test_every_imported_name_is_in_its_modules_all():
    statements = re.findall(r"\bfrom engine[\w.]* import (?:\([^)]*\)|[\w, ]*\w)", TEXT)
    for statement in statements:
        [parsed] = ast.parse(statement).body
        module = importlib.import_module(parsed.module)
        for alias in parsed.names:
            assert alias.name in module.__all__, statement
            assert hasattr(module, alias.name), statement
    assert "from engine.search.player import choose_move" in statements


def test_every_name_that_is_called_by_its_full_path_is_in_its_modules_all():
    calls = re.findall(r"`(engine(?:\.\w+)*)\.(\w+)\(", TEXT)
    for module, name in calls:
        assert name in importlib.import_module(module).__all__
    assert ("engine.analysis", "analyse") in calls
