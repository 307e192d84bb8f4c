"""R scripts to Python."""

from rlike.port.running import source
from rlike.port.script import Port, Problem, port_script

__all__ = ["Port", "Problem", "port_script", "source"]
