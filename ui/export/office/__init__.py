"""Files for PowerPoint and Word. Their libraries load only when one is written."""
