"""The everyday functions of R's base package."""
