"""The Stages view: each node once, with branches that join again and arrows for loops.

`nesting` says which stages follow one another in a chain. `blocks` draws one stage as a `patch`,
and `chains` joins patches into rows. `layout` offers the result to the one painter and canvas.
"""
