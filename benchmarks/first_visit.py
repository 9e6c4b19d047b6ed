"""What a visit costs on a slow line: `python -m benchmarks.first_visit URL [URL...]`.

Give it running servers, such as a release and a checkout. It needs Chromium.
"""

import shutil
import sys
import time
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

BYTES_A_SECOND = 400_000 // 8
SLOW_LINE = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
ROUNDS = 3
# What came from the cache has no size.
FETCHED = """["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.transferSize)
    .map((entry) => [new URL(entry.name).pathname, entry.transferSize])"""


class Visit(NamedTuple):
    seconds_to_home: float
    seconds_to_board: float
    kilobytes: float
    requests: float
    static_files: float


def seconds_until(page: Page, selector: str, start: float) -> float:
    page.wait_for_selector(selector, timeout=120_000)
    return time.perf_counter() - start


def visit(context: BrowserContext, url: str) -> Visit:
    """Until the buttons show, and until a board does if one is pressed at once."""
    with context.new_page() as page:
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINE)
        start = time.perf_counter()
        page.goto(url, wait_until="commit")
        home = seconds_until(page, ".side-button.goat", start)
        page.dispatch_event(".side-button.goat", "click")
        board = seconds_until(page, ".stage", start)
        paths, sizes = zip(*page.evaluate(FETCHED), strict=True)
    static = sum(path.startswith(("/static/", "/translations/")) for path in paths)
    return Visit(home, board, sum(sizes) / 1000, len(paths), static)


def two_visits(browser: Browser, url: str) -> dict[str, Visit]:
    # A service worker's requests would not be slowed.
    with browser.new_context(service_workers="block") as context:
        return {"first": visit(context, url), "second": visit(context, url)}


def main(urls: list[str]) -> None:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        rounds = [{url: two_visits(browser, url) for url in urls} for _ in range(ROUNDS)]
    for url in urls:
        for which in ("first", "second"):
            visits = [each[url][which] for each in rounds]
            usual = Visit(*map(median, zip(*visits, strict=True)))
            print(
                f"{url}, {which} visit: the home page in {usual.seconds_to_home:.1f} s, "
                f"a board in {usual.seconds_to_board:.1f} s, {usual.kilobytes:.0f} KB, "
                f"{usual.requests} requests, {usual.static_files} for static files"
            )


if __name__ == "__main__":
    main(sys.argv[1:])
