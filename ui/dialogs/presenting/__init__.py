"""The rollback on the whole screen, for a class or a board."""
