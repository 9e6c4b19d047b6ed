from rooms.limits.budgets import Budget

DOWNLOADS = Budget("downloads", 60, 3600, "downloads of a whole history by one user or address")
