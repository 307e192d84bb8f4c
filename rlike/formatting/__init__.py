"""R's number formats, display widths, collation and table layout."""
