"""`python -m jogo_do_bixo`."""

import io
import os
import sys

from . import main

if isinstance(sys.stdin, io.TextIOWrapper):
    # Bytes that are not text are a bad answer like any other.
    sys.stdin.reconfigure(errors="replace")
try:
    main()
    sys.stdout.flush()
except KeyboardInterrupt:
    sys.exit(130)
except BrokenPipeError:
    # Python would try to flush again on its way out.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
