from rooms.analyses.views import AnalysesView, AnalysisView
from rooms.api.routes import route

api_routes = [route("analyses", AnalysesView), route("analyses/{analysis_id}", AnalysisView)]
