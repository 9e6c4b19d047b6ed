"""Measures the campaign: see docs/campaign.md."""
