"""What makes players a community: finding each other, talking, and keeping the peace."""
