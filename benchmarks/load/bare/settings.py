from gameserver.settings import *  # noqa: F403
from gameserver.settings import INSTALLED_APPS as SITE_APPS

INSTALLED_APPS = [*SITE_APPS, "benchmarks.load.bare"]
ROOT_URLCONF = "benchmarks.load.bare.urls"
