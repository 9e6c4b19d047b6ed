import shutil

from selenium import webdriver

from tests.support.processes import Missing


def running_firefox():
    """The system's own browser. Playwright drives only a build of its own, which is a download."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if program is None or driver is None:
        raise Missing(
            "Firefox or its driver is missing: `apt install firefox-esr`, and "
            "`micromamba install --channel conda-forge geckodriver`."
        )
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # Nothing but the server under test is called.
    options.set_preference("dom.push.connection.enabled", False)
    # With the driver named, Selenium looks for none to download.
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))
