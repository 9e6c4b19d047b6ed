from rooms.limits.budgets import Cap

WAITING_SEEKS = Cap("waiting_seeks", 10, "waiting seeks of one user")
