"""Everything that a person sees. Imports inside it are relative, as the wheel moves it."""
