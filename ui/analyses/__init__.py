"""Views of the open model, under the canvas. Each follows every edit."""
