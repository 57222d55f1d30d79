from ..editing.trees import two_plants as two_plants
