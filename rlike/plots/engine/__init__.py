"""What every plot is drawn with: devices, pages, parameters, and the marks on one panel."""
