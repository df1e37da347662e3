"""The bundled game's website.

Of Evennia's pages it has only the admin. The rest show chat and characters to anyone, open a second
door to sign-ups, and load their styles from other sites.
"""

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.views import LogoutView
from django.urls import include, path

from .bundled.account.browsers import session_view
from .bundled.account.views import AdminLoginForm, ChooseAgain, Forgotten, LoginForm
from .web import site
from .web.webclient import webclient

admin.site.login_form = AdminLoginForm

# By the second name, links tell this webclient from a host's.
_webclient = [path("", webclient, name=name) for name in ("index", "parley")]

handler404 = "parley.web.site.missing"
# The names are those of Evennia's own pages, which settings and templates know them by.
urlpatterns = [
    path("", site.home, name="index"),
    path("favicon.ico", site.favicon),
    path("auth/login/", site.Login.as_view(authentication_form=LoginForm), name="login"),
    path("auth/logout/", LogoutView.as_view(next_page="/"), name="logout"),
    path("auth/password_reset/", Forgotten.as_view(), name="password_reset"),
    path("auth/reset/<uidb64>/<token>/", ChooseAgain.as_view(), name="password_reset_confirm"),
    path("webclient/", include((_webclient, "webclient"))),
    path("webclient/session", session_view),
    path("", include("parley.web.urls")),
    path("admin/", include("evennia.web.admin.urls")),
]
if settings.REST_API_ENABLED:
    urlpatterns.append(path("api/", include("evennia.web.api.urls", namespace="api")))
