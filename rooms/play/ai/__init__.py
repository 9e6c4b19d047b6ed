"""The site's side of the AI service: jobs out, answers in."""
