"""What results count towards: ratings and the campaign."""
