from django.urls import URLPattern

api_routes: list[URLPattern] = []
socket_routes: list[URLPattern] = []
