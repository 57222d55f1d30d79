"""Put the best plan's decisions briefly: as rules (`policy`), or as a chart (`boundary`).

Both work on `scales`, which rank what is known in each case.
"""
