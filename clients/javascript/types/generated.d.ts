// Written by scripts/clients.

export interface paths {
    "/api/v1/ai-levels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the AI's levels, and where it plays perfectly */
        get: operations["listAiLevels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/analyses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for the analysis of a position */
        post: operations["createAnalysis"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/analyses/{analysis_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an analysis, or wait for it */
        get: operations["getAnalysis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the apps that I registered
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        get: operations["listApps"];
        put?: never;
        /**
         * Register an app for OAuth
         * @description /.well-known/oauth-authorization-server tells an OAuth library the rest.
         */
        post: operations["registerApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/apps/{client_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change my app's name and redirect URIs
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        put: operations["changeApp"];
        post?: never;
        /**
         * Delete my app
         * @description The tokens of all its users end.
         */
        delete: operations["deleteApp"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/apps/{client_id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace my app's secret
         * @description The old one stops working at once. Users' tokens stay.
         */
        post: operations["replaceAppSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download public finished games, in the order in which they ended */
        get: operations["exportPublicGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/campaign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the campaign's levels, with my progress
         * @description Play one with `POST /games {opponent: "ai", campaign_level, side}`.
         */
        get: operations["listCampaignLevels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the pending challenges from me and to me */
        get: operations["listChallenges"];
        put?: never;
        /** Challenge a person or a bot */
        post: operations["createChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/challenges/{challenge_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a challenge, or wait for its answer */
        get: operations["getChallenge"];
        put?: never;
        post?: never;
        /** Cancel my challenge */
        delete: operations["cancelChallenge"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/challenges/{challenge_id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept a challenge, which starts the game */
        post: operations["acceptChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/challenges/{challenge_id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decline a challenge */
        post: operations["declineChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/chat-presets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the phrases that anyone may send */
        get: operations["listChatPresets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/explorer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what people played in a position, and how it went
         * @description Public, finished games between people count, with all symmetric positions as one.
         */
        get: operations["explorePosition"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the public games that are running, to watch */
        get: operations["listLiveGames"];
        put?: never;
        /** Start a game against the AI, or on one device */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Abort a game before both sides have moved */
        post: operations["abortGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Claim the win from an opponent who has gone */
        post: operations["claimWin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Offer, accept or decline a draw */
        post: operations["offerDraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a game's events, or wait for the next */
        get: operations["listGameEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a game as a record */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for the best move in my AI or local game
         * @description With `wait_seconds`, the answer comes as soon as the hint is `done`.
         */
        post: operations["requestHint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/lesson": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the puzzles from my blunders in a game, or wait for them */
        get: operations["getLesson"];
        put?: never;
        /**
         * Turn my blunders in a reviewed game into puzzles
         * @description Answers 200 instead of 201 if they are already made or under way.
         */
        post: operations["requestLesson"];
        /** Delete the puzzles from my blunders in a game, and my attempts at them */
        delete: operations["deleteLesson"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read my game's chat, or wait for the next message */
        get: operations["listGameMessages"];
        put?: never;
        /** Send my opponent a message */
        post: operations["sendGameMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List all the moves of a game */
        get: operations["listMoves"];
        put?: never;
        /**
         * Play a move
         * @description Answers 200 instead of 201 if you had already played this move at this revision.
         */
        post: operations["playMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/picture.gif": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw a whole game as an animated GIF */
        get: operations["getGameGif"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/picture.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw a ply of a game as PNG */
        get: operations["getGamePng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw a ply of a game as SVG */
        get: operations["getGameSvg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/play-on": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Play on against the AI from a ply of a game */
        post: operations["playOn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Offer, accept or decline a rematch, with sides swapped unless the game was aborted */
        post: operations["offerRematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resign */
        post: operations["resignGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game's review, or wait for it */
        get: operations["getReview"];
        put?: never;
        /**
         * Ask for a game's review
         * @description Answers 200 instead of 201 if the review is already done or under way.
         */
        post: operations["requestReview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/games/{game_id}/takeback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for, accept or decline a takeback */
        post: operations["offerTakeback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/guests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a token without signing up
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        post: operations["createGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import games from a record
         * @description The format is detected. The games are private and unrated, and credit no account.
         */
        post: operations["importGames"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/imports/{game_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the comments of an imported game */
        get: operations["getImportNotes"];
        put?: never;
        post?: never;
        /** Delete a game that I imported */
        delete: operations["deleteImport"];
        options?: never;
        head?: never;
        /** Make a game that I imported public, or private again */
        patch: operations["changeImport"];
        trace?: never;
    };
    "/api/v1/languages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the languages
         * @description The translations are model-written, and no native speaker has checked them.
         */
        get: operations["listLanguages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the rated rulesets */
        get: operations["listLeaderboards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a ruleset's players, best first */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/leaderboards/{ruleset}/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get my rank, rating and record by side */
        get: operations["getMyRank"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the limits */
        get: operations["getLimits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get my account
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Set my display name or language
         * @description A field that is left out stays as it is. Null or an empty string clears it.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/api/v1/me/authorizations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the apps that I allowed
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        get: operations["listAuthorizations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/authorizations/{client_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an app's access
         * @description Its tokens end, and their sockets close.
         */
        delete: operations["withdrawAuthorization"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the users whom I block */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/blocks/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Block a user, so that no game can start between us */
        put: operations["blockUser"];
        post?: never;
        /** Stop blocking a user */
        delete: operations["unblockUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/bot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark my account as a bot
         * @description It can't be undone. Bots are labelled, and are matched and ranked apart from people.
         */
        post: operations["becomeBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete my account
         * @description It can't be undone. Running games end, and opponents keep theirs without my name.
         */
        post: operations["deleteAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set, change or remove my email address
         * @description A new address gets a link to verify it, and the old one is told of the change.
         */
        post: operations["changeEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/email/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verify my address with the email's token
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/email/verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send the link that verifies my address again
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        post: operations["requestEmailVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my own events, or wait for the next
         * @description Start from `last_event_id` in GET /me.
         */
        get: operations["listMyEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export my data
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        get: operations["exportAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/follows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the users whom I follow, and who of them is online or playing */
        get: operations["listFollows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/follows/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Follow a user */
        put: operations["followUser"];
        post?: never;
        /** Stop following a user */
        delete: operations["unfollowUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my games and my imports, newest first */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/games/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all my games and my imports */
        get: operations["exportMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change my password
         * @description Every other token ends, personal tokens and those of apps included.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/privacy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get who may reach me */
        get: operations["getPrivacy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Choose who may challenge and message me, and whether I appear online
         * @description A field that is left out stays as it is. `following` means those whom I follow.
         */
        patch: operations["updatePrivacy"];
        trace?: never;
    };
    "/api/v1/me/push-subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the browsers that get my notifications */
        get: operations["listPushSubscriptions"];
        put?: never;
        /**
         * Have this browser notified
         * @description It ends with this token. Sending an endpoint again updates its subscription.
         */
        post: operations["createPushSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/push-subscriptions/{subscription_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Stop a browser's notifications */
        delete: operations["deletePushSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/puzzles/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my first attempts at puzzles, newest first */
        get: operations["listMyPuzzleAttempts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/puzzles/rating": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get my puzzle rating */
        get: operations["getMyPuzzleRating"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/relations/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get our score against each other, and whether I follow or block a user */
        get: operations["getRelation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the open rooms that I created or sit in, private ones too */
        get: operations["listMyRooms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the house rules that I stored or imported */
        get: operations["listMyRulesets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/rulesets/{ruleset_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take house rules off my list. Their id goes on working */
        delete: operations["forgetRuleset"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a token for a script or a bot
         * @description It can do no more, and lasts no longer, than the token that makes it.
         */
        post: operations["createPersonalToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/password-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a password reset email
         * @description The answer is the same whether or not an account has that address.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/password-resets/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Choose a new password with the email's token
         * @description Every token of the account ends, and the answer holds a new one.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/positions/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the finished analysis of a position, and where each move leads
         * @description The answer waits for the AI service. Without a token, any cache may keep it.
         */
        get: operations["getPositionAnalysis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/positions/line": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check a position and a line of moves, and get the position after each
         * @description It asks nothing of the AI service, and ignores the draw rules.
         */
        get: operations["getLine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/positions/picture.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw any position as PNG */
        get: operations["getPositionPng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/positions/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw any position as SVG */
        get: operations["getPositionSvg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/push-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the key that a browser subscribes with */
        get: operations["getPushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/{puzzle_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a puzzle */
        get: operations["getPuzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/{puzzle_id}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play moves in a puzzle
         * @description My first `solved` or `failed` is stored and rated. An illegal move is no attempt.
         */
        post: operations["attemptPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get today's puzzle
         * @description It changes at midnight UTC.
         */
        get: operations["getDailyPuzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/puzzles/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a new puzzle near my rating */
        get: operations["getNextPuzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a player to the moderators
         * @description They are never told of it. If you played the game, its chat is attached.
         */
        post: operations["reportUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the open public rooms */
        get: operations["listRooms"];
        put?: never;
        /** Create a room */
        post: operations["createRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a room, or wait for its game to start */
        get: operations["getRoom"];
        put?: never;
        post?: never;
        /** Close a room that I created */
        delete: operations["closeRoom"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room_id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a seat, which starts the game if the other is taken */
        post: operations["joinRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rooms/{room_id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up my seat */
        post: operations["leaveRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the published rulesets */
        get: operations["listRulesets"];
        put?: never;
        /** Store house rules for good. The same rules always get the same id */
        post: operations["createRuleset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rulesets/{ruleset_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a ruleset, with all that is needed to draw its board */
        get: operations["getRuleset"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seeks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my waiting seeks */
        get: operations["listSeeks"];
        put?: never;
        /** Ask for a game against any fair opponent */
        post: operations["createSeek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/seeks/{seek_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get my seek, or wait for its match */
        get: operations["getSeek"];
        put?: never;
        post?: never;
        /** Cancel my seek */
        delete: operations["cancelSeek"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tokens
         * @description Log-ins and personal tokens. GET /me/authorizations lists the apps that have access.
         */
        get: operations["listTokens"];
        put?: never;
        /**
         * Log in
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        post: operations["logIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens/{token_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description Its sockets close.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tokens/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Log out
         * @description It also ends the user's log-in on the OAuth pages, and this browser's.
         */
        delete: operations["logOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List tournaments, newest first */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Organise a tournament
         * @description The organiser plays only if they join it.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a tournament, with my place in it */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Edit my tournament before its start */
        patch: operations["editTournament"];
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/announcements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tell everyone in my tournament something */
        post: operations["announceInTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel my tournament */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a tournament's events, or wait for the next */
        get: operations["listTournamentEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a tournament's games, or its standings */
        get: operations["exportTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a tournament's games, newest first */
        get: operations["listTournamentGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a tournament, or come back to it */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read my tournament's chat, or wait for the next message */
        get: operations["listTournamentMessages"];
        put?: never;
        /** Send the other entrants a message */
        post: operations["sendTournamentMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/pairings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a tournament's pairings, with byes, forfeits and corrections
         * @description A row for each game. The latest round comes first, and in it the top board.
         */
        get: operations["listTournamentPairings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/players/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a player from my tournament, for good */
        delete: operations["removeFromTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/results/{leg_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Correct a result in my tournament
         * @description `leg_id` is an `id` from the pairings.
         */
        put: operations["correctTournamentResult"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a tournament's standings, best first */
        get: operations["listTournamentStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start my tournament now
         * @description The first games follow in about a second.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tournaments/{tournament_id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leave a tournament, or pause in an arena */
        post: operations["withdrawFromTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List accounts, newest first
         * @description A route that manages the account, and is closed to a token that only plays.
         */
        get: operations["listUsers"];
        put?: never;
        /**
         * Create an account
         * @description With a guest's token, that guest becomes the account: same id, games and token.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/users/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a user */
        get: operations["getUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/users/{username}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a user's games, newest first */
        get: operations["listUserGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/users/{username}/games/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all of a user's games */
        get: operations["exportUserGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/users/{username}/ratings/{ruleset}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a user's rank, rating and record by side */
        get: operations["getUserRating"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/users/{username}/ratings/{ruleset}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what each game did to a user's rating, newest first */
        get: operations["listRatingHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List my webhooks */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Have my events posted to a URL
         * @description Messages are signed as Standard Webhooks, and are delivered at least once.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhooks/{webhook_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a webhook */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /** Delete a webhook and its log */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /** Change a webhook, or switch it on or off */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/api/v1/webhooks/{webhook_id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a webhook's deliveries of the last 7 days */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhooks/{webhook_id}/ping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a webhook a test message */
        post: operations["pingWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/obx": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the AI's move in an OBX position */
        get: operations["getObxMove"];
        put?: never;
        /** Post an OBX position, for the AI's move */
        post: operations["postObxMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/obx/{ai_level}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a level's move in an OBX position
         * @description The level is in the path, because front ends append `?obx=` to the address they are given.
         */
        get: operations["getObxMoveAtLevel"];
        put?: never;
        /**
         * Post an OBX position, for a level's move
         * @description The level is in the path, because front ends append `?obx=` to the address they are given.
         */
        post: operations["postObxMoveAtLevel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * One of my events, posted to my webhook
         * @description Signed as Standard Webhooks, and delivered at least once.
         */
        post: operations["receiveEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description Comes first, without `after` */
        GameSnapshot: {
            /** @constant */
            type: "snapshot";
            game: components["schemas"]["Game"];
        };
        GameStartedEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /** @description `online`, `ai`, `local`, `imported`. More may be added. */
            kind: string;
            ruleset: string;
            private: boolean;
            rated: boolean;
            campaign_level: number | null;
            tournament_id: string | null;
            round: number | null;
            players: components["schemas"]["Players"];
            start_position: string;
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_started";
        };
        /** @description A player has a new name. */
        PlayersChangedEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /** @description `online`, `ai`, `local`, `imported`. More may be added. */
            kind: string;
            ruleset: string;
            private: boolean;
            rated: boolean;
            campaign_level: number | null;
            tournament_id: string | null;
            round: number | null;
            players: components["schemas"]["Players"];
            start_position: string;
            /** Format: date-time */
            created_at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "players_changed";
        };
        /**
         * @description Append `move` to the game's `moves`.
         * @example {
         *       "id": 2,
         *       "type": "move",
         *       "game_id": "g4t8w2r6p0d3f7j1s5xc",
         *       "at": "2030-01-01T12:00:00.000Z",
         *       "side": "goat",
         *       "move": "c3",
         *       "killed": null,
         *       "status": "active",
         *       "result": null,
         *       "ply": 1,
         *       "revision": 1,
         *       "position": "T3T/5/2G2/5/T3T g 19 0",
         *       "clock": null,
         *       "abort_at": null,
         *       "offers": {
         *         "draw": null,
         *         "takeback": null,
         *         "rematch": null
         *       },
         *       "presence": null,
         *       "ai_unavailable": false,
         *       "ratings": null,
         *       "rematch_id": null,
         *       "ended_at": null,
         *       "turn": "goat",
         *       "board": {
         *         "a1": "tiger",
         *         "e1": "tiger",
         *         "c3": "goat",
         *         "a5": "tiger",
         *         "e5": "tiger"
         *       },
         *       "stacks": {},
         *       "goats_in_shed": 19,
         *       "goats_killed": 0,
         *       "opening_goats_left": 3,
         *       "trapped_tigers": [],
         *       "legal_moves": [
         *         "b1",
         *         "c1",
         *         "d1",
         *         "a2",
         *         "b2",
         *         "c2",
         *         "d2",
         *         "e2",
         *         "a3",
         *         "b3",
         *         "d3",
         *         "e3",
         *         "a4",
         *         "b4",
         *         "c4",
         *         "d4",
         *         "e4",
         *         "b5",
         *         "c5",
         *         "d5"
         *       ],
         *       "unrated_reason": null,
         *       "can_offer": {
         *         "goat": [
         *           "takeback"
         *         ],
         *         "tiger": []
         *       },
         *       "claim": null
         *     }
         */
        MoveEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /** @enum {string} */
            side: "goat" | "tiger";
            move: string;
            /** @description The point of the goat killed. */
            killed: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
        };
        TakebackEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "takeback";
            /** @description The moves that remain. */
            moves: string[];
        };
        OfferEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer";
            /** @description `draw`, `takeback`, `rematch`. More may be added. */
            offer: string;
            /** @description `offered`, `declined`, `withdrawn`, `accepted`. More may be added. */
            action: string;
            /**
             * @description Who acted.
             * @enum {string}
             */
            side: "goat" | "tiger";
        };
        PresenceEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "presence";
        };
        /** @description The server was down, and has given the time back. */
        ClockAdjustedEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "clock_adjusted";
        };
        /** @description `ai_unavailable` has changed, and with it the clock. */
        AiAvailabilityEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ai_availability";
        };
        GameEndedEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_ended";
        };
        /** @description Fetch it from GET /games/{id}/review. */
        ReviewReadyEvent: {
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            game_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "review_ready";
        };
        /** @description A command was carried out */
        Ack: {
            /** @constant */
            type: "ack";
            /** @description Yours, sent back in the answer. */
            request_id: string | number | null;
            revision?: number;
        };
        /** @description A command was refused. `code` and any further fields are those of the HTTP route. */
        Error: {
            /** @constant */
            type: "error";
            /** @description Yours, sent back in the answer. */
            request_id: string | number | null;
            /** @description Stable. New codes may appear. */
            code: components["schemas"]["ProblemCode"] | string;
            /** @description What went wrong and what to do, for a person. */
            detail: string;
            /** @description For a player, in their language. */
            message: string;
            /** @description For `illegal_move` and `impossible_position`, the broken rule. */
            rule?: string | null;
            /** @description The rule's points and numbers. */
            params?: {
                [key: string]: unknown;
            };
            field_errors?: components["schemas"]["FieldError"][];
            errors?: {
                [key: string]: string[];
            };
            retry_after_seconds?: number;
            /** @description The name in GET /limits of the limit that was reached. */
            limit?: string | null;
            /** @description The game in the way, as for `already_playing`. */
            game_id?: string | null;
            /** @description For `challenge_pending`, the earlier challenge. */
            challenge_id?: string | null;
            /**
             * Format: date-time
             * @description For a claim that came too early.
             */
            claimable_at?: string | null;
            /**
             * Format: date-time
             * @description For `muted`.
             */
            muted_until?: string | null;
            /**
             * Format: date-time
             * @description For `account_suspended`.
             */
            suspended_until?: string | null;
            /** @description For `account_suspended`, the moderator's. */
            reason?: string | null;
            /** @description For `invalid_record`, the line that is wrong. */
            line?: number | null;
            /** @description For `invalid_record`, the ply that is wrong. */
            ply?: number | null;
            /** @description For `invalid_record`, the move that is wrong. */
            move?: string | null;
            game?: components["schemas"]["Game"];
        };
        /** @description Comes at least every 20 seconds, and first of all with `server_time=true` */
        Heartbeat: {
            /** @constant */
            type: "heartbeat";
            last_event_id: number | null;
            /** Format: date-time */
            server_time: string;
        };
        /** @description Play a move */
        MoveCommand: {
            /** @constant */
            type: "move";
            /** @description One of `legal_moves`: c3, a1-b2, a1xc3 or stop. */
            move: string;
            /** @description The revision that you saw. With it, a retry is safe. */
            revision?: number | null;
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Resign */
        ResignCommand: {
            /** @constant */
            type: "resign";
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Abort a game before both sides have moved */
        AbortCommand: {
            /** @constant */
            type: "abort";
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Claim the win from an opponent who has gone */
        ClaimCommand: {
            /** @constant */
            type: "claim";
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Offer, accept or decline a draw */
        DrawCommand: {
            /** @constant */
            type: "draw";
            /** @description `offer` accepts the opponent's offer if there is one; `ask` never does. `decline` also withdraws your own. `"offer"` if left out. */
            action?: components["schemas"]["OfferAction"] | null;
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Ask for, accept or decline a takeback */
        TakebackCommand: {
            /** @constant */
            type: "takeback";
            /** @description `offer` accepts the opponent's offer if there is one; `ask` never does. `decline` also withdraws your own. `"offer"` if left out. */
            action?: components["schemas"]["OfferAction"] | null;
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Offer, accept or decline a rematch, with sides swapped unless the game was aborted */
        RematchCommand: {
            /** @constant */
            type: "rematch";
            /** @description `offer` accepts the opponent's offer if there is one; `ask` never does. `decline` also withdraws your own. `"offer"` if left out. */
            action?: components["schemas"]["OfferAction"] | null;
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Show a token, where a header can't be set */
        AuthCommand: {
            /** @constant */
            type: "auth";
            token: string;
            /** @description Yours, sent back in the answer. */
            request_id?: string | number | null;
        };
        /** @description Comes first, without `after` */
        MySnapshot: {
            /** @constant */
            type: "snapshot";
            last_event_id: number;
        };
        MyGameStartedEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            game_id: string;
            /**
             * @description Your side.
             * @enum {string}
             */
            side: "goat" | "tiger";
            opponent?: components["schemas"]["Player"];
            tournament_id?: string | null;
            last_move?: string | null;
            /**
             * Format: date-time
             * @description When the side to move runs out of time, or an offer of a rematch lapses.
             */
            deadline?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_started";
        };
        /** @description Sent for each ply that you have to play. */
        YourTurnEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            game_id: string;
            /**
             * @description Your side.
             * @enum {string}
             */
            side: "goat" | "tiger";
            opponent?: components["schemas"]["Player"];
            tournament_id?: string | null;
            last_move?: string | null;
            /**
             * Format: date-time
             * @description When the side to move runs out of time, or an offer of a rematch lapses.
             */
            deadline?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "your_turn";
        };
        MyGameEndedEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            game_id: string;
            /**
             * @description Your side.
             * @enum {string}
             */
            side: "goat" | "tiger";
            opponent?: components["schemas"]["Player"];
            tournament_id?: string | null;
            last_move?: string | null;
            /**
             * Format: date-time
             * @description When the side to move runs out of time, or an offer of a rematch lapses.
             */
            deadline?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_ended";
        };
        /** @description Your opponent has made, withdrawn or answered an offer. */
        MyOfferEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            game_id: string;
            /**
             * @description Your side.
             * @enum {string}
             */
            side: "goat" | "tiger";
            opponent?: components["schemas"]["Player"];
            tournament_id?: string | null;
            last_move?: string | null;
            /**
             * Format: date-time
             * @description When the side to move runs out of time, or an offer of a rematch lapses.
             */
            deadline?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer";
            /** @description `draw`, `takeback`, `rematch`. More may be added. */
            kind: string;
            /** @description `offered`, `declined`, `withdrawn`, `accepted`. More may be added. */
            action: string;
        };
        /** @description A chat of yours has a new message. Those that soon follow it bring no event. */
        MyMessageEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "message";
            game_id: string | null;
            tournament_id: string | null;
            /** @description Who wrote, in a game. */
            opponent?: Omit<components["schemas"]["Player"], "type">;
        };
        /** @description Someone has taken the other seat, and the game starts when you are both at the room. */
        OpponentWaitingEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "opponent_waiting";
            room_id: string;
            opponent: components["schemas"]["Player"];
        };
        /** @description A challenge from you or to you was made, or has ended. */
        ChallengeEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "challenge";
            challenge_id: string;
            /** @enum {string} */
            direction: "incoming" | "outgoing";
            /** @description `pending`, `accepted`, `declined`, `cancelled`, `expired`. More may be added. */
            status: string;
            game_id: string | null;
            opponent?: components["schemas"]["Player"];
            terms?: components["schemas"]["ChallengeTerms"];
            /** @description `later`, `clock`, `ruleset`, `side`, `rated`, `unrated`. More may be added. */
            decline_reason?: string | null;
            /**
             * Format: date-time
             * @description When a pending one expires.
             */
            deadline?: string | null;
        };
        /** @description A moderator has acted on you, or has undone that. */
        ModerationEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /** @description `warn`, `mute`, `suspend`, `clear_name`, `clear_room_name`, `hide_message`, `mark_cheat`. More may be added. */
            measure: string;
            /** @description In the moderator's words. */
            reason: string;
            /**
             * Format: date-time
             * @description When a mute or a suspension ends.
             */
            until: string | null;
            readonly undone: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "moderation";
        };
        /** @description An opponent has been marked as a cheat, and you have the points back that you lost. */
        RefundEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rating_refund";
            ruleset: string;
            points: number;
        };
        /** @description News of a tournament that you entered. Your games in it come as any others do. */
        MyTournamentEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tournament";
            tournament_id: string;
            /** @description `rescheduled`, `started`, `announcement`, `finished`, `cancelled`, `bye`, `walkover`, `paused`, `corrected`, `removed`. More may be added. */
            action: string;
        };
        /** @description The newest open rooms */
        LobbySnapshot: {
            /** @constant */
            type: "snapshot";
            rooms: components["schemas"]["Room"][];
        };
        /** @description A room has opened */
        RoomAdded: {
            /** @constant */
            type: "room_added";
            room: components["schemas"]["Room"];
        };
        /** @description A seat has changed */
        RoomChanged: {
            /** @constant */
            type: "room_changed";
            room: components["schemas"]["Room"];
        };
        /** @description A room is no longer listed */
        RoomRemoved: {
            /** @constant */
            type: "room_removed";
            room_id: string;
        };
        /** @description Comes first, without `after` */
        TournamentSnapshot: {
            /** @constant */
            type: "snapshot";
            tournament: components["schemas"]["Tournament"];
        };
        /** @description Fetch the tournament again. */
        TournamentEditedEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "edited";
        };
        /** @description Somebody has joined, paused, left or been removed. */
        EntrantEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant";
            entrant_id: number;
            /** @description `active`, `paused`, `withdrawn`, `removed`. More may be added. */
            entrant_status: string;
        };
        TournamentStartedEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "started";
        };
        RoundStartedEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_started";
        };
        LegStartedEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game_started";
            leg_id: number;
            game_id: string;
        };
        LegResultEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "result";
            leg_id: number;
            game_id: string | null;
            /** @description `goat`, `tiger`, `draw`, `neither`. More may be added. */
            result: string;
            corrected: boolean;
        };
        /** @description The last round ends with `ended` instead. */
        RoundEndedEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_ended";
        };
        AnnouncementEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "announcement";
            text: string;
        };
        TournamentEndedEvent: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: number;
            tournament_id: string;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ended";
        };
        /** @description Comes first, without `after`, with the latest messages */
        ChatSnapshot: {
            /** @constant */
            type: "snapshot";
            messages: components["schemas"]["Message"][];
            last_event_id: number;
            /** @description `text`, `presets` or `nothing`. */
            may_send: string;
            /** Format: date-time */
            muted_until: string | null;
        };
        Message: {
            /** @constant */
            type: "message";
            /** @description It rises, with gaps, in each chat. */
            id: number;
            user: components["schemas"]["UserPlayer"];
            /** @description A preset's is in the reader's language. */
            readonly text: string;
            /** @description `hello`, `good_luck`, `good_move`, `oops`, `good_game`, `thanks`, `play_again`, `goodbye`. More may be added. */
            preset: string | null;
            /** Format: date-time */
            sent_at: string;
        };
        /** @description For each side, the kinds of offer that it may make now. */
        CanOffer: {
            goat: string[];
            tiger: string[];
        };
        ChallengeTerms: {
            ruleset: string;
            clock: components["schemas"]["TimeControl"] | null;
            rated: boolean;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            private: boolean;
            /** @description Null for the usual start. */
            position: string | null;
            /**
             * @description The challenger's.
             * @enum {string}
             */
            side: "goat" | "tiger" | "random";
        };
        Claim: {
            /**
             * @description Who may claim.
             * @enum {string}
             */
            by: "goat" | "tiger";
            /**
             * Format: date-time
             * @description From when.
             */
            at: string;
            /**
             * @description What claiming does.
             * @enum {string}
             */
            outcome: "win" | "abort";
        };
        /** @description The times as they stood at `as_of`. The `Server-Time` header says what time it is now. */
        Clock: {
            initial_seconds?: number;
            increment_seconds?: number;
            days_per_move?: number;
            goat_ms: number;
            tiger_ms: number;
            /** Format: date-time */
            as_of: string;
            /** @enum {string|null} */
            running: "goat" | "tiger" | null;
        };
        FieldError: {
            field: string;
            /** @description Stable. New codes may appear. */
            code: string;
            /** @description What fills the message in. */
            params: {
                [key: string]: unknown;
            };
            /** @description For a player, in their language. */
            message: string;
        };
        /**
         * @example {
         *       "id": "g4t8w2r6p0d3f7j1s5xc",
         *       "kind": "ai",
         *       "ruleset": "bagh-bakri",
         *       "private": false,
         *       "rated": false,
         *       "campaign_level": null,
         *       "tournament_id": null,
         *       "round": null,
         *       "players": {
         *         "goat": {
         *           "type": "user",
         *           "id": "7kq2m9x4c8v1b5n3z6hd",
         *           "username": "player1",
         *           "display_name": null,
         *           "is_guest": false,
         *           "is_bot": false,
         *           "is_house": false,
         *           "ai_level": null
         *         },
         *         "tiger": {
         *           "type": "ai",
         *           "ai_level": 3
         *         }
         *       },
         *       "start_position": "T3T/5/5/5/T3T g 20 0",
         *       "created_at": "2030-01-01T12:00:00.000Z",
         *       "moves": [
         *         "c3"
         *       ],
         *       "status": "active",
         *       "result": null,
         *       "ply": 1,
         *       "revision": 1,
         *       "position": "T3T/5/2G2/5/T3T g 19 0",
         *       "clock": null,
         *       "abort_at": null,
         *       "offers": {
         *         "draw": null,
         *         "takeback": null,
         *         "rematch": null
         *       },
         *       "presence": null,
         *       "ai_unavailable": false,
         *       "ratings": null,
         *       "rematch_id": null,
         *       "ended_at": null,
         *       "turn": "goat",
         *       "board": {
         *         "a1": "tiger",
         *         "e1": "tiger",
         *         "c3": "goat",
         *         "a5": "tiger",
         *         "e5": "tiger"
         *       },
         *       "stacks": {},
         *       "goats_in_shed": 19,
         *       "goats_killed": 0,
         *       "opening_goats_left": 3,
         *       "trapped_tigers": [],
         *       "legal_moves": [
         *         "b1",
         *         "c1",
         *         "d1",
         *         "a2",
         *         "b2",
         *         "c2",
         *         "d2",
         *         "e2",
         *         "a3",
         *         "b3",
         *         "d3",
         *         "e3",
         *         "a4",
         *         "b4",
         *         "c4",
         *         "d4",
         *         "e4",
         *         "b5",
         *         "c5",
         *         "d5"
         *       ],
         *       "unrated_reason": null,
         *       "can_offer": {
         *         "goat": [
         *           "takeback"
         *         ],
         *         "tiger": []
         *       },
         *       "claim": null,
         *       "last_event_id": 2
         *     }
         */
        Game: {
            /** @description `online`, `ai`, `local`, `imported`. More may be added. */
            kind: string;
            ruleset: string;
            private: boolean;
            rated: boolean;
            campaign_level: number | null;
            tournament_id: string | null;
            round: number | null;
            players: components["schemas"]["Players"];
            start_position: string;
            /** Format: date-time */
            created_at: string;
            /** @description `active`, `finished`, `aborted`. More may be added. */
            status: string;
            result: components["schemas"]["Result"] | null;
            /** @description How many moves are on the board. */
            ply: number;
            /** @description Rises with every move and takeback. */
            revision: number;
            position: string;
            /**
             * @description It does not always alternate.
             * @enum {string}
             */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description The points with more than one goat. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            /** @description To place before the tigers first move. */
            opening_goats_left: number;
            trapped_tigers: string[];
            /** @description In a chain: the further jumps, and `stop`. */
            legal_moves: string[];
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: date-time
             * @description Until both sides have moved: when the next move is too late.
             */
            abort_at: string | null;
            offers: components["schemas"]["Offers"];
            can_offer: components["schemas"]["CanOffer"];
            /** @description While the side to move is away. */
            claim: components["schemas"]["Claim"] | null;
            /** @description In running online games. */
            presence: components["schemas"]["Presence"] | null;
            /** @description The AI's move is overdue. It comes once the AI service is back. */
            ai_unavailable: boolean;
            /** @description In rated games. */
            ratings: components["schemas"]["GameRatings"] | null;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            rematch_id: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: string;
            moves: string[];
            last_event_id: number;
        };
        GameRatings: {
            goat: components["schemas"]["SideRating"];
            tiger: components["schemas"]["SideRating"];
        };
        /** @description For each kind of offer, the side that has made it. */
        Offers: {
            /** @enum {string|null} */
            draw: "goat" | "tiger" | null;
            /** @enum {string|null} */
            takeback: "goat" | "tiger" | null;
            /** @enum {string|null} */
            rematch: "goat" | "tiger" | null;
        };
        Player: components["schemas"]["UserPlayer"] | components["schemas"]["AiPlayer"] | components["schemas"]["NamedPlayer"];
        Players: {
            goat: components["schemas"]["Player"];
            tiger: components["schemas"]["Player"];
        };
        Presence: {
            goat: components["schemas"]["SidePresence"];
            tiger: components["schemas"]["SidePresence"];
        };
        /**
         * @description The codes that this version gives. A later one may give more.
         * @enum {string}
         */
        ProblemCode: "account_required" | "account_suspended" | "already_playing" | "cap_reached" | "challenge_closed" | "challenge_pending" | "challenger_busy" | "chat_closed" | "forbidden" | "game_not_over" | "game_over" | "game_started" | "has_rated_games" | "idempotency_key_reused" | "illegal_move" | "impossible_position" | "in_rated_game" | "inexpressible_game" | "insufficient_scope" | "invalid_credentials" | "invalid_email_token" | "invalid_move" | "invalid_position" | "invalid_record" | "invalid_request" | "invalid_reset_token" | "invalid_ruleset" | "invalid_token" | "level_locked" | "malformed_json" | "method_not_allowed" | "muted" | "no_offer" | "no_result" | "not_a_player" | "not_found" | "not_reviewed" | "not_the_organiser" | "not_your_turn" | "nothing_to_verify" | "offer_not_allowed" | "offer_pending" | "offer_too_soon" | "opponent_not_gone" | "rate_limited" | "removed_from_tournament" | "request_in_progress" | "room_closed" | "seat_taken" | "seek_matched" | "seek_too_soon" | "server_error" | "stale_revision" | "token_required" | "too_few_players" | "too_large" | "too_late_to_abort" | "tournament_full" | "tournament_over" | "tournament_started" | "unavailable" | "unknown_command" | "unpublished_ruleset" | "username_taken" | "webhook_off" | "wrong_entry_code" | "wrong_password";
        Result: {
            /**
             * @description Null for a draw.
             * @enum {string|null}
             */
            winner: "goat" | "tiger" | null;
            /** @description `goats_killed`, `tigers_trapped`, `goats_trapped`, `repetition`, `no_progress`, `resignation`, `timeout`, `abandonment`, `agreement`, `forfeit`. More may be added. */
            reason: string;
        };
        /**
         * @example {
         *       "ruleset": "bagh-bakri",
         *       "clock": null,
         *       "rated": false,
         *       "unrated_reason": null,
         *       "private": false,
         *       "position": null,
         *       "id": "r9b3h7l1q5w8z2c6k0mv",
         *       "name": "",
         *       "status": "open",
         *       "seats": {
         *         "goat": {
         *           "type": "user",
         *           "id": "7kq2m9x4c8v1b5n3z6hd",
         *           "username": "player1",
         *           "display_name": null,
         *           "is_guest": false,
         *           "is_bot": false,
         *           "is_house": false,
         *           "ai_level": null
         *         },
         *         "tiger": null
         *       },
         *       "away": [],
         *       "creator_id": "7kq2m9x4c8v1b5n3z6hd",
         *       "start_when_present": false,
         *       "close_when_empty": false,
         *       "game_id": null,
         *       "created_at": "2030-01-01T12:00:00.000Z"
         *     }
         */
        Room: {
            ruleset: string;
            clock: components["schemas"]["TimeControl"] | null;
            rated: boolean;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            private: boolean;
            /** @description Null for the usual start. */
            position: string | null;
            id: string;
            name: string;
            /** @description `open`, `playing`, `closed`. More may be added. */
            status: string;
            seats: components["schemas"]["Seats"];
            /** @description The seats whose players are away. */
            away: ("goat" | "tiger")[];
            /** @description The user who may close it. */
            creator_id: string | null;
            start_when_present: boolean;
            close_when_empty: boolean;
            game_id: string | null;
            /** Format: date-time */
            created_at: string;
        };
        Tournament: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: string;
            /** @description Blank once the organiser's account is deleted. */
            name: string;
            organiser: components["schemas"]["UserPlayer"] | null;
            /** @description `arena`, `swiss`, `round_robin`. More may be added. */
            format: string;
            ruleset: string;
            clock: components["schemas"]["TimeControl"];
            rated: boolean;
            minutes: number | null;
            games_per_pairing: number;
            pause_seconds: number;
            house_bots: boolean;
            readonly has_entry_code: boolean;
            /** @description The latest. */
            announcement: string | null;
            /** Format: date-time */
            created_at: string;
            last_event_id: number;
        };
        UserPlayer: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "user";
            id: string;
            username: string;
            /** @description Not unique: show the username beside it. */
            display_name: string | null;
            is_guest: boolean;
            is_bot: boolean;
            /** @description One of the server's own bots. */
            is_house: boolean;
            /** @description A house bot's. */
            ai_level: number | null;
        };
        AiPlayer: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ai";
            ai_level: number;
        };
        /** @description A player of an imported game, or a deleted account. */
        NamedPlayer: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "named";
            name: string;
        };
        Seats: {
            goat: components["schemas"]["UserPlayer"] | null;
            tiger: components["schemas"]["UserPlayer"] | null;
        };
        SidePresence: {
            present: boolean;
            /**
             * Format: date-time
             * @description From when the opponent may claim the win, on this side's turn.
             */
            claimable_at: string | null;
        };
        SideRating: {
            /** @description When the game started. */
            rating: number;
            provisional: boolean;
            /** @description Null unless the game moved it. */
            change: number | null;
        };
        TimeControl: {
            initial_seconds?: number;
            increment_seconds?: number;
            days_per_move?: number;
        };
        /** @enum {string} */
        Side: "goat" | "tiger";
        /** @enum {string} */
        OfferAction: "offer" | "ask" | "accept" | "decline";
        /** @enum {string} */
        ChallengeEventDirection: "incoming" | "outgoing";
        /** @enum {string} */
        AskedSide: "goat" | "tiger" | "random";
        /** @enum {string} */
        ClaimOutcome: "win" | "abort";
        /** @description It has a further field for each other kind of thing that the account has stored. */
        AccountExport: {
            format_version: number;
            /** Format: date-time */
            exported_at: string;
            account: components["schemas"]["Me"];
            tokens: components["schemas"]["Token"][];
            games: {
                [key: string]: unknown;
            }[];
        };
        /** @description From 0 to 100. Random moves get about 20. Null for a side that never had a choice. */
        Accuracy: {
            /** Format: double */
            goat: number | null;
            /** Format: double */
            tiger: number | null;
        };
        AiLevel: {
            ai_level: number;
            name: string;
            description: string;
            /** @description The rulesets in which this level never errs, because this server has their solution. Elsewhere it searches. */
            readonly perfect_in: string[];
        };
        AiLevelList: {
            results: components["schemas"]["AiLevel"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        AllowedApp: {
            client_id: string;
            name: string;
            /** @description Its developer's username. */
            owner: string | null;
        };
        AnalysedMove: {
            move: string;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            /** @description To the end, where that is known. */
            plies: number | null;
            /** @description Higher is better for the mover. */
            score: number | null;
            /** @description The win needs more plies than `no_progress` allows, so the game would be drawn. `false` if left out. */
            drawn_by_no_progress?: boolean;
        };
        Analysis: {
            id: string;
            /** @description `pending`, `done`, `failed`. More may be added. */
            status: string;
            ruleset: string;
            position: string;
            /** @description Whether it comes from a solution, not a search. */
            exact: boolean;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            /** @description The win needs more plies than `no_progress` allows, so the game would be drawn. `false` if left out. */
            drawn_by_no_progress?: boolean;
            best_move: string | null;
            /** @description Best first. */
            moves: components["schemas"]["AnalysedMove"][];
        };
        /**
         * @example {
         *       "ruleset": "bagh-chal",
         *       "position": "T3T/5/2G2/5/T3T t 19 0"
         *     }
         */
        AnalysisInput: {
            /**
             * @description An id from GET or POST /rulesets.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            position: string;
        };
        /**
         * @example {
         *       "text": "Tea after this round."
         *     }
         */
        AnnouncementInput: {
            text: string;
        };
        App: {
            client_id: string;
            name: string;
            readonly redirect_uris: string[];
            readonly confidential: boolean;
            /** Format: date-time */
            created_at: string;
        };
        /**
         * @example {
         *       "name": "Pocket Tigers",
         *       "redirect_uris": [
         *         "https://app.example.org/callback"
         *       ]
         *     }
         */
        AppChangeInput: {
            /** @description Shown to users when the app asks for access. */
            name: string;
            /** @description Matched exactly, but for the port of a loopback address. */
            redirect_uris: string[];
        };
        /**
         * @example {
         *       "name": "Pocket Tigers",
         *       "redirect_uris": [
         *         "https://app.example.org/callback"
         *       ]
         *     }
         */
        AppInput: {
            /** @description Shown to users when the app asks for access. */
            name: string;
            /** @description Matched exactly, but for the port of a loopback address. */
            redirect_uris: string[];
            /** @description Whether it runs on a server, and so can keep a secret. `false` if left out. */
            confidential?: boolean | null;
        };
        AppList: {
            results: components["schemas"]["App"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        AppWithSecret: {
            client_id: string;
            name: string;
            readonly redirect_uris: string[];
            readonly confidential: boolean;
            /** Format: date-time */
            created_at: string;
            /** @description Shown only now. Null unless the app is confidential. */
            client_secret: string | null;
        };
        /**
         * @example {
         *       "moves": [
         *         "c3"
         *       ]
         *     }
         */
        AttemptInput: {
            /** @description All the moves so far, the replies included. */
            moves: string[];
            /** @description Fail, and see the solution. `moves` may be empty. `false` if left out. */
            give_up?: boolean | null;
        };
        Authorization: {
            app: components["schemas"]["AllowedApp"];
            scopes: string[];
            /**
             * Format: date-time
             * @description When it last got a token.
             */
            last_issued_at: string;
        };
        AuthorizationList: {
            results: components["schemas"]["Authorization"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /** @description The win with the fewest takebacks and, among those, the fewest plies. */
        BestWin: {
            /** @description Null if the game was deleted. */
            game_id: string | null;
            takebacks: number;
            plies: number;
            /** Format: date-time */
            won_at: string;
        };
        Block: {
            /** @description Who is blocked. */
            user: components["schemas"]["UserPlayer"];
            /** Format: date-time */
            created_at: string;
        };
        BlockList: {
            results: components["schemas"]["Block"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        BoardMove: {
            move: string;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            /** @description To the end, where that is known. */
            plies: number | null;
            /** @description Higher is better for the mover. */
            score: number | null;
            /** @description The win needs more plies than `no_progress` allows, so the game would be drawn. `false` if left out. */
            drawn_by_no_progress?: boolean;
            /** @description After the move. */
            position: string;
        };
        Budget: {
            name: string;
            limit: number;
            description: string;
            window_seconds: number;
        };
        CampaignLevel: {
            /** @description From 1, for each side. */
            campaign_level: number;
            /**
             * @description The side that you play.
             * @enum {string}
             */
            side: "goat" | "tiger";
            won: boolean;
            /** @description Your finished games at this level. */
            record: components["schemas"]["CampaignRecord"];
            best: components["schemas"]["BestWin"] | null;
            name: string;
            description: string;
            ruleset: string;
            ai_level: number;
            /** @description The result if neither side erred: `goat`, `tiger` or `draw`. Null where it is unknown. Every level's opponent can be beaten. */
            outcome: string | null;
            /** @description Whether you may play it. */
            readonly unlocked: boolean;
        };
        CampaignLevelList: {
            results: components["schemas"]["CampaignLevel"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        CampaignRecord: {
            wins: number;
            draws: number;
            losses: number;
        };
        Cap: {
            name: string;
            limit: number;
            description: string;
        };
        Challenge: {
            ruleset: string;
            clock: components["schemas"]["TimeControl"] | null;
            rated: boolean;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            private: boolean;
            /** @description Null for the usual start. */
            position: string | null;
            /**
             * @description The challenger's.
             * @enum {string}
             */
            side: "goat" | "tiger" | "random";
            id: string;
            /** @description `pending`, `accepted`, `declined`, `cancelled`, `expired`. More may be added. */
            status: string;
            game_id: string | null;
            /** @enum {string} */
            direction: "incoming" | "outgoing";
            challenger: components["schemas"]["UserPlayer"];
            challenged: components["schemas"]["UserPlayer"];
            /** @description `later`, `clock`, `ruleset`, `side`, `rated`, `unrated`. More may be added. */
            decline_reason: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description While it is pending.
             */
            expires_at: string | null;
        };
        ChallengeList: {
            results: components["schemas"]["Challenge"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        ChatPreset: {
            preset: string;
            /** @description In the reader's language. */
            text: string;
        };
        ChatPresetList: {
            results: components["schemas"]["ChatPreset"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /**
         * @example {
         *       "result": "draw"
         *     }
         */
        CorrectionInput: {
            /**
             * @description Who gets the point.
             * @enum {string}
             */
            result: "goat" | "tiger" | "draw" | "neither";
        };
        /**
         * @example {
         *       "username": "player1",
         *       "password": "a long walk to the well"
         *     }
         */
        CredentialsInput: {
            username: string;
            password: string;
        };
        /**
         * @example {
         *       "reason": "later"
         *     }
         */
        DeclineInput: {
            /**
             * @description What doesn't suit you.
             * @enum {string|null}
             */
            reason?: "later" | "clock" | "ruleset" | "side" | "rated" | "unrated" | null;
        };
        /**
         * @example {
         *       "password": "a long walk to the well"
         *     }
         */
        DeletionInput: {
            /** @description A guest needs none. `""` if left out. */
            password?: string | null;
        };
        Delivery: {
            /** @description The `webhook-id` header of each attempt. */
            id: string;
            /** @description `pending`, `delivered`, `failed`. More may be added. */
            status: string;
            payload: components["schemas"]["WebhookPayload"];
            attempts: components["schemas"]["DeliveryAttempt"][];
            /** Format: date-time */
            next_attempt_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        DeliveryAttempt: {
            /** Format: date-time */
            at: string;
            duration_ms: number;
            status_code: number | null;
            /** @description For a person. Null on success. */
            error: string | null;
        };
        DeliveryList: {
            results: components["schemas"]["Delivery"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /**
         * @example {
         *       "email": "player1@example.org",
         *       "password": "a long walk to the well"
         *     }
         */
        EmailChangeInput: {
            /** @description An empty string removes it. */
            email: string;
            password: string;
        };
        /**
         * @example {
         *       "token": "the token in the mail's link"
         *     }
         */
        EmailTokenInput: {
            /** @description What follows `#token=` in the email's link. */
            token: string;
        };
        /**
         * @example {
         *       "entry_code": "mango"
         *     }
         */
        EntryInput: {
            entry_code?: string | null;
        };
        ExploredMove: {
            games: number;
            goat_wins: number;
            draws: number;
            tiger_wins: number;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            move: string;
            /** @description Others that mirror it here, and count as it. */
            symmetric_moves: string[];
        };
        /** @description The counts say how the games went, and `outcome` how best play ends, where that is known. */
        Explorer: {
            games: number;
            goat_wins: number;
            draws: number;
            tiger_wins: number;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            ruleset: string;
            position: string;
            /** @description Whether the outcomes come from a solution. */
            exact: boolean;
            /** @description The most played first. */
            moves: components["schemas"]["ExploredMove"][];
        };
        Follow: {
            /** @description Who is followed. */
            user: components["schemas"]["UserPlayer"];
            /** Format: date-time */
            created_at: string;
            readonly online: boolean;
            /** @description A public game that they are playing now. Null unless they are online. */
            readonly game_id: string | null;
        };
        FollowList: {
            results: components["schemas"]["Follow"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        GameEvent: components["schemas"]["GameStartedEvent"] | components["schemas"]["PlayersChangedEvent"] | components["schemas"]["MoveEvent"] | components["schemas"]["TakebackEvent"] | components["schemas"]["OfferEvent"] | components["schemas"]["PresenceEvent"] | components["schemas"]["ClockAdjustedEvent"] | components["schemas"]["AiAvailabilityEvent"] | components["schemas"]["GameEndedEvent"] | components["schemas"]["ReviewReadyEvent"];
        GameEventList: {
            results: components["schemas"]["GameEvent"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        GameList: {
            results: components["schemas"]["Game"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        GraphPoint: {
            ply: number;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            /**
             * Format: double
             * @description From -1, tigers have won, to 1, goats have.
             */
            advantage: number;
            /** @description The win takes longer than `no_progress` allows. */
            drawn_by_no_progress: boolean;
        };
        /** @description Mine, in all our finished games, rated or not. */
        HeadToHead: {
            wins: number;
            draws: number;
            losses: number;
        };
        /**
         * @example {
         *       "text": "1. G33 B1122 2. G32 Bx2242"
         *     }
         */
        ImportInput: {
            /**
             * @description For games that name none. By default, the first that allows their moves.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            /** @description One or more games, in any of the three formats. */
            text: string;
        };
        ImportNotes: {
            comments: components["schemas"]["RecordComment"][];
            /** @description Whether I imported it. */
            readonly mine: boolean;
        };
        ImportUploadInput: {
            /**
             * @description For games that name none. By default, the first that allows their moves.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            /** Format: uri */
            file: string;
        };
        /**
         * @example {
         *       "side": "tiger"
         *     }
         */
        JoinInput: {
            /**
             * @description Without a side, any free seat.
             * @enum {string|null}
             */
            side?: "goat" | "tiger" | "random" | null;
        };
        KeptRuleset: {
            ruleset: components["schemas"]["Ruleset"];
            /**
             * Format: date-time
             * @description When it joined the list.
             */
            created_at: string;
        };
        KeptRulesetList: {
            results: components["schemas"]["KeptRuleset"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Language: {
            code: string;
            /** @description In that language. */
            name: string;
        };
        LanguageList: {
            results: components["schemas"]["Language"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Leaderboard: {
            ruleset: string;
            /** @description How many people it lists. */
            players: number;
            /** @description What having the goats is worth, in rating points. Negative if the tigers lead. */
            goat_advantage: number;
        };
        LeaderboardEntry: {
            readonly rating: number;
            /** @description How unsure it is. It grows with idleness. */
            readonly deviation: number;
            /** @description The games that counted. */
            games: number;
            /** @description True from a deviation of 110. */
            readonly provisional: boolean;
            /** @description Equal ratings share one. Provisional ones come last. */
            readonly rank: number;
            user: components["schemas"]["UserPlayer"];
        };
        LeaderboardEntryList: {
            results: components["schemas"]["LeaderboardEntry"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        LeaderboardList: {
            results: components["schemas"]["Leaderboard"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /** @description One game of a pairing, played or not. */
        Leg: {
            id: number;
            round: number;
            board: number;
            /** @description 1, or 2 for a pairing's second game. */
            number: number;
            goat: components["schemas"]["Player"];
            /** @description Null in a bye. */
            tiger: components["schemas"]["Player"] | null;
            game_id: string | null;
            /** @description `waiting`, `playing`, `decided`, `void`. More may be added. */
            status: string;
            /** @description `goat`, `tiger`, `draw`, `neither`. More may be added. */
            result: string | null;
            forfeit: boolean;
            /** @description Whether the organiser changed the result. */
            corrected: boolean;
        };
        LegList: {
            results: components["schemas"]["Leg"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /** @description My blunders in one game, as puzzles. */
        Lesson: {
            game_id: string;
            /** @description `pending`, `done`, `failed`. More may be added. */
            status: string;
            /** @description In the game's order. Empty until `done`. */
            puzzles: components["schemas"]["Puzzle"][];
        };
        Limits: {
            /** @description Whether budgets and caps are switched on. */
            enforced: boolean;
            budgets: components["schemas"]["Budget"][];
            caps: components["schemas"]["Cap"][];
            max_body_bytes: number;
            max_import_bytes: number;
            max_frame_bytes: number;
            max_wait_seconds: number;
        };
        Line: {
            points: string[];
            /** @description No tiger jumps along a purple line. */
            purple: boolean;
        };
        LineInput: {
            points: string[];
            /** @description `false` if left out. */
            purple?: boolean | null;
        };
        LineMove: {
            move: string;
            /** @description After the move. */
            position: string;
        };
        Me: {
            id: string;
            username: string;
            /** @description Not unique: show the username beside it. */
            display_name: string | null;
            is_guest: boolean;
            is_bot: boolean;
            /** @description One of the server's own bots. */
            is_house: boolean;
            /** @description A house bot's. */
            ai_level: number | null;
            readonly is_suspended: boolean;
            /** @description In GET /users and GET /users/{username}. */
            online?: boolean;
            /** Format: date-time */
            created_at: string;
            /** @description By ruleset. A guest has none. */
            ratings: {
                [key: string]: components["schemas"]["Rating"];
            };
            /** @description Null while `Accept-Language` chooses. */
            language: string | null;
            /** @description Null if there is none, or the token lacks the scope `account`. */
            readonly email: string | null;
            /** @description `unverified`, which resets no password; `verified`; or `legacy`, stored before addresses were verified. Null when `email` is. */
            readonly email_status: string | null;
            /** @description Where to start GET /me/events. */
            readonly last_event_id: number;
        };
        /**
         * @description Either `text` or `preset`.
         * @example {
         *       "preset": "good_game"
         *     }
         */
        MessageInput: {
            text?: string | null;
            /** @enum {string|null} */
            preset?: "hello" | "good_luck" | "good_move" | "oops" | "good_game" | "thanks" | "play_again" | "goodbye" | null;
        };
        MessageList: {
            results: components["schemas"]["Message"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /**
         * @example {
         *       "side": "goat",
         *       "move": "c3",
         *       "killed": null,
         *       "ply": 1,
         *       "position": "T3T/5/2G2/5/T3T g 19 0",
         *       "trapped_tigers": [],
         *       "played_at": "2030-01-01T12:00:00.000Z",
         *       "clock": null
         *     }
         */
        Move: {
            /** @enum {string} */
            side: "goat" | "tiger";
            move: string;
            /** @description The point of the goat killed. */
            killed: string | null;
            ply: number;
            /** @description After the move. */
            position: string;
            readonly trapped_tigers: string[];
            /** Format: date-time */
            played_at: string;
            /** @description After the move. */
            clock: components["schemas"]["MoveClock"] | null;
        };
        MoveClock: {
            goat_ms: number | null;
            tiger_ms: number | null;
        };
        /**
         * @example {
         *       "move": "c3",
         *       "revision": 0
         *     }
         */
        MoveInput: {
            /** @description One of `legal_moves`: c3, a1-b2, a1xc3 or stop. */
            move: string;
            /** @description The revision that you saw. With it, a retry is safe. */
            revision?: number | null;
        };
        MoveList: {
            results: components["schemas"]["Move"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        MyEvent: components["schemas"]["MyGameStartedEvent"] | components["schemas"]["YourTurnEvent"] | components["schemas"]["MyGameEndedEvent"] | components["schemas"]["MyOfferEvent"] | components["schemas"]["MyMessageEvent"] | components["schemas"]["OpponentWaitingEvent"] | components["schemas"]["ChallengeEvent"] | components["schemas"]["ModerationEvent"] | components["schemas"]["RefundEvent"] | components["schemas"]["MyTournamentEvent"];
        MyEventList: {
            results: components["schemas"]["MyEvent"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        MyPlace: {
            /** @description The entrant's. */
            id: number;
            /** @description Null for one who was removed. */
            rank: number | null;
            /** @description Whether another has the same rank. */
            tied: boolean;
            user: components["schemas"]["Player"];
            /** @description `active`, `paused`, `withdrawn`, `removed`. More may be added. */
            status: string;
            /** Format: double */
            points: number;
            /** Format: double */
            buchholz: number;
            /** Format: double */
            sonneborn_berger: number;
            wins: number;
            draws: number;
            losses: number;
            /** @description Wins in a row. */
            streak: number;
            /** @description My running game. */
            readonly game_id: string | null;
        };
        /**
         * @example {
         *       "username": "player2",
         *       "clock": {
         *         "initial_seconds": 300,
         *         "increment_seconds": 3
         *       },
         *       "rated": true
         *     }
         */
        NewChallengeInput: {
            /**
             * @description An id from GET or POST /rulesets.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            clock?: components["schemas"]["TimeControlInput"] | null;
            /** @description `false` if left out. */
            rated?: boolean | null;
            /** @description `false` if left out. */
            private?: boolean | null;
            /** @description Where to start, if not at the beginning. Such a game is unrated. */
            position?: string | null;
            /** @description Whom to challenge: a person or a bot. */
            username: string;
            /**
             * @description Yours.
             * @enum {string|null}
             */
            side?: "goat" | "tiger" | "random" | null;
        };
        /**
         * @example {
         *       "opponent": "ai",
         *       "ai_level": 3,
         *       "side": "goat"
         *     }
         */
        NewGameInput: {
            /**
             * @description `local`: one token plays both sides.
             * @enum {string}
             */
            opponent: "ai" | "local";
            /**
             * @description An id from /rulesets. `bagh-bakri` if left out.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            /**
             * @description Your side against the AI. `"goat"` if left out.
             * @enum {string|null}
             */
            side?: "goat" | "tiger" | "random" | null;
            /** @description 3 if left out. 0 is for a child's first game. */
            ai_level?: number | null;
            /** @description A level of that side from GET /campaign. It sets `ruleset` and `ai_level`, and allows no `clock` or `position`. */
            campaign_level?: number | null;
            clock?: components["schemas"]["TimeControlInput"] | null;
            /** @description Where to start, if not at the beginning. */
            position?: string | null;
            /** @description `false` if left out. */
            private?: boolean | null;
            /** @description It won't be, and `unrated_reason` will say why. `false` if left out. */
            rated?: boolean | null;
        };
        /**
         * @example {
         *       "name": "Evening game",
         *       "side": "goat",
         *       "clock": {
         *         "initial_seconds": 300,
         *         "increment_seconds": 3
         *       }
         *     }
         */
        NewRoomInput: {
            /**
             * @description An id from GET or POST /rulesets.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            clock?: components["schemas"]["TimeControlInput"] | null;
            /** @description `false` if left out. */
            rated?: boolean | null;
            /** @description Unlisted: its id is the invitation. `false` if left out. */
            private?: boolean | null;
            /** @description Where to start, if not at the beginning. Such a game is unrated. */
            position?: string | null;
            /** @description `""` if left out. */
            name?: string | null;
            /**
             * @description With a side, you sit down.
             * @enum {string|null}
             */
            side?: "goat" | "tiger" | "random" | null;
            /** @description With both seats taken, wait until neither player is away. `false` if left out. */
            start_when_present?: boolean | null;
            /** @description Close when its last player leaves. `false` if left out. */
            close_when_empty?: boolean | null;
        };
        /**
         * @example {
         *       "id": "aadu-puli",
         *       "name": "Eight kills",
         *       "points": [
         *         {
         *           "name": "a1",
         *           "x": 0.5,
         *           "y": 0
         *         },
         *         {
         *           "name": "a2",
         *           "x": 0,
         *           "y": 0.4
         *         },
         *         {
         *           "name": "b2",
         *           "x": 0.3,
         *           "y": 0.4
         *         },
         *         {
         *           "name": "c2",
         *           "x": 0.4333,
         *           "y": 0.4
         *         },
         *         {
         *           "name": "d2",
         *           "x": 0.5667,
         *           "y": 0.4
         *         },
         *         {
         *           "name": "e2",
         *           "x": 0.7,
         *           "y": 0.4
         *         },
         *         {
         *           "name": "f2",
         *           "x": 1,
         *           "y": 0.4
         *         },
         *         {
         *           "name": "a3",
         *           "x": 0,
         *           "y": 0.58
         *         },
         *         {
         *           "name": "b3",
         *           "x": 0.21,
         *           "y": 0.58
         *         },
         *         {
         *           "name": "c3",
         *           "x": 0.4033,
         *           "y": 0.58
         *         },
         *         {
         *           "name": "d3",
         *           "x": 0.5967,
         *           "y": 0.58
         *         },
         *         {
         *           "name": "e3",
         *           "x": 0.79,
         *           "y": 0.58
         *         },
         *         {
         *           "name": "f3",
         *           "x": 1,
         *           "y": 0.58
         *         },
         *         {
         *           "name": "a4",
         *           "x": 0,
         *           "y": 0.76
         *         },
         *         {
         *           "name": "b4",
         *           "x": 0.12,
         *           "y": 0.76
         *         },
         *         {
         *           "name": "c4",
         *           "x": 0.3733,
         *           "y": 0.76
         *         },
         *         {
         *           "name": "d4",
         *           "x": 0.6267,
         *           "y": 0.76
         *         },
         *         {
         *           "name": "e4",
         *           "x": 0.88,
         *           "y": 0.76
         *         },
         *         {
         *           "name": "f4",
         *           "x": 1,
         *           "y": 0.76
         *         },
         *         {
         *           "name": "a5",
         *           "x": 0,
         *           "y": 1
         *         },
         *         {
         *           "name": "b5",
         *           "x": 0.3333,
         *           "y": 1
         *         },
         *         {
         *           "name": "c5",
         *           "x": 0.6667,
         *           "y": 1
         *         },
         *         {
         *           "name": "d5",
         *           "x": 1,
         *           "y": 1
         *         }
         *       ],
         *       "lines": [
         *         {
         *           "points": [
         *             "a2",
         *             "b2",
         *             "c2",
         *             "d2",
         *             "e2",
         *             "f2"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a3",
         *             "b3",
         *             "c3",
         *             "d3",
         *             "e3",
         *             "f3"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a4",
         *             "b4",
         *             "c4",
         *             "d4",
         *             "e4",
         *             "f4"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a5",
         *             "b5",
         *             "c5",
         *             "d5"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a2",
         *             "a3",
         *             "a4"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "f2",
         *             "f3",
         *             "f4"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a1",
         *             "b2",
         *             "b3",
         *             "b4",
         *             "a5"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a1",
         *             "c2",
         *             "c3",
         *             "c4",
         *             "b5"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a1",
         *             "d2",
         *             "d3",
         *             "d4",
         *             "c5"
         *           ],
         *           "purple": false
         *         },
         *         {
         *           "points": [
         *             "a1",
         *             "e2",
         *             "e3",
         *             "e4",
         *             "d5"
         *           ],
         *           "purple": false
         *         }
         *       ],
         *       "tigers": [
         *         "a1",
         *         "c2",
         *         "d2"
         *       ],
         *       "goats": 15,
         *       "opening_goats": 1,
         *       "kills_to_win": 8,
         *       "no_progress_plies": 150
         *     }
         */
        NewRulesetInput: {
            /** @description Public. Rules keep the name under which they were first stored. `""` if left out. */
            name?: string | null;
            points: components["schemas"]["PointInput"][];
            lines: components["schemas"]["LineInput"][];
            /** @description Where they start. */
            tigers: string[];
            /** @description In all, on the board and in the shed. */
            goats: number;
            opening_goats: number;
            kills_to_win: number;
            /** @description `150` if left out. */
            no_progress_plies?: number | null;
            /** @description How many start on each point. */
            start_goats?: {
                [key: string]: number;
            } | null;
            /** @description Where a goat may slide onto other goats. */
            restack_points?: string[] | null;
            /** @description Whether a tiger that has killed may jump again. */
            chains?: boolean | null;
        };
        /**
         * @example {
         *       "clock": {
         *         "initial_seconds": 300,
         *         "increment_seconds": 3
         *       },
         *       "rated": true
         *     }
         */
        NewSeekInput: {
            /**
             * @description An id from GET or POST /rulesets.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            clock: components["schemas"]["TimeControlInput"];
            /** @description `false` if left out. */
            rated?: boolean | null;
            /** @description `false` if left out. */
            private?: boolean | null;
            /** @description Where to start, if not at the beginning. Such a game is unrated. */
            position?: string | null;
            /**
             * @description Without one, your sides are kept in balance.
             * @enum {string|null}
             */
            side?: "goat" | "tiger" | "random" | null;
            /** @description With nobody found by then, the house bot nearest in rating takes the seek. */
            house_after_seconds?: number | null;
        };
        /**
         * @description What belongs to another format is ignored.
         * @example {
         *       "name": "Club evening",
         *       "format": "swiss",
         *       "clock": {
         *         "initial_seconds": 300,
         *         "increment_seconds": 3
         *       },
         *       "rounds": 4
         *     }
         */
        NewTournamentInput: {
            name: string;
            /** @enum {string} */
            format: "arena" | "swiss" | "round_robin";
            clock: components["schemas"]["TimeControlInput"];
            /**
             * @description An id from GET or POST /rulesets.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            rated?: boolean | null;
            /**
             * Format: date-time
             * @description Without it, the organiser starts it.
             */
            starts_at?: string | null;
            /** @description An arena's length. 60 if left out. */
            minutes?: number | null;
            /** @description In a Swiss. If left out, the size of the field decides. */
            rounds?: number | null;
            /** @description 2 if left out. An arena has 1. */
            games_per_pairing?: number | null;
            /** @description Between rounds: 30 if left out. In an arena, after each game: 0 if left out. */
            pause_seconds?: number | null;
            entry_code?: string | null;
            /** @description Whether a house bot fills an odd seat. */
            house_bots?: boolean | null;
        };
        NewWebhook: {
            id: string;
            url: string;
            events: string[];
            active: boolean;
            /** @description `owner`, `failing`, `gone`, `operator`. More may be added. */
            off_reason: string | null;
            /** Format: date-time */
            last_success_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description Verifies the signatures. It is shown only here. */
            secret: string;
        };
        /**
         * @example {
         *       "url": "https://app.example.org/hooks",
         *       "events": [
         *         "your_turn"
         *       ]
         *     }
         */
        NewWebhookInput: {
            /** @description A public http or https URL. */
            url: string;
            /** @description By default, all of them. */
            events?: ("game_started" | "your_turn" | "game_ended" | "offer" | "message" | "opponent_waiting" | "challenge" | "moderation" | "rating_refund" | "tournament")[] | null;
        };
        /**
         * @example {
         *       "obx": "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1"
         *     }
         */
        ObxInput: {
            /** @description A position, such as `TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 mB1 #g1`. */
            obx: string;
        };
        ObxReply: {
            /** @description The position as you sent it. */
            input: string;
            /** @description The position after the move. */
            obx: string;
            /** @description `mC3`, `mA1B1` or `mA1C1(B1)`; `-` if the game is over. */
            move: string;
        };
        /**
         * @example {
         *       "action": "offer"
         *     }
         */
        OfferInput: {
            /**
             * @description `offer` accepts the opponent's offer if there is one; `ask` never does. `decline` also withdraws your own. `"offer"` if left out.
             * @enum {string|null}
             */
            action?: "offer" | "ask" | "accept" | "decline" | null;
        };
        /**
         * @example {
         *       "current_password": "a long walk to the well",
         *       "new_password": "five goats in a row"
         *     }
         */
        PasswordChangeInput: {
            current_password: string;
            new_password: string;
        };
        /**
         * @example {
         *       "private": false
         *     }
         */
        PatchedImportChangeInput: {
            /** @description False lets anyone see it, with its names and comments. */
            private?: boolean;
        };
        /**
         * @example {
         *       "challenges": "following",
         *       "appear_online": false
         *     }
         */
        PatchedPrivacyInput: {
            /** @enum {string|null} */
            challenges?: "everyone" | "following" | "nobody" | null;
            /** @enum {string|null} */
            messages?: "everyone" | "following" | "nobody" | null;
            appear_online?: boolean | null;
        };
        /**
         * @example {
         *       "display_name": "सीता",
         *       "language": "ne"
         *     }
         */
        PatchedProfileInput: {
            /** @description In any script, and at most 50 characters once normalised. */
            display_name?: string | null;
            /** @description A code from GET /languages. */
            language?: string | null;
        };
        /**
         * @description What is left out stays. A null `starts_at` or a blank `entry_code` takes it away.
         * @example {
         *       "rounds": 5
         *     }
         */
        PatchedTournamentChangeInput: {
            name?: string | null;
            /** @enum {string|null} */
            format?: "arena" | "swiss" | "round_robin" | null;
            clock?: components["schemas"]["TimeControlInput"] | null;
            /**
             * @description An id from GET or POST /rulesets.
             * @example bagh-bakri
             * @example bagh-chal
             * @example aadu-puli
             */
            ruleset?: string | null;
            rated?: boolean | null;
            /**
             * Format: date-time
             * @description Without it, the organiser starts it.
             */
            starts_at?: string | null;
            /** @description An arena's length. 60 if left out. */
            minutes?: number | null;
            /** @description In a Swiss. If left out, the size of the field decides. */
            rounds?: number | null;
            /** @description 2 if left out. An arena has 1. */
            games_per_pairing?: number | null;
            /** @description Between rounds: 30 if left out. In an arena, after each game: 0 if left out. */
            pause_seconds?: number | null;
            entry_code?: string | null;
            /** @description Whether a house bot fills an odd seat. */
            house_bots?: boolean | null;
        };
        /**
         * @example {
         *       "active": true
         *     }
         */
        PatchedWebhookChangeInput: {
            /** @description A public http or https URL. */
            url?: string | null;
            events?: ("game_started" | "your_turn" | "game_ended" | "offer" | "message" | "opponent_waiting" | "challenge" | "moderation" | "rating_refund" | "tournament")[] | null;
            /** @description Switched on again, it starts with the next event. */
            active?: boolean | null;
        };
        PersonalToken: {
            id: string;
            /** @description Null for a log-in's token. */
            name: string | null;
            /** @description A log-in's browser and system, if they are known. */
            device: string | null;
            scopes: string[];
            /** @description Whether this request came with it. */
            readonly current: boolean;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description To the hour.
             */
            last_used_at: string;
            /** Format: date-time */
            expires_at: string | null;
            /** @description Shown only now. Send it as `Authorization: Bearer`. */
            token: string;
        };
        /**
         * @example {
         *       "name": "my bot",
         *       "scopes": [
         *         "read",
         *         "play"
         *       ]
         *     }
         */
        PersonalTokenInput: {
            /** @description To tell it from your other tokens. */
            name: string;
            /** @description `read` comes with any other. */
            scopes: ("read" | "play" | "account")[];
            /** @description Without it, never. */
            expires_in_seconds?: number | null;
        };
        Place: {
            /** @description The entrant's. */
            id: number;
            /** @description Null for one who was removed. */
            rank: number | null;
            /** @description Whether another has the same rank. */
            tied: boolean;
            user: components["schemas"]["Player"];
            /** @description `active`, `paused`, `withdrawn`, `removed`. More may be added. */
            status: string;
            /** Format: double */
            points: number;
            /** Format: double */
            buchholz: number;
            /** Format: double */
            sonneborn_berger: number;
            wins: number;
            draws: number;
            losses: number;
            /** @description Wins in a row. */
            streak: number;
        };
        PlaceList: {
            results: components["schemas"]["Place"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /**
         * @example {
         *       "ply": 2,
         *       "side": "goat",
         *       "ai_level": 5
         *     }
         */
        PlayOnInput: {
            /** @description Start after it. By default, the last. */
            ply?: number | null;
            /**
             * @description Your side. By default, the side to move.
             * @enum {string|null}
             */
            side?: "goat" | "tiger" | "random" | null;
            /** @description `3` if left out. */
            ai_level?: number | null;
            clock?: components["schemas"]["TimeControlInput"] | null;
            /** @description By default, as private as the replay. */
            private?: boolean | null;
            /** @description It won't be, and `unrated_reason` will say why. `false` if left out. */
            rated?: boolean | null;
        };
        Point: {
            name: string;
            /**
             * Format: double
             * @description From 0 at the left to 1 at the right.
             */
            x: number;
            /**
             * Format: double
             * @description From 0 at the top to 1 at the bottom.
             */
            y: number;
        };
        PointInput: {
            /** @description In reading order: a1, b1... then a2, b2... */
            name: string;
            /** Format: double */
            x: number;
            /** Format: double */
            y: number;
        };
        PositionAnalysis: {
            id: string;
            /** @description `pending`, `done`, `failed`. More may be added. */
            status: string;
            ruleset: string;
            position: string;
            /** @description Whether it comes from a solution, not a search. */
            exact: boolean;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome: string | null;
            /** @description The win needs more plies than `no_progress` allows, so the game would be drawn. `false` if left out. */
            drawn_by_no_progress?: boolean;
            best_move: string | null;
            /** @description Every legal move, best first. */
            moves: components["schemas"]["BoardMove"][];
            /** @description If the game is over in this position. */
            result: components["schemas"]["Result"] | null;
            /** @enum {string} */
            turn: "goat" | "tiger";
            trapped_tigers: string[];
        };
        PositionLine: {
            /** @description Before the first move. */
            position: string;
            moves: components["schemas"]["LineMove"][];
        };
        Privacy: {
            /** @description `everyone`, `following`, `nobody`. More may be added. */
            challenges: string;
            /** @description `everyone`, `following`, `nobody`. More may be added. */
            messages: string;
            appear_online: boolean;
            /**
             * Format: date-time
             * @description Until then I can send presets only.
             */
            muted_until: string | null;
        };
        /**
         * @description An RFC 9457 problem. Some codes add fields: `stale_revision` adds the current `game`.
         * @example {
         *       "type": "about:blank",
         *       "title": "Conflict",
         *       "status": 409,
         *       "code": "not_your_turn",
         *       "detail": "It is the other side's turn. Wait for their move.",
         *       "message": "It is the other side's turn. Wait for their move."
         *     }
         */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable. New codes may appear. */
            code: components["schemas"]["ProblemCode"] | string;
            /** @description What went wrong and what to do, for a person. */
            detail: string;
            /** @description For a player, in their language. */
            message: string;
            /** @description For `illegal_move` and `impossible_position`, the broken rule. */
            rule?: string | null;
            /** @description The rule's points and numbers. */
            params?: {
                [key: string]: unknown;
            };
            field_errors?: components["schemas"]["FieldError"][];
            errors?: {
                [key: string]: string[];
            };
            retry_after_seconds?: number;
            /** @description The name in GET /limits of the limit that was reached. */
            limit?: string | null;
            /** @description The game in the way, as for `already_playing`. */
            game_id?: string | null;
            /** @description For `challenge_pending`, the earlier challenge. */
            challenge_id?: string | null;
            /**
             * Format: date-time
             * @description For a claim that came too early.
             */
            claimable_at?: string | null;
            /**
             * Format: date-time
             * @description For `muted`.
             */
            muted_until?: string | null;
            /**
             * Format: date-time
             * @description For `account_suspended`.
             */
            suspended_until?: string | null;
            /** @description For `account_suspended`, the moderator's. */
            reason?: string | null;
            /** @description For `invalid_record`, the line that is wrong. */
            line?: number | null;
            /** @description For `invalid_record`, the ply that is wrong. */
            ply?: number | null;
            /** @description For `invalid_record`, the move that is wrong. */
            move?: string | null;
            game?: components["schemas"]["Game"];
        };
        PushKey: {
            /** @description In base64url: the `applicationServerKey`. */
            public_key: string;
        };
        PushKeysInput: {
            /** @description The browser's public key, in base64url. */
            p256dh: string;
            /** @description Its authentication secret, in base64url. */
            auth: string;
        };
        PushSubscription: {
            id: string;
            endpoint: string;
            /** @description Of its messages, unless the account has chosen one. */
            language: string;
            /** @description Whether this request's token made it. */
            readonly current: boolean;
            /** Format: date-time */
            created_at: string;
        };
        /**
         * @description What the browser's `PushSubscription.toJSON()` gives.
         * @example {
         *       "endpoint": "https://push.example.org/send/7kq2m9x4",
         *       "keys": {
         *         "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
         *         "auth": "BTBZMqHH6r4Tts7J_aSIgg"
         *       }
         *     }
         */
        PushSubscriptionInput: {
            /** @description A public http or https URL. */
            endpoint: string;
            keys: components["schemas"]["PushKeysInput"];
        };
        PushSubscriptionList: {
            results: components["schemas"]["PushSubscription"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Puzzle: {
            position: string;
            /** @enum {string} */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description As in a game. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            opening_goats_left: number;
            trapped_tigers: string[];
            legal_moves: string[];
            id: string;
            ruleset: string;
            /**
             * @description The solver's.
             * @enum {string}
             */
            side: "goat" | "tiger";
            /** @description `win`, `draw`. More may be added. */
            goal: string;
            /** @description False for a mistake that a search has judged. */
            exact: boolean;
            themes: string[];
            /** @description Null for one's own mistake. */
            rating: number | null;
            /** @description The first attempts that have moved its rating. */
            attempts: number;
            /** @description Where it comes from a game of mine. */
            mistake: components["schemas"]["PuzzleMistake"] | null;
            /** @description My first, if I have made it. */
            attempt: components["schemas"]["PuzzleAttempt"] | null;
        };
        /** @description A user's first attempt at a puzzle. */
        PuzzleAttempt: {
            puzzle_id: string;
            ruleset: string;
            /** @description The puzzle's. */
            position: string;
            solved: boolean;
            /** @description As played, with the replies. */
            moves: string[];
            /** @description The user's, after it. */
            rating: number | null;
            /** @description Null for one's own mistake. */
            change: number | null;
            /** Format: date-time */
            created_at: string;
        };
        PuzzleAttemptList: {
            results: components["schemas"]["PuzzleAttempt"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        PuzzleMistake: {
            game_id: string;
            ply: number;
            /** @description The blunder. */
            move: string;
        };
        PuzzlePly: {
            move: string;
            /** @enum {string} */
            side: "goat" | "tiger";
            /** @description After the move. */
            position: string;
            trapped_tigers: string[];
        };
        /** @description Its board is the one after the moves and the reply. */
        PuzzleVerdict: {
            position: string;
            /** @enum {string} */
            turn: "goat" | "tiger";
            /** @description The occupied points. */
            board: {
                [key: string]: "goat" | "tiger";
            };
            /** @description As in a game. */
            stacks: {
                [key: string]: number;
            };
            goats_in_shed: number;
            goats_killed: number;
            opening_goats_left: number;
            trapped_tigers: string[];
            legal_moves: string[];
            /** @description `continue`, `solved`, `failed`. More may be added. */
            status: string;
            /** @description With `continue`, the answer to the solver's last move. */
            reply: string | null;
            /** @description After a wrong move: `goat`, `tiger` or `draw`, if known. */
            outcome: string | null;
            /** @description After a wrong move, the play that shows why. */
            refutation: string[];
            /** @description A whole right line. Null with `continue`. */
            solution: string[] | null;
            /** @description The moves, then the reply or the refutation. */
            plies: components["schemas"]["PuzzlePly"][];
            solution_plies: components["schemas"]["PuzzlePly"][] | null;
            /** @description My first, once one has ended. */
            attempt: components["schemas"]["PuzzleAttempt"] | null;
            /** @description Whether this request ended my first attempt. */
            counted: boolean;
        };
        RankedRating: {
            readonly rating: number;
            /** @description How unsure it is. It grows with idleness. */
            readonly deviation: number;
            /** @description The games that counted. */
            games: number;
            /** @description True from a deviation of 110. */
            readonly provisional: boolean;
            user: components["schemas"]["UserPlayer"];
            ruleset: string;
            /** @description Null until a game has counted. A bot's is among bots. */
            readonly rank: number | null;
            record: components["schemas"]["RecordBySide"];
        };
        Rating: {
            readonly rating: number;
            /** @description How unsure it is. It grows with idleness. */
            readonly deviation: number;
            /** @description The games that counted. */
            games: number;
            /** @description True from a deviation of 110. */
            readonly provisional: boolean;
        };
        RatingChange: {
            game_id: string;
            /** @enum {string} */
            side: "goat" | "tiger";
            /** @enum {string} */
            outcome: "win" | "draw" | "loss";
            /** @description After the game. */
            rating: number;
            deviation: number;
            provisional: boolean;
            change: number;
            /** @description This line gives back what the game's own line lost: the opponent cheated. */
            refund: boolean;
            /** Format: date-time */
            at: string;
        };
        RatingChangeList: {
            results: components["schemas"]["RatingChange"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        RecordBySide: {
            goat: components["schemas"]["SideRecord"];
            tiger: components["schemas"]["SideRecord"];
        };
        RecordComment: {
            /** @description The move that it follows. 0 is before the first. */
            ply: number;
            text: string;
        };
        /**
         * @example {
         *       "username": "player1",
         *       "password": "a long walk to the well"
         *     }
         */
        RegistrationInput: {
            username: string;
            password: string;
            /** @description Once verified, it can reset the password. `""` if left out. */
            email?: (string | null) | string;
            /** @description Whether a program plays. It can't be undone. `false` if left out. */
            is_bot?: boolean | null;
        };
        Relation: {
            user: components["schemas"]["UserPlayer"];
            online: boolean;
            /** @description A public game that they are playing now. Null unless they are online. */
            game_id: string | null;
            /** @description Whether I follow them. */
            following: boolean;
            /** @description Whether I block them. */
            blocked: boolean;
            /** @description Whether they take a challenge from me. */
            may_challenge: boolean;
            score: components["schemas"]["HeadToHead"];
        };
        Report: {
            id: string;
            username: string;
            /** @description `cheating`, `abuse`, `name`, `other`. More may be added. */
            reason: string;
            game_id: string | null;
            text: string | null;
            /** Format: date-time */
            created_at: string;
        };
        /**
         * @example {
         *       "username": "player2",
         *       "reason": "abuse",
         *       "text": "See our chat."
         *     }
         */
        ReportInput: {
            username: string;
            /** @enum {string} */
            reason: "cheating" | "abuse" | "name" | "other";
            /** @description A game that they played. */
            game_id?: string | null;
            /** @description For the moderators. `""` if left out. */
            text?: string | null;
        };
        /**
         * @example {
         *       "token": "the token in the mail's link",
         *       "new_password": "a long walk to the well"
         *     }
         */
        ResetInput: {
            /** @description What follows `#token=` in the email's link. */
            token: string;
            new_password: string;
        };
        /**
         * @example {
         *       "email": "player1@example.org"
         *     }
         */
        ResetRequestInput: {
            /** Format: email */
            email: string;
        };
        Review: {
            game_id: string;
            /** @description `pending`, `done`, `failed`. More may be added. */
            status: string;
            /** @description How many moves it covers. */
            ply: number;
            /** @description Of the method. Asking again replaces a review of an older one. */
            version: number;
            /** @description Whether its outcomes come from a solution, not a search. */
            exact: boolean;
            moves: components["schemas"]["ReviewedMove"][];
            accuracy: components["schemas"]["Accuracy"];
            deciding_ply: number | null;
            /** @description `no_blunder`, `won_from_start`, `ended_early`, `gradual`. More may be added. */
            no_deciding_move: string | null;
            /** @description The start, then each ply. */
            graph: components["schemas"]["GraphPoint"][];
        };
        ReviewedMove: {
            ply: number;
            /** @enum {string} */
            side: "goat" | "tiger";
            move: string;
            /** @description `best`, `good`, `inaccuracy`, `mistake`, `blunder`. More may be added. */
            judgement: string;
            /** @description Whether the judgement is a fact, not a search's estimate. Null in version 1. */
            exact: boolean | null;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome_before: string | null;
            /** @description `goat`, `tiger`, `draw`. More may be added. */
            outcome_after: string | null;
            /** @description To the end with best play, counting this move, where that is known. */
            plies: number | null;
            /** @description The win takes longer than `no_progress` allows. */
            drawn_by_no_progress: boolean;
            best_move: string;
            /** @description The same for the best move. */
            best_plies: number | null;
            /** @description The move played, then best play. */
            line: string[];
            /** @description The best move, then best play. */
            best_line: string[];
            /** @description One sentence, in the reader's language. */
            comment: string;
            /** @description Stable. New codes may appear. */
            comment_code: string;
            /** @description The comment's moves, points and numbers. */
            comment_params: {
                [key: string]: unknown;
            };
        };
        RoomList: {
            results: components["schemas"]["Room"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Ruleset: {
            id: string;
            /** @description For house rules, a user's text. */
            name: string;
            points: components["schemas"]["Point"][];
            lines: components["schemas"]["Line"][];
            /** @description Where they start. */
            tigers: string[];
            /** @description In all, with those that start on the board. */
            goats: number;
            opening_goats: number;
            kills_to_win: number;
            no_progress_plies: number;
            /** @description How many goats start on each point. */
            start_goats: {
                [key: string]: number;
            };
            /** @description Where a goat may slide onto other goats. */
            restack_points: string[];
            /** @description Whether a tiger that has killed may jump again. */
            chains: boolean;
            start_position: string;
        };
        RulesetList: {
            results: components["schemas"]["Ruleset"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Seek: {
            ruleset: string;
            clock: components["schemas"]["TimeControl"];
            rated: boolean;
            /** @description `against_ai`, `one_device`, `custom_position`, `too_many_quick_games`, `account_deleted`, `forfeit`, `house_bot_timed_out`. More may be added. */
            unrated_reason: string | null;
            private: boolean;
            /** @description Null for the usual start. */
            position: string | null;
            id: string;
            /** @description `waiting`, `matched`, `cancelled`, `expired`. More may be added. */
            status: string;
            game_id: string | null;
            /**
             * @description The side asked for.
             * @enum {string}
             */
            side: "goat" | "tiger" | "random";
            /**
             * Format: date-time
             * @description When a house bot takes it. Null if the server has none.
             */
            house_at: string | null;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description While it waits. Any poll or socket of yours renews a live seek.
             */
            expires_at: string | null;
        };
        SeekList: {
            results: components["schemas"]["Seek"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Session: {
            user: components["schemas"]["User"];
            /** @description Shown only now. Send it as `Authorization: Bearer`. */
            token: string;
        };
        SideRecord: {
            wins: number;
            draws: number;
            losses: number;
        };
        SolverRating: {
            rating: number;
            /** @description How unsure it is. It grows with idleness. */
            deviation: number;
            /** @description True from a deviation of 110. */
            provisional: boolean;
            /** @description The first attempts that counted. */
            attempts: number;
            solved: number;
        };
        /** @description Either `initial_seconds` with `increment_seconds`, or `days_per_move`. */
        TimeControlInput: {
            initial_seconds?: number | null;
            increment_seconds?: number | null;
            days_per_move?: number | null;
        };
        Token: {
            id: string;
            /** @description Null for a log-in's token. */
            name: string | null;
            /** @description A log-in's browser and system, if they are known. */
            device: string | null;
            scopes: string[];
            /** @description Whether this request came with it. */
            readonly current: boolean;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description To the hour.
             */
            last_used_at: string;
            /** Format: date-time */
            expires_at: string | null;
        };
        TokenList: {
            results: components["schemas"]["Token"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /** @description With what only the caller sees. */
        TournamentDetail: {
            /** @description `scheduled`, `running`, `finished`, `cancelled`. More may be added. */
            status: string;
            /** @description `completed`, `no_legal_round`, `too_few_players`, `by_organiser`, `by_operator`, `never_started`. More may be added. */
            end_reason: string | null;
            /** @description 0 before the first. */
            round: number;
            rounds: number | null;
            /** @description How many the standings list. */
            players: number;
            /** Format: date-time */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description In the pause between rounds.
             */
            next_round_at: string | null;
            /**
             * Format: date-time
             * @description In an arena that has started.
             */
            ends_at: string | null;
            /** Format: date-time */
            ended_at: string | null;
            id: string;
            /** @description Blank once the organiser's account is deleted. */
            name: string;
            organiser: components["schemas"]["UserPlayer"] | null;
            /** @description `arena`, `swiss`, `round_robin`. More may be added. */
            format: string;
            ruleset: string;
            clock: components["schemas"]["TimeControl"];
            rated: boolean;
            minutes: number | null;
            games_per_pairing: number;
            pause_seconds: number;
            house_bots: boolean;
            readonly has_entry_code: boolean;
            /** @description The latest. */
            announcement: string | null;
            /** Format: date-time */
            created_at: string;
            last_event_id: number;
            /** @description Only for the organiser. */
            readonly entry_code: string | null;
            readonly me: components["schemas"]["MyPlace"] | null;
        };
        TournamentEvent: components["schemas"]["TournamentEditedEvent"] | components["schemas"]["EntrantEvent"] | components["schemas"]["TournamentStartedEvent"] | components["schemas"]["RoundStartedEvent"] | components["schemas"]["LegStartedEvent"] | components["schemas"]["LegResultEvent"] | components["schemas"]["RoundEndedEvent"] | components["schemas"]["AnnouncementEvent"] | components["schemas"]["TournamentEndedEvent"];
        TournamentEventList: {
            results: components["schemas"]["TournamentEvent"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        TournamentList: {
            results: components["schemas"]["Tournament"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        User: {
            id: string;
            username: string;
            /** @description Not unique: show the username beside it. */
            display_name: string | null;
            is_guest: boolean;
            is_bot: boolean;
            /** @description One of the server's own bots. */
            is_house: boolean;
            /** @description A house bot's. */
            ai_level: number | null;
            readonly is_suspended: boolean;
            /** @description In GET /users and GET /users/{username}. */
            online?: boolean;
            /** Format: date-time */
            created_at: string;
            /** @description By ruleset. A guest has none. */
            ratings: {
                [key: string]: components["schemas"]["Rating"];
            };
        };
        UserList: {
            results: components["schemas"]["User"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        Webhook: {
            id: string;
            url: string;
            events: string[];
            active: boolean;
            /** @description `owner`, `failing`, `gone`, `operator`. More may be added. */
            off_reason: string | null;
            /** Format: date-time */
            last_success_at: string | null;
            /** Format: date-time */
            created_at: string;
        };
        WebhookList: {
            results: components["schemas"]["Webhook"][];
            /** @description The next page's URL. */
            next: string | null;
        };
        /** @description The body that a webhook receives. */
        WebhookPayload: {
            /** @description `game_started`, `your_turn`, `game_ended`, `offer`, `message`, `opponent_waiting`, `challenge`, `moderation`, `rating_refund`, `tournament`, `ping`. More may be added. */
            type: string;
            /**
             * Format: date-time
             * @description When the event happened.
             */
            timestamp: string;
            /** @description The webhook's owner. */
            user_id: string;
            /** @description The event, as in GET /me/events. */
            data: {
                [key: string]: unknown;
            };
        };
    };
    responses: never;
    parameters: {
        /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
        "Idempotency-Key": string;
        /** @description The `ETag` of the content that you hold. */
        "If-None-Match": string;
    };
    requestBodies: never;
    headers: {
        /** @description Names this request in the server's log. */
        "X-Request-Id": string;
        /** @description The language of the texts for players. */
        "Content-Language": string;
        /** @description The server's time, to the millisecond. */
        "Server-Time": string;
        /** @description The size of the budget that this request drew on. */
        "RateLimit-Limit": number;
        /** @description What is left of that budget. */
        "RateLimit-Remaining": number;
        /** @description Seconds until that budget is whole again. */
        "RateLimit-Reset": number;
        /** @description Send it as `If-None-Match` to get 304 while nothing has changed. */
        ETag: string;
        /** @description `true` if this is the answer to an earlier try. */
        "Idempotent-Replayed": string;
        /** @description Seconds to wait before you try again. */
        "Retry-After": number;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listAiLevels: {
        parameters: {
            query?: {
                /** @description With 0, the list starts with the level for a child's first game. */
                min_ai_level?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AiLevelList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createAnalysis: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnalysisInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAnalysis: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                analysis_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApps: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerApp: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppWithSecret"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                client_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppChangeInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["App"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                client_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceAppSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                client_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppWithSecret"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportPublicGames: {
        parameters: {
            query?: {
                /** @description The id of the last game that you received. */
                cursor?: string;
                /** @description `ndjson`: one game a line. */
                format?: "pgn" | "ndjson";
                /** @description Only these games: up to 300 ids, with commas between. */
                ids?: string;
                /** @description By default, all. */
                limit?: number;
                rated?: boolean;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description Games that ended on or after this date or time. */
                since?: string;
                /** @description Games that ended on or before this date or time. */
                until?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "application/x-ndjson": string;
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCampaignLevels: {
        parameters: {
            query?: {
                /** @description Without it, the goat's and then the tiger's. */
                side?: "goat" | "tiger";
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignLevelList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChallenges: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                direction?: "incoming" | "outgoing";
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChallengeList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createChallenge: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewChallengeInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `challenge_pending`: The challenge `challenge_id` is pending between you. Answer it or cancel it first.
             *     - `already_playing`: You are in a live game, which `game_id` names. Finish it before you start another.
             *     - `challenger_busy`: The other player is in another live game. Try again once that has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getChallenge: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelChallenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `challenge_closed`: This challenge is no longer pending. If it was accepted, `game_id` names the game. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptChallenge: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `challenge_closed`: This challenge is no longer pending. If it was accepted, `game_id` names the game.
             *     - `already_playing`: You are in a live game, which `game_id` names. Finish it before you start another.
             *     - `challenger_busy`: The other player is in another live game. Try again once that has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declineChallenge: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                challenge_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DeclineInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Challenge"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `challenge_closed`: This challenge is no longer pending. If it was accepted, `game_id` names the game.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChatPresets: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPresetList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    explorePosition: {
        parameters: {
            query?: {
                /** @description Only my latest 1000 games against people, private ones too. */
                mine?: boolean;
                /** @description By default, the start. */
                position?: string;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description How long to wait for the outcomes. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explorer"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             *     - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `impossible_position`: No game can be played from this position. `detail` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLiveGames: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                /** @description 1 leaves out games without a move. */
                min_ply?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGameInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `level_locked`: That level is locked. Win the one before it, with the same side.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    abortGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_over`: The game has ended. Start a new one.
             *     - `too_late_to_abort`: Both sides have moved, so the game can't be aborted. Resign, or offer a draw.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    claimWin: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_over`: The game has ended. Start a new one.
             *     - `opponent_not_gone`: You can claim only on the opponent's turn, once their `presence.claimable_at` has passed.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    offerDraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OfferInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_over`: The game has ended. Start a new one.
             *     - `no_offer`: There is no such offer to answer. It may have been withdrawn, or ended by a move.
             *     - `offer_not_allowed`: This game doesn't allow that offer. `detail` says why.
             *     - `offer_pending`: Your opponent has just made that offer. Accept it or decline it first.
             *     - `offer_too_soon`: You offered that a moment ago. Play on first; a rematch is offered only once.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameEvents: {
        parameters: {
            query?: {
                /** @description The last event id that you saw. */
                after?: number;
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameEventList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGame: {
        parameters: {
            query?: {
                format?: "pgn" | "baghchal" | "obx";
            };
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `inexpressible_game`: That format can't express this game, and `detail` says why. Use `format=pgn`. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestHint: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_your_turn`: It is the other side's turn. Wait for their move.
             *     - `game_over`: The game has ended. Start a new one.
             *     - `game_not_over`: The game is still running. Ask again when it has ended.
             *     - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLesson: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lesson"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestLesson: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lesson"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lesson"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_reviewed`: The game has no finished review of its moves. POST /api/v1/games/{id}/review first.
             *     - `game_not_over`: The game is still running. Ask again when it has ended.
             *     - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteLesson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameMessages: {
        parameters: {
            query?: {
                /** @description The last event id that you saw. */
                after?: number;
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessageList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendGameMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MessageInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `muted`: A moderator has muted you until `muted_until`. You can still send a `preset`.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `chat_closed`: A chat closes a day after its game or tournament has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMoves: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    playMove: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MoveInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_move`: The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_your_turn`: It is the other side's turn. Wait for their move.
             *     - `game_over`: The game has ended. Start a new one.
             *     - `stale_revision`: The game has changed since that revision. Choose again from `game`.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `illegal_move`: The move breaks a rule, which `detail` names. Choose one of `legal_moves`.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameGif: {
        parameters: {
            query?: {
                frame_ms?: number;
                width?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "image/gif": string;
                };
            };
            /** @description No response body */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGamePng: {
        parameters: {
            query?: {
                /** @description 0 is the start. By default, the last. */
                ply?: number;
                /** @description The height is three quarters of it. */
                width?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description No response body */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameSvg: {
        parameters: {
            query?: {
                /** @description 0 is the start. By default, the last. */
                ply?: number;
                /** @description The height is three quarters of it. */
                width?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description No response body */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    playOn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PlayOnInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_not_over`: The game is still running. Ask again when it has ended.
             *     - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    offerRematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OfferInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_not_over`: The game is still running. Ask again when it has ended.
             *     - `already_playing`: You are in a live game, which `game_id` names. Finish it before you start another.
             *     - `challenger_busy`: The other player is in another live game. Try again once that has ended.
             *     - `no_offer`: There is no such offer to answer. It may have been withdrawn, or ended by a move.
             *     - `offer_not_allowed`: This game doesn't allow that offer. `detail` says why.
             *     - `offer_pending`: Your opponent has just made that offer. Accept it or decline it first.
             *     - `offer_too_soon`: You offered that a moment ago. Play on first; a rematch is offered only once.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resignGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_over`: The game has ended. Start a new one.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReview: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_not_over`: The game is still running. Ask again when it has ended.
             *     - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestReview: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_not_over`: The game is still running. Ask again when it has ended.
             *     - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    offerTakeback: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OfferInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_a_player`: Only the game's players may do that. Check that you sent the right token.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_over`: The game has ended. Start a new one.
             *     - `no_offer`: There is no such offer to answer. It may have been withdrawn, or ended by a move.
             *     - `offer_not_allowed`: This game doesn't allow that offer. `detail` says why.
             *     - `offer_pending`: Your opponent has just made that offer. Accept it or decline it first.
             *     - `offer_too_soon`: You offered that a moment ago. Play on first; a rematch is offered only once.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGuest: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importGames: {
        parameters: {
            query?: {
                /** @description For games that name none. By default, the first that allows their moves. */
                ruleset?: string | null;
            };
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ImportInput"];
                "text/plain": string;
                "multipart/form-data": components["schemas"]["ImportUploadInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /**
             * @description - `invalid_record`: The text is not a record of a legal game. `line`, `ply`, `move` and `rule` say where and why. Nothing was imported.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unpublished_ruleset`: A record spells out rules that POST /rulesets would refuse. Nothing was imported.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getImportNotes: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportNotes"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PatchedImportChangeInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLanguages: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanguageList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeaderboards: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeaderboardList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                pool?: "humans" | "bots";
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeaderboardEntryList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMyRank: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                ruleset: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RankedRating"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLimits: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Limits"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PatchedProfileInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAuthorizations: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthorizationList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawAuthorization: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                client_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    blockUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Block"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unblockUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    becomeBot: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `has_rated_games`: An account with rated games can't become a bot. Register a new one, with `is_bot`.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DeletionInput"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `wrong_password`: That is not this account's password.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeEmail: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailChangeInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `wrong_password`: That is not this account's password.
             *     - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailTokenInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /**
             * @description - `invalid_email_token`: This link is wrong, too old, or for another account or address. Ask for a new one.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestEmailVerification: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `nothing_to_verify`: This account has no email address that waits to be confirmed.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyEvents: {
        parameters: {
            query?: {
                /** @description The last event id that you saw. */
                after?: number;
                /** @description Whether listening makes you present at all your games and rooms. */
                presence?: boolean;
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyEventList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountExport"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listFollows: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                /** @description Only those online, or none. */
                online?: boolean;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FollowList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Follow"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unfollowUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                kind?: "online" | "ai" | "local" | "imported";
                limit?: number;
                /** @description Only the games that wait for my move, the nearest deadline first. */
                my_turn?: boolean;
                /** @description A username, or `ai`. */
                opponent?: string;
                rated?: boolean;
                /** @description For the user. */
                result?: "win" | "loss" | "draw";
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description The user's side. */
                side?: "goat" | "tiger";
                /** @description Games that began on or after this date or time. */
                since?: string;
                status?: "active" | "finished" | "aborted";
                /** @description Games that began on or before this date or time. */
                until?: string;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportMyGames: {
        parameters: {
            query?: {
                /** @description `ndjson`: one game a line. */
                format?: "pgn" | "ndjson";
                kind?: "online" | "ai" | "local" | "imported";
                /** @description A username, or `ai`. */
                opponent?: string;
                rated?: boolean;
                /** @description For the user. */
                result?: "win" | "loss" | "draw";
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description The user's side. */
                side?: "goat" | "tiger";
                /** @description Games that began on or after this date or time. */
                since?: string;
                status?: "active" | "finished" | "aborted";
                /** @description Games that began on or before this date or time. */
                until?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "application/x-ndjson": string;
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordChangeInput"];
            };
        };
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `wrong_password`: That is not this account's password.
             *     - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPrivacy: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Privacy"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updatePrivacy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PatchedPrivacyInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Privacy"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPushSubscriptions: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscriptionList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPushSubscription: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushSubscriptionInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscription"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePushSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyPuzzleAttempts: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleAttemptList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMyPuzzleRating: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SolverRating"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRelation: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Relation"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyRooms: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyRulesets: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeptRulesetList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forgetRuleset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ruleset_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPersonalToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PersonalTokenInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonalToken"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestPasswordReset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetRequestInput"];
            };
        };
        responses: {
            /** @description No response body */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /**
             * @description - `invalid_reset_token`: This link is wrong, used or more than an hour old. Ask for a new one.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPositionAnalysis: {
        parameters: {
            query?: {
                /** @description By default, the start. */
                position?: string;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PositionAnalysis"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `impossible_position`: No game can be played from this position. `detail` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLine: {
        parameters: {
            query?: {
                /** @description With commas between them. */
                moves?: string;
                /** @description By default, the start. */
                position?: string;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PositionLine"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_move`: The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `in_rated_game`: You are playing a rated game on a clock. Ask again when it has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `illegal_move`: The move breaks a rule, which `detail` names. Choose one of `legal_moves`.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPositionPng: {
        parameters: {
            query: {
                /** @description A move to mark. */
                last_move?: string;
                position: string;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description The height is three quarters of it. */
                width?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description No response body */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_move`: The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `impossible_position`: No game can be played from this position. `detail` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPositionSvg: {
        parameters: {
            query: {
                /** @description A move to mark. */
                last_move?: string;
                position: string;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description The height is three quarters of it. */
                width?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description No response body */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_move`: The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `impossible_position`: No game can be played from this position. `detail` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPushKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPuzzle: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                puzzle_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    attemptPuzzle: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                puzzle_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttemptInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleVerdict"];
                };
            };
            /**
             * @description - `invalid_move`: The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `illegal_move`: The move breaks a rule, which `detail` names. Choose one of `legal_moves`.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDailyPuzzle: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getNextPuzzle: {
        parameters: {
            query?: {
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                side?: "goat" | "tiger";
                theme?: "double_threat" | "trap" | "sacrifice" | "waiting_move" | "declined_kill" | "escape" | "defence" | "finish" | "placement" | "sliding";
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reportUser: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReportInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRooms: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRoom: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewRoomInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRoom: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                room_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    closeRoom: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `game_started`: The game has started, so you can't leave the room. To give up, resign the game. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinRoom: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                room_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["JoinInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `seat_taken`: Somebody else has that seat. Choose the other side, or another room.
             *     - `room_closed`: This room has closed. Choose another from GET /api/v1/rooms, or create one.
             *     - `already_playing`: You are in a live game, which `game_id` names. Finish it before you start another.
             *     - `challenger_busy`: The other player is in another live game. Try again once that has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveRoom: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                room_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `game_started`: The game has started, so you can't leave the room. To give up, resign the game.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRulesets: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRuleset: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRulesetInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ruleset"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_ruleset`: The rules contradict themselves, pass a limit, can't be drawn, or leave no game to play. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRuleset: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                ruleset_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ruleset"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSeeks: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeekList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSeek: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSeekInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seek"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `already_playing`: You are in a live game, which `game_id` names. Finish it before you start another.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `seek_too_soon`: You have left too many live games. Wait for `retry_after_seconds`, and seek again.
             *     - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSeek: {
        parameters: {
            query?: {
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                seek_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seek"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelSeek: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                seek_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seek"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `seek_matched`: This seek has been matched, and `game_id` names the game. Play it, or abort it. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    logIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CredentialsInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_credentials`: The username or the password is wrong.
             *     - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_suspended`: This account is suspended. Ask the server's operator.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    logOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                /** @description Only those that I entered or organise. It needs a token. */
                mine?: boolean;
                status?: "scheduled" | "running" | "finished" | "cancelled";
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             *     - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTournamentInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PatchedTournamentChangeInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_the_organiser`: Only the tournament's organiser may do that.
             *     - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `tournament_started`: The tournament has already started.
             *     - `tournament_over`: The tournament is over.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    announceInTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnnouncementInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_the_organiser`: Only the tournament's organiser may do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_the_organiser`: Only the tournament's organiser may do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `tournament_over`: The tournament is over.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentEvents: {
        parameters: {
            query?: {
                /** @description The last event id that you saw. */
                after?: number;
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentEventList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportTournament: {
        parameters: {
            query?: {
                /** @description The games, or the standings. */
                format?: "pgn" | "csv";
            };
            header?: never;
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "text/csv": string;
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentGames: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                round?: number;
                status?: "active" | "finished" | "aborted";
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EntryInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `forbidden`: You may not do that.
             *     - `wrong_entry_code`: That is not the entry code. Ask the organiser for it.
             *     - `removed_from_tournament`: You were removed from this tournament.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `tournament_started`: The tournament has already started.
             *     - `tournament_over`: The tournament is over.
             *     - `tournament_full`: The tournament is full.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentMessages: {
        parameters: {
            query?: {
                /** @description The last event id that you saw. */
                after?: number;
                /** @description How long to wait for news. */
                wait_seconds?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessageList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendTournamentMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MessageInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `muted`: A moderator has muted you until `muted_until`. You can still send a `preset`.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `chat_closed`: A chat closes a day after its game or tournament has ended.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentPairings: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
                round?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LegList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeFromTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tournament_id: string;
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_the_organiser`: Only the tournament's organiser may do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    correctTournamentResult: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                leg_id: string;
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CorrectionInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_the_organiser`: Only the tournament's organiser may do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `no_result`: That game has no result to correct. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentStandings: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_the_organiser`: Only the tournament's organiser may do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `tournament_started`: The tournament has already started.
             *     - `tournament_over`: The tournament is over.
             *     - `too_few_players`: It takes two players. Wait for more to join.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawFromTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                tournament_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentDetail"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `tournament_over`: The tournament is over.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUsers: {
        parameters: {
            query?: {
                /** @description Only bots, or none. */
                bots?: boolean;
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                /** @description Only the house bots, or none. */
                house?: boolean;
                limit?: number;
                /** @description Only those online, or none. */
                online?: boolean;
                /** @description The start of a username or a display name, in any case. */
                search?: string;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegistrationInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `forbidden`: You may not do that.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `username_taken`: Somebody has that name, or one that looks like it. Choose another.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUserGames: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                kind?: "online" | "ai" | "local" | "imported";
                limit?: number;
                /** @description A username, or `ai`. */
                opponent?: string;
                rated?: boolean;
                /** @description For the user. */
                result?: "win" | "loss" | "draw";
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description The user's side. */
                side?: "goat" | "tiger";
                /** @description Games that began on or after this date or time. */
                since?: string;
                status?: "active" | "finished" | "aborted";
                /** @description Games that began on or before this date or time. */
                until?: string;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportUserGames: {
        parameters: {
            query?: {
                /** @description `ndjson`: one game a line. */
                format?: "pgn" | "ndjson";
                kind?: "online" | "ai" | "local" | "imported";
                /** @description A username, or `ai`. */
                opponent?: string;
                rated?: boolean;
                /** @description For the user. */
                result?: "win" | "loss" | "draw";
                /** @description An id from GET or POST /rulesets. */
                ruleset?: string;
                /** @description The user's side. */
                side?: "goat" | "tiger";
                /** @description Games that began on or after this date or time. */
                since?: string;
                status?: "active" | "finished" | "aborted";
                /** @description Games that began on or before this date or time. */
                until?: string;
            };
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "application/x-ndjson": string;
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUserRating: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                ruleset: string;
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RankedRating"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRatingHistory: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                ruleset: string;
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingChangeList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWebhookInput"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `account_required`: Guests can't do that. Register with POST /api/v1/users, and keep your games.
             *     - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No response body */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PatchedWebhookChangeInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /**
             * @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                /** @description Opaque. Follow `next` to get one. */
                cursor?: string;
                limit?: number;
            };
            header?: {
                /** @description The `ETag` of the content that you hold. */
                "If-None-Match"?: components["parameters"]["If-None-Match"];
            };
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            /** @description Not modified */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pingWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new UUID for each request. A retry within 24 hours gets the first answer. */
                "Idempotency-Key"?: components["parameters"]["Idempotency-Key"];
            };
            path: {
                webhook_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description - `invalid_request`: A field is missing or wrong. `errors` says which, and why. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests.
             *     - `token_required`: Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once.
             */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `webhook_off`: This webhook is switched off. PATCH it with `{"active": true}` first.
             *     - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them. */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getObxMove: {
        parameters: {
            query?: {
                /** @description The position. Required, unless a JSON body holds it. */
                obx?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObxReply"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `impossible_position`: No game can be played from this position. `detail` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postObxMove: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ObxInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObxReply"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getObxMoveAtLevel: {
        parameters: {
            query?: {
                /** @description The position. Required, unless a JSON body holds it. */
                obx?: string;
            };
            header?: never;
            path: {
                /** @description From 1 to 8. */
                ai_level: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObxReply"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `impossible_position`: No game can be played from this position. `detail` says why. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    postObxMoveAtLevel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From 1 to 8. */
                ai_level: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ObxInput"];
            };
        };
        responses: {
            /** @description Ok */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Content-Language": components["headers"]["Content-Language"];
                    "Server-Time": components["headers"]["Server-Time"];
                    "RateLimit-Limit": components["headers"]["RateLimit-Limit"];
                    "RateLimit-Remaining": components["headers"]["RateLimit-Remaining"];
                    "RateLimit-Reset": components["headers"]["RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObxReply"];
                };
            };
            /**
             * @description - `invalid_position`: The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`.
             *     - `malformed_json`: Send one JSON object, in UTF-8.
             *     - `invalid_request`: A field is missing or wrong. `errors` says which, and why.
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid_token`: This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `insufficient_scope`: This token's scopes don't allow that. Use a token that has the scope. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing here that you can see. Check the address and the id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `request_in_progress`: The first request with this Idempotency-Key is still running. Try again in a moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is too large. GET /api/v1/limits gives the sizes. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `impossible_position`: No game can be played from this position. `detail` says why.
             *     - `idempotency_key_reused`: This Idempotency-Key came with another request before. Use a new key for each request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cap_reached`: You have as many of these as one user may have at once. End one first.
             *     - `rate_limited`: You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them.
             */
            429: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `unavailable`: The server can't do that just now. Try again after `retry_after_seconds`. */
            503: {
                headers: {
                    "Retry-After": components["headers"]["Retry-After"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    receiveEvent: {
        parameters: {
            query?: never;
            header: {
                "webhook-id": string;
                "webhook-timestamp": string;
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description Received. Anything else is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
