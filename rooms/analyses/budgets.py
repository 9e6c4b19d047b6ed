from rooms.limits.budgets import Budget, Cap

ANALYSES = Budget("analyses", 60, 60, "analyses for one user")
PENDING_ANALYSES = Cap("pending_analyses", 5, "pending analyses of one user")
