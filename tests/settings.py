"""Settings for tests that run Django in this process. They never touch a developer's own data."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("BAGHBAKRI_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["BAGHBAKRI_DATA_DIR"] = tempfile.mkdtemp(prefix="baghbakri-tests-")
atexit.register(shutil.rmtree, os.environ["BAGHBAKRI_DATA_DIR"], ignore_errors=True)

from gameserver.settings import *

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS = False
WEBHOOK_DELIVERY = False
# Each test's client would otherwise list every static file anew.
WHITENOISE_AUTOREFRESH = True
