"""Passwords, tokens, email and OAuth."""

from gameserver.settings import environment
from gameserver.settings.smtp import sender, smtp_server

AUTH_USER_MODEL = "accounts.User"
# A push subscription ends with its row of this.
TOKEN_MODEL = "accounts.Token"
AUTHENTICATION_BACKENDS = ["gameserver.accounts.backends.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_RESET_TIMEOUT = 3600

# By a token's prefix. Each takes the token, and gives a `rooms.core.callers.Caller` or None.
TOKEN_CHECKERS = {
    "bb": "gameserver.accounts.tokens.check_token",
    "bbo": "gameserver.oauth.tokens.check_token",
}

# As the consent page words them.
OAUTH_SCOPES = {
    "read": "See your games, private ones too, your ratings and your challenges",
    "play": "Start, play and resign games for you, rated ones too",
    "account": "See your email address, export your data, and manage tokens, apps and webhooks",
}
CSRF_FAILURE_VIEW = "gameserver.oauth.pages.stale_form"
OAUTH2_PROVIDER = {
    # It has the authorisation code and refresh grants, and no other.
    "OAUTH2_SERVER_CLASS": "oauthlib.oauth2.WebApplicationServer",
    "OAUTH2_VALIDATOR_CLASS": "gameserver.oauth.protocol.Validator",
    "ACCESS_TOKEN_GENERATOR": "gameserver.oauth.tokens.new_access_token",
    "REFRESH_TOKEN_GENERATOR": "gameserver.oauth.tokens.new_refresh_token",
    "SCOPES": OAUTH_SCOPES,
    "DEFAULT_SCOPES": ["read"],
    "ACCESS_TOKEN_EXPIRE_SECONDS": 8 * 3600,
    "REFRESH_TOKEN_EXPIRE_SECONDS": 180 * 86400,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    "ALLOW_LOCALHOST_LOOPBACK": True,
    # Hashes only.
    "COMPLIANT_BCP_RFC9700_TOKEN_STORAGE": True,
    # These repeat what the server class and the validator enforce, for `check --deploy`.
    "COMPLIANT_BCP_RFC9700_IMPLICIT_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PASSWORD_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PKCE_METHOD": True,
    "COMPLIANT_BCP_RFC9700_ACCESS_TOKEN_TRANSPORT": True,
    "COMPLIANT_BCP_RFC9700_AUTHZ_RESPONSE_ISS": True,
    "ALLOWED_REDIRECT_URI_SCHEMES": ["https"],
}

DEFAULT_FROM_EMAIL = sender(environment.text("BAGHBAKRI_EMAIL_FROM", "noreply@localhost"))
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_TIMEOUT = 20
if _smtp_url := environment.text("BAGHBAKRI_SMTP_URL"):
    EMAIL_BACKEND = "gameserver.accounts.smtp.EmailBackend"
    EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = (
        smtp_server(_smtp_url)
    )
