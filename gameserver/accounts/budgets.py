"""An address may be a whole school, so the tight limit is on one name from one address."""

from rooms.limits.budgets import Budget

GUESTS = Budget("guests", 1000, 3600, "new guests from one address")
SIGN_UPS = Budget("sign_ups", 300, 3600, "sign-up attempts from one address")
LOG_INS_BY_ADDRESS = Budget("log_ins_by_address", 500, 600, "log-in attempts from one address")
LOG_INS_BY_NAME_AND_ADDRESS = Budget(
    "log_ins_by_name_and_address", 10, 600, "failed log-ins to one account from one address"
)
LOG_INS_BY_NAME = Budget("log_ins_by_name", 100, 600, "failed log-ins to one account")
