"""Who is online, whom a user follows, and who may reach them."""
