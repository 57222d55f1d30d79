"""What every layer uses: errors, limits, translatable text and progress."""
