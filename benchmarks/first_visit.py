"""How long the home page takes on a slow line: `python -m benchmarks.first_visit URL [URL...]`.

Give it running servers, such as a release and a checkout. It needs Chromium.
"""

import shutil
import sys
import time
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

BYTES_A_SECOND = 400_000 // 8
SLOW_LINE = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
ROUNDS = 3


def seconds_until(page: Page, selector: str, start: float) -> float:
    page.wait_for_selector(selector, timeout=120_000)
    return time.perf_counter() - start


def first_visit(browser: Browser, url: str) -> tuple[float, float]:
    """Until the buttons show, and until a board does if one is pressed at once."""
    # A service worker's requests would not be slowed.
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINE)
        start = time.perf_counter()
        page.goto(url, wait_until="commit")
        home = seconds_until(page, ".side-button.goat", start)
        page.dispatch_event(".side-button.goat", "click")
        return home, seconds_until(page, ".stage", start)


def main(urls: list[str]) -> None:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        rounds = [{url: first_visit(browser, url) for url in urls} for _ in range(ROUNDS)]
    for url in urls:
        home, board = map(median, zip(*(each[url] for each in rounds), strict=True))
        print(f"{url}: the home page in {home:.1f} s, a board in {board:.1f} s")


if __name__ == "__main__":
    main(sys.argv[1:])
