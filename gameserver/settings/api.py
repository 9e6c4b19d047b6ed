"""The API: its sizes and limits, DRF, the schema and webhooks."""

from typing import Any

from gameserver.settings import environment

RATE_LIMITS = environment.switch("BAGHBAKRI_RATE_LIMITS", default=True)
HOUSE_BOTS = environment.switch("BAGHBAKRI_HOUSE_BOTS", default=True)
MAX_BODY_BYTES = 64 * 1024
# The paths outside the API at which a POST hashes a password, and so takes the passwords' thread.
PASSWORD_FORMS = [
    "/oauth/login/?",
    "/admin/login/",
    "/admin/password_change/",
    "/admin/accounts/user/(add|.+/password)/",
]
MAX_IMPORT_BYTES = 4 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_IMPORT_BYTES
MAX_FRAME_BYTES = 4 * 1024
HEARTBEAT_SECONDS = 15
SOCKET_AUTH_SECONDS = 9.5

CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/(?!admin)"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match", "*"]
CORS_EXPOSE_HEADERS = ["*"]

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["rooms.core.api.access.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": [
        "rooms.core.api.access.BodyFits",
        "rooms.core.api.access.HasScope",
    ],
    "DEFAULT_THROTTLE_CLASSES": ["rooms.core.api.access.WithinBudget"],
    "EXCEPTION_HANDLER": "rooms.core.api.errors.exception_handler",
    "DEFAULT_PARSER_CLASSES": ["rooms.core.api.codec.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rooms.core.api.codec.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "rooms.core.api.codec.LenientNegotiation",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "URL_FORMAT_OVERRIDE": None,
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Bagh-Bakri",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    # `operation` states each route's security, and the documentation's page takes no token.
    "AUTHENTICATION_WHITELIST": [],
    "SERVE_AUTHENTICATION": [],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "POSTPROCESSING_HOOKS": ["gameserver.contract.openapi.complete"],
    "GET_LIB_DOC_EXCLUDES": "gameserver.contract.openapi.classes_with_internal_docs",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "APPEND_COMPONENTS": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}


# Both hold for push messages too.
WEBHOOK_DELIVERY = environment.switch("BAGHBAKRI_WEBHOOK_DELIVERY", default=True)
WEBHOOK_ALLOWED_NETWORKS = environment.networks("BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS", strict=True)
