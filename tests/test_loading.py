import subprocess
import sys

import pytest


@pytest.mark.parametrize("before", ["pass", "gc.disable()", "gc.freeze()"])
def test_the_import_leaves_the_collector_as_it_was(before):
    state = "print(gc.isenabled(), gc.get_freeze_count() > 0)"
    script = f"import gc; {before}; {state}; import rlike; {state}"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    earlier, later = output.splitlines()
    assert later == earlier
