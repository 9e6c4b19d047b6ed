"""Django's settings, one file a topic. Operators set them through the environment."""

import django_stubs_ext

from gameserver.settings.accounts import *
from gameserver.settings.api import *
from gameserver.settings.background import *
from gameserver.settings.languages import *
from gameserver.settings.logs import *
from gameserver.settings.network import *
from gameserver.settings.site import *
from gameserver.settings.steps import *
from gameserver.settings.storage import *

# Lets annotations such as `ModelAdmin[Game]` run.
django_stubs_ext.monkeypatch()
