"""The campaign: a ladder of levels for each side, and how far each user has climbed."""
