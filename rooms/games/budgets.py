from rooms.limits.budgets import Cap

ACTIVE_GAMES = Cap("active_games", 100, "running games of one user")
THINKING_GAMES = Cap(
    "thinking_games", 5, "games of one user that wait for the AI, on starting one,"
)
