from rooms.core.api.routes import route
from rooms.study.analyses import views as analyses
from rooms.study.analyses.position_views import LineView, PositionAnalysisView
from rooms.study.explorer.views import ExplorerView
from rooms.study.history import views as history
from rooms.study.pictures import views as pictures
from rooms.study.pictures.formats import PNG, SVG
from rooms.study.puzzles import views as puzzles
from rooms.study.records import views as records
from rooms.study.reviews.practice_views import HintView, PlayOnView
from rooms.study.reviews.views import ReviewView

api_routes = [
    route("me/games", history.MyGamesView),
    route("me/games/export", history.MyDownloadView),
    route("users/{username}/games", history.UserGamesView),
    route("users/{username}/games/export", history.UserDownloadView),
    route("archive", history.ArchiveView),
    route("games/{game_id}/export", records.ExportView),
    route("imports", records.ImportsView),
    route("imports/{game_id}", records.ImportView),
    route("games/{game_id}/picture.svg", pictures.ply_view(SVG)),
    route("games/{game_id}/picture.png", pictures.ply_view(PNG)),
    route("games/{game_id}/picture.gif", pictures.AnimationView),
    route("positions/picture.svg", pictures.position_view(SVG)),
    route("positions/picture.png", pictures.position_view(PNG)),
    route("positions/analysis", PositionAnalysisView),
    route("positions/line", LineView),
    route("explorer", ExplorerView),
    route("analyses", analyses.AnalysesView),
    route("analyses/{analysis_id}", analyses.AnalysisView),
    route("games/{game_id}/review", ReviewView),
    route("games/{game_id}/hint", HintView),
    route("games/{game_id}/play-on", PlayOnView),
    route("games/{game_id}/lesson", puzzles.LessonView),
    route("puzzles/next", puzzles.NextPuzzleView),
    route("puzzles/daily", puzzles.DailyPuzzleView),
    route("puzzles/{puzzle_id}", puzzles.PuzzleView),
    route("puzzles/{puzzle_id}/attempts", puzzles.AttemptsView),
    route("me/puzzles/rating", puzzles.MyPuzzleRatingView),
    route("me/puzzles/attempts", puzzles.MyAttemptsView),
]
