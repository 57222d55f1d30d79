"""Files saved by SilverDecisions. docs/importing.md says what carries over."""
