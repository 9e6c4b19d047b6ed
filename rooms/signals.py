"""How accounts reach the subjects that hold something of a user's."""

from django.dispatch import Signal

# Sent with `user` and `now`, outside a transaction, when an account is suspended or about to be
# deleted. Receivers end whatever of the user's is still open.
account_closing = Signal()

# Sent with `user`. Each receiver returns a dict of sections for the user's data export.
account_exporting = Signal()
