from gameserver.accounts import address_views, password_views, token_views, user_views
from rooms.core.api.routes import route

api_routes = [
    route("guests", user_views.GuestsView),
    route("users", user_views.UsersView),
    route("users/{username}", user_views.UserView),
    route("me", user_views.MeView),
    route("me/bot", user_views.BotView),
    route("me/password", password_views.PasswordView),
    route("me/email", address_views.EmailView),
    route("me/email/verification", address_views.VerificationView),
    route("me/email/confirm", address_views.ConfirmationView),
    route("me/export", user_views.ExportView),
    route("me/delete", user_views.DeletionView),
    route("me/tokens", token_views.PersonalTokensView),
    route("password-resets", password_views.ResetRequestsView),
    route("password-resets/confirm", password_views.ResetView),
    route("tokens", token_views.TokensView),
    route("tokens/current", token_views.CurrentTokenView),
    route("tokens/{token_id}", token_views.TokenView),
]
