"""R's base graphics on matplotlib, which is imported only when something is drawn."""
