"""What the menus and the toolbar do. A command sees the window only through `interfaces`."""
