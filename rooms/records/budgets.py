from rooms.limits.budgets import Budget, Cap

IMPORTS = Budget("imports", 120, 3600, "imports by one user")
IMPORTED_GAMES = Cap("imported_games", 10_000, "imported games of one user")
