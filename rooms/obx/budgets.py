from rooms.limits.budgets import Budget

OBX_MOVES = Budget("obx_moves", 120, 60, "OBX moves for one address")
