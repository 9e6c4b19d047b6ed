from django.dispatch import Signal

# Sent with `user`, under that user's row lock, when the password changes. Receivers end whatever
# access the old password gave.
password_replaced = Signal()
