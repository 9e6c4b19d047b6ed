"""Posts to addresses that users chose, for webhooks and Web Push, and guards those addresses."""
