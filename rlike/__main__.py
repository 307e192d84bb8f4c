"""`python -m rlike`."""

import sys

from rlike.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
