"""What every part of the window uses: language, preferences and background work."""
