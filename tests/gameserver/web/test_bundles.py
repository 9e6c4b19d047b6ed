import shutil
import subprocess

import pytest

from gameserver.web import bundles, files
from tests.support.processes import Missing

SOURCES = {
    "js/main.js": """
import { count as next } from "./counter.js";

export async function main() {
  next();
  const page = await import("./pages/one.js");
  // import { nothing } from "./nowhere.js";
  return [page.seen, page.renamed, page.shared, await page.later()];
}
""",
    "js/counter.js": "let counted = 0;\nexport const count = () => ++counted;\n",
    "js/pages/one.js": """
import {
  count,
} from "../counter.js";

export * from "baghbakri-client/shared.js";
export { shared as renamed } from "baghbakri-client/shared.js";
export const seen = count();
export const later = async () => (await import("../two.js")).shared;
""",
    "js/two.js": 'export { shared } from "baghbakri-client/shared.js";\n',
    "baghbakri-client/shared.js": "export const shared = (globalThis.runs ??= []).push(0);\n",
    "css/all.css": '/* Two. */\n@import "./a.css";\n@import "baghbakri-client/b.css";\n',
    "css/a.css": "a {}",
    "baghbakri-client/b.css": "b {}",
}


@pytest.fixture
def sources(monkeypatch):
    sources = {name: text.encode() for name, text in SOURCES.items()}
    monkeypatch.setattr(files, "contents", lambda: sources)
    for function in ("served", "modules_for"):
        monkeypatch.setattr(bundles, function, getattr(bundles, function).__wrapped__)
    return sources


def test_bundles_share_their_modules_and_run_each_once(sources, tmp_path):
    if shutil.which("node") is None:
        raise Missing("Node.js is missing: `apt install nodejs npm`.")
    (tmp_path / "js/pages").mkdir(parents=True)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name in ("js/main.js", "js/pages/one.js", "js/two.js"):
        (tmp_path / name).write_bytes(bundles.served(name))
    script = "import('./js/main.js').then((shell) => shell.default.main()).then(console.log)"

    printed = subprocess.check_output(["node", "--eval", script], cwd=tmp_path, text=True)

    assert printed == "[ 2, 1, 1, 1 ]\n"


def test_styles_are_joined_in_order(sources):
    assert bundles.served("css/all.css") == b"a {}\nb {}\n"


@pytest.mark.parametrize(
    "line", ["export default 1;", "export let a = 1;", 'import * as all from "./counter.js";']
)
def test_a_form_that_it_cannot_read_is_refused_by_name(sources, line):
    sources["js/two.js"] = line.encode()

    with pytest.raises(ValueError, match=r"js/two\.js: use named imports"):
        bundles.served("js/two.js")
