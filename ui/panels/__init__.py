"""What stands beside the canvas. Each panel follows one document."""
