"""R's low-level graphics: devices, `par`, colours, and what is added to a plot."""
