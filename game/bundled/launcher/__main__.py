"""`python -m parley.bundled.launcher` is the `parley` command."""

import sys

from parley.bundled.launcher.cli import main

sys.exit(main())
