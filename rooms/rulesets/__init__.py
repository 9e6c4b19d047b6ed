"""The published rulesets, for clients to draw boards from."""
