"""Every way out: pictures, slides, reports and the clipboard."""
