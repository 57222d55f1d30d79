"""The wording of each kind of study: from its answer to findings."""
