"""What the bundled game's Server does as it starts, beyond what Parley does in any host."""

import gc
import sys

from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET

from parley.workarounds import full_session_list


def at_server_start() -> None:
    from parley.talk import mail  # Evennia loads this file before it can load a contrib.

    full_session_list.keep_room()
    SIGNAL_OBJECT_POST_PUPPET.connect(mail.tell_of_unread)
    # A full collection would otherwise walk all of Django and Evennia while the players wait.
    gc.collect()
    gc.freeze()
    # Each query hands the interpreter to any web thread that is drawing a page, for this long.
    sys.setswitchinterval(0.0005)
