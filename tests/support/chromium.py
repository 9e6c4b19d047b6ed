import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.processes import Missing

# Generous, because it is only ever reached by a failure.
PATIENCE_MS = 60_000


@contextmanager
def running_chromium():
    """The system's own browser, since Playwright's would be a download."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        raise Missing("Chromium is missing: `apt install chromium` or `brew install chromium`.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program) as browser,
    ):
        yield browser
