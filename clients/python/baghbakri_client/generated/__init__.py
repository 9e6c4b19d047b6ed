"""What scripts/clients writes from the contract."""
