"""Follow the best plan of a solved model forward, through the tree and its situations.

`cases` gathers what is known and done at each decision, with the help of `histories`. `cohort`
traces a Markov model's states. `payments` and `flow_paths` give the money by date.
"""
