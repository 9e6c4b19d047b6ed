from rooms.limits.budgets import Budget

REVIEWS = Budget("reviews", 30, 60, "new reviews asked for by one user")
