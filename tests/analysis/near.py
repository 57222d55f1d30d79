"""Compare a simulated figure with an exact one."""


def near(estimate, value):
    return abs(estimate.value - value) <= 4 * estimate.error + 0.02 * abs(value)
