"""Passwords, tokens, email and OAuth."""

from gameserver.settings import environment
from gameserver.settings.smtp import sender, smtp_server

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["gameserver.accounts.backends.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_RESET_TIMEOUT = 3600

# By a token's prefix. Each takes the token, and gives a `rooms.callers.Caller` or None.
TOKEN_CHECKERS = {"bb": "gameserver.accounts.tokens.check_token"}

DEFAULT_FROM_EMAIL = sender(environment.text("BAGHBAKRI_EMAIL_FROM", "noreply@localhost"))
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_TIMEOUT = 20
if _smtp_url := environment.text("BAGHBAKRI_SMTP_URL"):
    EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = (
        smtp_server(_smtp_url)
    )
