"""An address may be a whole school, so the tight limit is on one name from one address."""

from rooms.core.limits.budgets import Budget, Cap

GUESTS = Budget("guests", 1000, 3600, "new guests from one address")
SIGN_UPS = Budget("sign_ups", 300, 3600, "sign-up attempts from one address")
LOG_INS_BY_ADDRESS = Budget("log_ins_by_address", 500, 600, "log-in attempts from one address")
LOG_INS_BY_NAME_AND_ADDRESS = Budget(
    "log_ins_by_name_and_address", 10, 600, "failed log-ins to one account from one address"
)
LOG_INS_BY_NAME = Budget("log_ins_by_name", 100, 600, "failed log-ins to one account")
PASSWORD_CHECKS = Budget("password_checks", 10, 600, "wrong passwords from one logged-in user")
RESETS_BY_ADDRESS = Budget("resets_by_address", 200, 3600, "password resets from one address")
RESETS_BY_EMAIL = Budget("resets_by_email", 5, 3600, "password resets for one email address")
VERIFICATIONS = Budget("verifications", 10, 86400, "verification emails for one user")
EMAILS_BY_MAILBOX = Budget("emails_by_mailbox", 5, 86400, "emails to one unverified address")
RENAMINGS = Budget("renamings", 20, 3600, "changes of one user's display name")
DATA_EXPORTS = Budget("data_exports", 10, 3600, "exports of one user's data")

PERSONAL_TOKENS = Cap("personal_tokens", 100, "personal tokens of one user")
