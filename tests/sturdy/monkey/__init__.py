"""Someone who does things at random to the real window, and checks what it shows."""
