from rooms.limits.budgets import Cap

ACTIVE_GAMES = Cap("active_games", 100, "running games of one user")
