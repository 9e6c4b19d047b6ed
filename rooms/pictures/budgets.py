from rooms.limits.budgets import Budget

PNGS = Budget("pngs", 300, 60, "PNG pictures drawn for one user or address")
GIFS = Budget("gifs", 20, 60, "animations drawn for one user or address")
