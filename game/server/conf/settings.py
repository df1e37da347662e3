"""
The bundled game's settings: Evennia's defaults, and where Parley departs from them.

A game folder made by `parley init` imports all of this, and its owner appends their own.
"""

import os
import secrets
from importlib.resources import files
from pathlib import Path

import dj_database_url
from evennia.settings_default import *

# Evennia loads this file as `server.conf.settings` when it runs in this folder.
from parley.server.conf.listen import LOOPBACK, Listen
from parley.workarounds.starting import preload_inflect

preload_inflect()

SERVERNAME = "Parley"
GAME_SLOGAN = "Wars and Oaths, settled by the players"
INSTALLED_APPS += ["wars", "oaths", "parley.commands", "parley.web"]
INSTALLED_APPS += ["parley.bundled.account"]  # the bundled game's alone

# Network

_listen = Listen.load(Path(GAME_DIR))
TELNET_PORTS = [_listen.port]
WEBSERVER_PORTS = [(_listen.port + 1, _listen.port + 5)]
WEBSOCKET_CLIENT_PORT = _listen.port + 2
SSL_PORTS = [_listen.port + 3]
SSH_PORTS = [_listen.port + 4]
AMP_PORT = _listen.port + 6
PROXIED_TELNET_PORT = _listen.port + 7  # opened by PARLEY_TLS_TELNET_PORT
TELNET_INTERFACES = [_listen.interface]
WEBSERVER_INTERFACES = [_listen.interface]
SSL_INTERFACES = [_listen.interface]
SSH_INTERFACES = [_listen.interface]
WEBSOCKET_CLIENT_INTERFACE = _listen.interface
AMP_HOST = LOOPBACK
EVENNIA_PORTAL_SERVICE_CLASS = "parley.bundled.launcher.watchdog.WatchingPortal"
AMP_SERVER_PROTOCOL_CLASS = "parley.server.conf.portal.PromptLink"
TELNET_PROTOCOL_CLASS = "parley.server.conf.floods.ForgivingTelnet"
WEBSOCKET_PROTOCOL_CLASS = "parley.bundled.websocket.BrowserSocket"
AJAX_CLIENT_CLASS = "parley.bundled.websocket.BrowserPolls"
PORTAL_SESSION_HANDLER_CLASS = "parley.server.conf.portal.BoundedSessions"
MAX_CHAR_LIMIT_WARNING = (
    f"That line is over the limit of {MAX_CHAR_LIMIT:,} bytes, so it was dropped. Send it in "
    "shorter pieces: as lines in the editor, or with /add, as in +war/conditions/add = <more text>."
)
WEBCLIENT_TYPING_ENABLED = False  # Evennia 6 would pass anything on to the room, as "is typing"
TELNET_OOB_ENABLED = True  # so that clients may ask for GMCP
MAX_CONNECTION_RATE = 50  # a second, so that a newcomer waits only a moment behind a flood
# Later modules win, so the guarded functions come after Evennia's and before the owner's.
INPUT_FUNC_MODULES.insert(1, "parley.bundled.inputfuncs")

# Database

if os.environ.get("DATABASE_URL"):
    DATABASES = {"default": dj_database_url.config()}
else:
    # Writers queue for the lock instead of failing, and a commit survives a power cut.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
    }
# Opening a connection costs several times as much as answering an open page's poll.
DATABASES["default"]["CONN_MAX_AGE"] = 600
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True  # The database may have restarted since.
SQLITE3_PRAGMAS = ()  # Evennia 5's default turns syncing off

# Accounts

