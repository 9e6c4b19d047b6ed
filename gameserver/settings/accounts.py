AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["gameserver.accounts.backends.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# Takes a bearer token, and gives a `rooms.callers.Caller` or None.
TOKEN_CHECKER = "gameserver.accounts.tokens.check_token"
