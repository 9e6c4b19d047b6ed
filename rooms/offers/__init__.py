"""What two players settle between them: draws, takebacks and rematches."""
