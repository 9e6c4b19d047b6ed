"""What runs inside the web and worker processes, beside the views."""
