from rooms.limits.budgets import Cap

BLOCKS = Cap("blocks", 1000, "users blocked by one user")
