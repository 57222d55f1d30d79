"""What a user has entered: frozen records on a networkx graph."""
