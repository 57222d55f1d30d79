"""One open model, the ways in which widgets may change it, and the base of those that show it."""
