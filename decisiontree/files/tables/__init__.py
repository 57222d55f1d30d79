"""Tables from spreadsheets: payoffs, likelihoods and variables. See docs/importing.md."""
