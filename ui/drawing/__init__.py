"""From a solution to a picture: one layout and one painter for every device."""
