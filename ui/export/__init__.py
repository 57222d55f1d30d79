"""All that writes pictures, slides and reports, prints, or fills the clipboard. No dialogs."""
