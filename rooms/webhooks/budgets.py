from rooms.limits.budgets import Budget, Cap

WEBHOOKS = Cap("webhooks", 5, "webhooks of one user")
WEBHOOK_CHANGES = Budget("webhook_changes", 20, 60, "webhook changes and pings by one user")
