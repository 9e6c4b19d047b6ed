from typing import Any

from gameserver.settings import environment

RATE_LIMITS = environment.switch("BAGHBAKRI_RATE_LIMITS", default=True)
MAX_BODY_BYTES = 64 * 1024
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
    # `rooms.api.views.ApiView` authenticates, as sockets do.
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["rooms.api.codec.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rooms.api.codec.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "rooms.api.codec.LenientNegotiation",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "URL_FORMAT_OVERRIDE": None,
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Bagh-Bakri",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "POSTPROCESSING_HOOKS": ["gameserver.contract.openapi.complete"],
    "GET_LIB_DOC_EXCLUDES": "gameserver.contract.openapi.classes_with_internal_docs",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "APPEND_COMPONENTS": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
