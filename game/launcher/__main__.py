"""`python -m parley.launcher` is the `parley` command."""

import sys

from .cli import main

sys.exit(main())
