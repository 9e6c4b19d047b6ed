from rooms.limits.budgets import Budget, Cap

GRANTS = Budget("oauth_grants", 120, 600, "codes and refreshes of one app for one user")

APPS = Cap("apps", 20, "apps registered by one user")
