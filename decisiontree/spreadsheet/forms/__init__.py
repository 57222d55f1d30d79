"""The functions and signs that work on references, or that leave some arguments unread."""
