"""The conventions that every HTTP route shares."""
