"""Windows, their commands, and the files behind them."""
