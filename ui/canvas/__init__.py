"""The view of the tree, its gestures, and editing in place."""
