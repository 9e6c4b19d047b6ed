from rooms.limits.budgets import Cap

OPEN_ROOMS = Cap("open_rooms", 20, "open rooms created by one user")
