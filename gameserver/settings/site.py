"""Django's own lists."""

DEBUG = False

INSTALLED_APPS = [
    "gameserver.accounts",
    "gameserver.cli",
    "gameserver.contract",
    "gameserver.languages",
    "gameserver.oauth",
    "gameserver.web",
    "rooms.core.retries",
    "rooms.play.ai",
    "rooms.play.clocks",
    "rooms.play.games",
    "rooms.play.inbox",
    "rooms.play.sightings",
    "rooms.play.rulesets",
    "rooms.competition.campaign",
    "rooms.competition.ratings",
    "rooms.matchmaking.blocks",
    "rooms.matchmaking.challenges",
    "rooms.matchmaking.lobby",
    "rooms.matchmaking.seeks",
    "rooms.study.analyses",
    "rooms.study.explorer",
    "rooms.study.puzzles",
    "rooms.study.records",
    "rooms.study.reviews",
    "rooms.tournaments",
    "rooms.community.chat",
    "rooms.community.fair_play",
    "rooms.community.moderation",
    "rooms.community.people",
    "rooms.integrations.obx",
    "rooms.integrations.push",
    "rooms.integrations.webhooks",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "oauth2_provider",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "rooms.core.api.middleware.CompressLargeAnswers",
    "rooms.core.api.middleware.tell_server_time",
    "rooms.core.api.middleware.accept_trailing_slash",
    "rooms.core.api.middleware.speak_language",
    "gameserver.errors.ProblemMiddleware",
    "gameserver.runtime.page_middleware.Sessions",
    "django.middleware.csrf.CsrfViewMiddleware",
    "gameserver.runtime.page_middleware.Authentication",
    "gameserver.runtime.page_middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "gameserver.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Served from the installed packages, so there is no `collectstatic` step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

TIME_ZONE = "UTC"
