"""R text at run time: scopes, argument matching, evaluation and the echo of calls."""
