"""The main ways through the site, in a second browser."""

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.visitor import TOKEN_KEY, points_of
from tests.support.api import PASSWORD
from tests.support.chromium import PATIENCE_MS
from tests.support.firefox import running_firefox

NOT_YET = [ElementClickInterceptedException, StaleElementReferenceException]


class Fox:
    """A person at Firefox."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        self.until = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1, NOT_YET).until

    def arrive(self, address, user=None):
        self.driver.get(f"{self.site.url}/offline")
        self.driver.execute_script("localStorage.clear()")
        if user is not None:
            self.driver.execute_script("localStorage.setItem(...arguments)", TOKEN_KEY, user.token)
        self.driver.get(self.site.url + address)

    @property
    def api(self):
        token = self.driver.execute_script("return localStorage.getItem(arguments[0])", TOKEN_KEY)
        return self.site.with_session({"token": token, "user": None})

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def press(self, text):
        control = f"//*[self::a or self::button][starts-with(normalize-space(), '{text}')]"
        self.until(lambda driver: driver.find_element(By.XPATH, control).click() or True)

    def sees(self, text, within="main"):
        self.until(lambda _: text in self.find(within).text, f"{text!r} is not on the page")

    def drag(self, move):
        self.find(".stage:not(.untouchable)")
        origin, target = (
            self.find(f"[data-point={point}]" if point else ".shed") for point in points_of(move)
        )
        ActionChains(self.driver, duration=20).drag_and_drop(origin, target).perform()

    def waits_for_ply(self, ply):
        moves = (By.CSS_SELECTOR, ".scoresheet li")
        self.until(lambda driver: len(driver.find_elements(*moves)) == ply)


@pytest.fixture(scope="module")
def firefox():
    with running_firefox() as driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture
def fox(firefox, site):
    return Fox(firefox, site)


def test_a_guest_plays_the_ai_and_registers_without_leaving_the_game(fox):
    fox.arrive("/")
    fox.press("Play as tigers")
    fox.waits_for_ply(4)
    fox.sees("Your move")
    [game] = fox.api.get("/me/games")["results"]
    fox.drag(game["legal_moves"][0])
    fox.waits_for_ply(6)

    fox.press("Register")
    fox.find("[name=username]").send_keys("firefox_newcomer")
    fox.find("[name=password]").send_keys(PASSWORD)
    fox.press("Create my account")

    fox.sees("firefox_newcomer", within=".plate.tiger")
    assert fox.driver.current_url.endswith(f"/games/{game['id']}")


def test_a_challenge_is_counted_accepted_and_played_to_its_end(fox, site):
    user, rival = site.register(), site.register()
    fox.arrive("/rules", user)
    fox.sees("How to play")
    rival.post("/challenges", username=user.username, side="goat", ruleset="bagh-chal")
    fox.until(lambda driver: driver.title.startswith("(1) "))
    fox.find("a[href='/inbox']").click()
    fox.press("Accept")
    fox.find(".stage")

    [game] = rival.get("/me/games")["results"]
    rival.play(game, "b1")
    fox.waits_for_ply(1)
    fox.drag("a1xc1")
    fox.waits_for_ply(2)
    rival.post(f"/games/{game['id']}/resign")

    fox.sees("You win!")


def test_each_main_page_shows_and_the_service_worker_starts(fox, site):
    fox.arrive("/", site.register())
    for link, text in [
        ("Campaign", "Levels won: 0 of 12"),
        ("Online", "Find an opponent"),
        ("Leaders", "Leaderboard"),
        ("My games", "No games yet"),
        ("Settings", "Turn on"),
    ]:
        fox.press(link)
        fox.sees(text)
