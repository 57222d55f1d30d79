"""Windows and their tabs, the menu bar, start-up, and the recovery of unsaved work."""
