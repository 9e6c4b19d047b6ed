"""The published rulesets, and the house rules that users store."""
