from rooms.limits.budgets import Budget

IMPORTS = Budget("imports", 120, 3600, "imports by one user")

MAX_GAMES = 1_000
MAX_PLIES = 150_000
