"""What ported scripts need at run time, beyond the library."""
