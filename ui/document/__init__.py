"""One open model, and the ways in which widgets may change it."""
