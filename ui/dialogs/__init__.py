"""Modal dialogs, and the forms that they share with the panels."""
