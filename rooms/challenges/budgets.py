from rooms.limits.budgets import Budget, Cap

PENDING_CHALLENGES = Cap("pending_challenges", 20, "pending challenges made by one user")
CHALLENGES_OF_A_PERSON = Budget(
    "challenges_of_a_person", 10, 600, "challenges by one user of another who is not a bot"
)