# Hashing blocks the whole game at each login, and Argon2 is the quickest that is safe.
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.Argon2PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
CREATION_THROTTLE_LIMIT = 24  # in ten minutes from one address: a table of twelve, twice
MAX_NR_CHARACTERS = 7
MAX_NR_SIMULTANEOUS_PUPPETS = MAX_NR_CHARACTERS
MULTISESSION_MODE = 3  # one character for each connection, and several connections may share one
INPUT_FUNC_MODULES.insert(1, "parley.bundled.account.inputs")
SERVER_SESSION_HANDLER_CLASS = "parley.bundled.account.sessions.GuardedSessions"
BASE_ACCOUNT_TYPECLASS = "parley.typeclasses.ParleyAccount"
BASE_CHARACTER_TYPECLASS = "parley.typeclasses.ParleyCharacter"
PASSWORD_RESET_TIMEOUT = 3600
# Evennia's stores a session for every visitor, and lets the website and the webclient disagree.
MIDDLEWARE.remove("evennia.web.utils.middleware.SharedLoginMiddleware")
MIDDLEWARE += ["parley.bundled.account.browsers.one_login"]

# The website

ROOT_URLCONF = "parley.urls"
MIDDLEWARE[:0] = [
    "parley.bundled.health.middleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
EVENNIA_ADMIN = False  # which puts Parley's desk on the front page of /admin/
DJANGO_ADMIN_APP_ORDER = ["parley_wars", "parley_oaths", *DJANGO_ADMIN_APP_ORDER]
# Evennia's templates load their styles from other sites. This folder of them would stand in for
# the admin's logout and password pages and the page for an error, and would draw flat pages.
TEMPLATES[0]["DIRS"].remove(str(Path(EVENNIA_DIR, "web", "templates", WEBSITE_TEMPLATE)))
MIDDLEWARE.remove("django.contrib.flatpages.middleware.FlatpageFallbackMiddleware")
DJANGO_ADMIN_APP_ORDER.remove("flatpages")
DJANGO_ADMIN_APP_EXCLUDE = ["flatpages"]
# So that every page of the admin is cleared when its browser logs out.
TEMPLATES[0]["DIRS"].append(str(files("parley.bundled") / "templates"))

# What players see

IN_GAME_ERRORS = False  # tracebacks go to the log
HELP_MORE_ENABLED = False  # the pager would swallow the command typed after a long entry
CONNECTION_SCREEN_MODULE = "parley.bundled.connection_screens"
AT_INITIAL_SETUP_HOOK_MODULE = "parley.bundled.at_server_startstop"
AT_SERVER_STARTSTOP_MODULE = ["parley.bundled.at_server_startstop", AT_SERVER_STARTSTOP_MODULE]
CMDSET_ACCOUNT = "parley.cmdsets.AccountCmdSet"
CMDSET_CHARACTER = "parley.cmdsets.CharacterCmdSet"
CMDSET_UNLOGGEDIN = "parley.cmdsets.UnloggedinCmdSet"

# Evennia's own classes and modules, in place of its template's empty ones

CMDSET_SESSION = "evennia.commands.default.cmdset_session.SessionCmdSet"
BASE_OBJECT_TYPECLASS = FALLBACK_OBJECT_TYPECLASS
BASE_ROOM_TYPECLASS = FALLBACK_ROOM_TYPECLASS
BASE_EXIT_TYPECLASS = FALLBACK_EXIT_TYPECLASS
BASE_CHANNEL_TYPECLASS = FALLBACK_CHANNEL_TYPECLASS
BASE_SCRIPT_TYPECLASS = FALLBACK_SCRIPT_TYPECLASS
BASE_GUEST_TYPECLASS = "evennia.accounts.accounts.DefaultGuest"
SERVER_SERVICES_PLUGIN_MODULES = []
PORTAL_SERVICES_PLUGIN_MODULES = []
PROTOTYPE_MODULES = []
FILE_HELP_ENTRY_MODULES = []
LOCK_FUNC_MODULES = ["evennia.locks.lockfuncs"]
FUNCPARSER_OUTGOING_MESSAGES_MODULES = ["evennia.utils.funcparser"]
STATICFILES_DIRS = [folder for folder in STATICFILES_DIRS if Path(folder).is_dir()]

try:
    from server.conf.secret_settings import *
except ModuleNotFoundError:
    SECRET_KEY = secrets.token_urlsafe(50)  # anything but Evennia's published default
